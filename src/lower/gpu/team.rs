//! Divides the rows of a reduction or a scan among threads.
//!
//! A row is cut into *pieces*, and a piece is shared by a *team* of *lanes*, which are threads of one group. One long row
//! has many pieces, each with a whole group; short rows have one piece each, and a group holds many teams. The division
//! depends only on the sizes and on the device, and so does the order in which values combine.

use super::{Gpu, Runner, clamp, enter, read_rows};
use crate::{
    analysis::is_cheap_body,
    ir::{Operator, SegOp},
    loops::*,
    lower::{
        Lowerer, Target, Value, View,
        scalar::{divide_up, unflatten},
    },
};

/// On a CPU, the columns that are worth a piece, if they are cheap and if they are not.
const CHEAP_PIECE: i64 = 512;
const COSTLY_PIECE: i64 = 32;

#[derive(Clone)]
pub struct Division {
    outer: Vec<Val>,
    pub rows: Val,
    columns: Val,
    pub pieces: Val,
    pub lanes: Val,
    per_lane: Val,
    /// Lanes take the columns in turn, which suits a GPU's memory but needs operators that commute.
    is_interleaved: bool,
    /// Whether each team starts at a multiple of a power of two that is at least its size.
    is_aligned: bool,
}

/// The teams of one group.
pub struct Teams<'d> {
    gpu: &'d Gpu,
    pub division: &'d Division,
    /// Among the pieces of all rows.
    first_piece: Val,
    /// The lanes of all these teams.
    slots: Val,
    /// At least `slots`, and the same in every group.
    pub most_slots: Val,
    /// At least `slots`, and a constant if that is possible.
    pub threads: Val,
}

pub struct Lane {
    /// Its position among the lanes of all teams of the group.
    pub slot: Val,
    /// Its position in its team.
    pub number: Val,
    /// That team's position in the group.
    team: Val,
    pub piece: Val,
    pub row: Val,
    /// The indices of the row.
    pub outer: Vec<Val>,
    row_length: Val,
}

/// Gives the values in one column of a lane's row, those for the operators first.
pub type Elements<'b, 'a> = &'b dyn Fn(&mut Lowerer<'a>, &Lane, Val) -> Vec<Value>;

impl Lane {
    /// Binds the names of the SegOp's space for the point in this column, and gives its indices.
    pub fn enter(&self, lowerer: &mut Lowerer<'_>, op: &SegOp, column: Val) -> Vec<Val> {
        let (point, first) = ([&self.outer[..], &[column]].concat(), lowerer.b.mul(self.row, self.row_length));
        let number = lowerer.b.add(first, column);
        enter(lowerer, op, &point, number);
        point
    }
}

impl Division {
    pub fn is_cut(&self, b: &mut Builder) -> Val {
        b.binary(Op::Lt, 1, self.pieces)
    }

    pub fn has_one_lane(&self) -> bool {
        self.lanes == 1.into()
    }

    /// The same pieces.
    pub fn interleaved_if(&self, commutes: bool) -> Division {
        Division { is_interleaved: commutes && !self.has_one_lane(), ..self.clone() }
    }

    /// Cuts whole rows into even pieces, in which a lane has at most `per_lane` columns.
    pub fn cut(self, b: &mut Builder, per_lane: Val) -> Division {
        let per_piece = b.mul(per_lane, self.lanes);
        let pieces = divide_up(b, self.columns, per_piece);
        let pieces = b.binary(Op::Max, pieces, 1);
        let lanes_per_row = b.mul(pieces, self.lanes);
        Division { pieces, per_lane: divide_up(b, self.columns, lanes_per_row), ..self }
    }

    /// An array for each value that the operators combine, with a place for each piece of each row if rows are cut.
    pub fn allocate_totals(&self, lowerer: &mut Lowerer<'_>, operators: &[&Operator]) -> Vec<Option<View>> {
        let is_cut = self.is_cut(&mut lowerer.b);
        let rows = lowerer.b.select(is_cut, self.rows, 0);
        allocate_like(lowerer, operators, &[rows, self.pieces])
    }
}

/// An array for each value that the operators combine, with these outer dimensions.
pub fn allocate_like(lowerer: &mut Lowerer<'_>, operators: &[&Operator], outer: &[Val]) -> Vec<Option<View>> {
    let prims = operators.iter().flat_map(|operator| &operator.neutral).map(|&it| lowerer.names.prim_of(it));
    let models: Vec<View> = prims.zip(lowerer.neutral(operators)).map(|(prim, it)| View::of(prim, &it)).collect();
    models.iter().map(|model| Some(lowerer.allocate(model.prim, &[outer, &model.shape()].concat()))).collect()
}

impl Gpu {
    pub(super) fn divide(&self, lowerer: &mut Lowerer<'_>, op: &SegOp, commutes: bool, per_lane: i64) -> Division {
        let mut outer = lowerer.scalars(&op.space.shape());
        let columns = outer.pop().unwrap_or(1.into());
        let whole = self.divide_whole_rows(lowerer, outer, columns, per_lane).interleaved_if(commutes);
        if self.runner.get() != Runner::Host {
            return whole;
        }
        let least = match self.limits.is_cpu {
            true if is_cheap_body(&op.body, lowerer.names) => CHEAP_PIECE,
            true => COSTLY_PIECE,
            false => per_lane,
        };
        let (points, b) = (lowerer.element_count(&[whole.rows, columns]), &mut lowerer.b);
        let fair_share = divide_up(b, points, (self.limits.enough_groups() * self.group_size.get()).into());
        let may_be_long = whole.is_interleaved || self.limits.is_cpu;
        let per_lane = if may_be_long { b.binary(Op::Max, fair_share, least) } else { least.into() };
        // Pieces that would all be in one group would run on one core of a CPU, and cost a second launch for nothing.
        let one_group = least * self.group_size.get();
        let is_little = if self.limits.is_cpu { b.binary(Op::Le, points, one_group) } else { false.into() };
        let per_lane = b.select(is_little, one_group, per_lane);
        whole.cut(b, per_lane)
    }

    /// The division of the totals of `division`'s pieces.
    pub(super) fn divide_totals(&self, lowerer: &mut Lowerer<'_>, division: &Division) -> Division {
        self.divide_whole_rows(lowerer, division.outer.clone(), division.pieces, self.columns_per_lane)
            .interleaved_if(division.is_interleaved)
    }

    fn divide_whole_rows(&self, lowerer: &mut Lowerer<'_>, outer: Vec<Val>, columns: Val, per_lane: i64) -> Division {
        let (rows, b) = (lowerer.element_count(&outer), &mut lowerer.b);
        let lanes = match self.runner.get() {
            _ if self.limits.is_cpu || self.is_serial.get() => 1.into(),
            Runner::Group(threads) => {
                let sharers = b.binary(Op::Max, rows, 1);
                let available = b.binary(Op::UDiv, threads, sharers);
                clamp(b, columns, 1, available)
            }
            _ => {
                let wanted = divide_up(b, columns, per_lane.into());
                let wanted = clamp(b, wanted, 1, self.group_size.get());
                let doublings = doublings(b, wanted);
                let power_of_two = b.binary(Op::Shl, 1, doublings);
                b.binary(Op::Min, power_of_two, self.group_size.get())
            }
        };
        let (per_lane, is_aligned) =
            (divide_up(b, columns, lanes), self.runner.get() == Runner::Host || rows == 1.into());
        Division { outer, rows, columns, pieces: 1.into(), lanes, per_lane, is_interleaved: false, is_aligned }
    }

    /// Runs `body` in as many groups as the teams need, or in the current one for all of them.
    pub(super) fn teams<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        division: &Division,
        body: impl FnOnce(&mut Lowerer<'a>, &Teams<'_>),
    ) {
        let (count, lanes) = (lowerer.element_count(&[division.rows, division.pieces]), division.lanes);
        if self.runner.get() != Runner::Host {
            let slots = lowerer.b.mul(count, lanes);
            let teams = Teams { gpu: self, division, first_piece: 0.into(), slots, most_slots: slots, threads: slots };
            return lowerer.scoped(|lowerer| body(lowerer, &teams));
        }
        let (threads, b) = (Val::from(self.group_size.get()), &mut lowerer.b);
        let fitting = b.binary(Op::UDiv, threads, lanes);
        let (groups, most_teams) = (divide_up(b, count, fitting), b.binary(Op::Min, fitting, count));
        let most_slots = b.mul(most_teams, lanes);
        self.launch(lowerer, kind, (groups, threads), |lowerer, group| {
            let first_piece = lowerer.b.mul(group, fitting);
            let left = lowerer.b.sub(count, first_piece);
            let teams = lowerer.b.binary(Op::Min, fitting, left);
            let slots = lowerer.b.mul(teams, lanes);
            body(lowerer, &Teams { gpu: self, division, first_piece, slots, most_slots, threads });
        });
    }
}

impl Teams<'_> {
    /// Runs `body` on each lane for which `takes_part` holds.
    pub fn some_lanes<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        takes_part: impl FnOnce(&mut Builder, Val) -> Val,
        body: impl FnOnce(&mut Lowerer<'a>, &Lane),
    ) {
        let lanes = self.division.lanes;
        self.gpu.share(lowerer, self.threads, false, |lowerer, slot| {
            let b = &mut lowerer.b;
            let (team, number) = (b.binary(Op::UDiv, slot, lanes), b.binary(Op::URem, slot, lanes));
            let (exists, takes_part) = (b.binary(Op::Lt, slot, self.slots), takes_part(b, number));
            let is_active = b.and(exists, takes_part);
            lowerer.when(is_active, |lowerer| {
                let lane = self.lane(&mut lowerer.b, team, number);
                lowerer.scoped(|lowerer| body(lowerer, &Lane { slot, ..lane }));
            });
        });
    }

    fn lane(&self, b: &mut Builder, team: Val, number: Val) -> Lane {
        let Division { lanes, pieces, columns, .. } = *self.division;
        let (position, first_slot) = (b.add(self.first_piece, team), b.mul(team, lanes));
        let (row, piece) = match self.division.rows.as_int() {
            Some(1) => (0.into(), position),
            _ => (b.binary(Op::UDiv, position, pieces), b.binary(Op::URem, position, pieces)),
        };
        let (slot, outer) = (b.add(first_slot, number), unflatten(b, row, &self.division.outer));
        Lane { slot, number, team, piece, row, outer, row_length: columns }
    }

    /// The most columns of a piece, and the first of this lane's piece.
    fn piece_columns(&self, b: &mut Builder, lane: &Lane) -> (Val, Val) {
        let width = self.piece_width(b);
        (width, b.mul(lane.piece, width))
    }

    fn piece_width(&self, b: &mut Builder) -> Val {
        let room = b.mul(self.division.lanes, self.division.per_lane);
        b.binary(Op::Min, room, self.division.columns)
    }

    /// That of a column among those of all the group's teams.
    pub fn position(&self, b: &mut Builder, lane: &Lane, column: Val) -> Val {
        let (width, first) = self.piece_columns(b, lane);
        let (before, within) = (b.mul(lane.team, width), b.sub(column, first));
        b.add(before, within)
    }

    /// Runs `body` for each column of each team, with the team's first lane. Threads take them in turn, by their
    /// positions, which are all below `count`.
    pub fn each_column<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        count: Val,
        body: impl FnOnce(&mut Lowerer<'a>, &Lane, Val),
    ) {
        self.gpu.share(lowerer, count, false, |lowerer, position| {
            let b = &mut lowerer.b;
            let width = self.piece_width(b);
            let width = clamp(b, width, 1, count);
            // One row has one team in a group, whether it is cut or not.
            let team = if self.division.rows == 1.into() { 0.into() } else { b.binary(Op::UDiv, position, width) };
            let (lane, before) = (self.lane(b, team, 0.into()), b.mul(team, width));
            let (within, (_, first)) = (b.sub(position, before), self.piece_columns(b, &lane));
            let column = b.add(first, within);
            let exists = lowerer.all_below(&[lane.slot, within, column], &[self.slots, width, self.division.columns]);
            lowerer.when(exists, |lowerer| lowerer.scoped(|lowerer| body(lowerer, &lane, column)));
        });
    }

    pub fn all_lanes<'a>(&self, lowerer: &mut Lowerer<'a>, body: impl FnOnce(&mut Lowerer<'a>, &Lane)) {
        self.some_lanes(lowerer, |_, _| true.into(), body);
    }

    /// Combines the lane's columns into `start`. After each, `finish` gets the column, the values so far, and the
    /// column's values that are just mapped.
    pub fn fold_columns<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        lane: &Lane,
        (operators, start): (&[&'a Operator], Vec<Value>),
        elements: Elements<'_, 'a>,
        finish: impl Fn(&mut Lowerer<'a>, Val, Vec<Value>),
    ) -> Vec<Value> {
        let (&Division { lanes, per_lane, columns, .. }, b) = (self.division, &mut lowerer.b);
        let (spacing, step) = if self.division.is_interleaved { (1.into(), lanes) } else { (per_lane, 1.into()) };
        let (piece_start, offset) = (b.product(&[lane.piece, lanes, per_lane]), b.mul(lane.number, spacing));
        let first = b.add(piece_start, offset);
        let left = b.sub(columns, first);
        let left = b.binary(Op::Max, left, 0);
        let reachable = divide_up(b, left, step);
        let (count, arity) = (b.binary(Op::Min, reachable, per_lane), start.len());
        lowerer.fold(Range::below(count), Order::Sequential, operators, start, &mut |lowerer, turn, combine| {
            let distance = lowerer.b.mul(turn, step);
            let column = lowerer.b.add(first, distance);
            let values = elements(lowerer, lane, column);
            let so_far = combine(lowerer, &values);
            finish(lowerer, column, [&so_far, &values[arity..]].concat());
        })
    }

    /// Runs `round` with the distances 1, 2, 4, … that lie within a team. In each, a lane may share memory only with
    /// those in its aligned run of twice the distance.
    pub fn doubling<'a>(&self, lowerer: &mut Lowerer<'a>, round: impl Fn(&mut Lowerer<'a>, Val)) {
        let (lanes, first) = (self.division.lanes, if self.division.is_aligned { NEIGHBOURS } else { 1 });
        let is_needed = lowerer.b.binary(Op::Lt, first, lanes);
        if self.division.is_aligned {
            let near = lowerer.b.binary(Op::Min, lanes, NEIGHBOURS);
            let rounds = doublings(&mut lowerer.b, near);
            let order = if self.gpu.is_in_group() { Order::Neighbourly } else { Order::Sequential };
            lowerer.for_each(Range::below(rounds), order, |lowerer, number| {
                let distance = lowerer.b.binary(Op::Shl, 1, number);
                round(lowerer, distance);
            });
        }
        lowerer.while_loop(vec![is_needed, first.into()], |lowerer, state| {
            round(lowerer, state[1]);
            let doubled = lowerer.b.mul(state[1], 2);
            vec![lowerer.b.binary(Op::Lt, doubled, lanes), doubled]
        });
    }
}

/// How often one must be doubled to reach a positive number.
fn doublings(b: &mut Builder, number: Val) -> Val {
    if let Some(number @ 1..) = number.as_int() {
        return i64::from(64 - (number - 1).leading_zeros()).into();
    }
    let last = b.sub(number, 1);
    let zeros = b.unary(Op::Clz, last);
    b.sub(64, zeros)
}

/// `left` combined with what the arrays hold at `indices`, or just `left` unless the condition holds.
pub fn combine_if<'a>(
    lowerer: &mut Lowerer<'a>,
    condition: Val,
    (operators, left): (&[&'a Operator], Vec<Value>),
    arrays: &[Option<View>],
    indices: &[Val],
) -> Vec<Value> {
    let steps = Range::below(lowerer.b.select(condition, 1, 0));
    lowerer.fold(steps, Order::Sequential, operators, left, &mut |lowerer, _, combine| {
        let right = read_rows(lowerer, arrays, indices);
        combine(lowerer, &right);
    })
}
