//! `segred`: each lane reduces its columns, a team combines its lanes as a tree, and if rows are cut, the same is done
//! once more for the totals of the pieces.

use super::{
    Gpu, read_rows,
    team::{Elements, Lane, Teams, allocate_like, combine_if},
    write_rows,
};
use crate::{
    analysis::commutes,
    ir::{Operator, SegOp, total_arity},
    loops::*,
    lower::{Lowerer, Value, View},
};

impl Gpu {
    pub(super) fn segred<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        op: &'a SegOp,
        operators: &'a [Operator],
        outputs: &[Option<View>],
    ) {
        let (results, mapped) = outputs.split_at(total_arity(operators));
        let division = self.divide(lowerer, op, operators.iter().all(commutes), self.columns_per_lane);
        let operators: Vec<&Operator> = operators.iter().collect();
        let from_body = |lowerer: &mut Lowerer<'a>, lane: &Lane, column| {
            let point = lane.enter(lowerer, op, column);
            let rows = [vec![None; results.len()], lowerer.rows_of(mapped, &point)].concat();
            lowerer.body_into(&op.body, &rows)
        };
        let to_results =
            |lowerer: &mut Lowerer<'a>, lane: &Lane, total: &[Value]| write_rows(lowerer, results, &lane.outer, total);
        let is_cut = division.is_cut(&mut lowerer.b);
        if is_cut == false.into() {
            return self.teams(lowerer, "segred", &division, |lowerer, teams| {
                teams.reduce(lowerer, &operators, &from_body, to_results)
            });
        }

        let totals = division.allocate_totals(lowerer, &operators);
        self.teams(lowerer, "segred", &division, |lowerer, teams| {
            teams.reduce(lowerer, &operators, &from_body, |lowerer, lane, total| {
                let is_whole = lowerer.b.unary(Op::Not, is_cut);
                lowerer.when(is_whole, |lowerer| to_results(lowerer, lane, total));
                lowerer.when(is_cut, |lowerer| write_rows(lowerer, &totals, &[lane.row, lane.piece], total));
            });
        });
        lowerer.when(is_cut, |lowerer| {
            let from_totals =
                |lowerer: &mut Lowerer<'a>, lane: &Lane, piece| read_rows(lowerer, &totals, &[lane.row, piece]);
            let division = self.divide_totals(lowerer, &division);
            self.teams(lowerer, "segred_pieces", &division, |lowerer, teams| {
                teams.reduce(lowerer, &operators, &from_totals, to_results)
            });
        });
    }
}

impl Teams<'_> {
    /// Gives the total of each piece to `finish`, on the piece's first lane.
    pub fn reduce<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        operators: &[&'a Operator],
        elements: Elements<'_, 'a>,
        finish: impl FnOnce(&mut Lowerer<'a>, &Lane, &[Value]),
    ) {
        if self.division.has_one_lane() {
            return self.all_lanes(lowerer, |lowerer, lane| {
                let total = self.lane_total(lowerer, lane, operators, elements);
                finish(lowerer, lane, &total);
            });
        }
        let slots = self.lane_totals(lowerer, operators, elements);
        self.doubling(lowerer, |lowerer, distance| {
            let has_partner = |b: &mut Builder, number| {
                let (period, partner) = (b.mul(distance, 2), b.add(number, distance));
                let mask = b.sub(period, 1);
                let phase = b.and(number, mask);
                let (is_first, exists) = (b.binary(Op::Eq, phase, 0), b.binary(Op::Lt, partner, self.division.lanes));
                b.and(is_first, exists)
            };
            self.some_lanes(lowerer, has_partner, |lowerer, lane| {
                let (own, partner) = (read_rows(lowerer, &slots, &[lane.slot]), lowerer.b.add(lane.slot, distance));
                let both = combine_if(lowerer, true.into(), (operators, own), &slots, &[partner]);
                write_rows(lowerer, &slots, &[lane.slot], &both);
            });
        });
        self.some_lanes(
            lowerer,
            |b, number| b.binary(Op::Eq, number, 0),
            |lowerer, lane| {
                let total = read_rows(lowerer, &slots, &[lane.slot]);
                finish(lowerer, lane, &total);
            },
        );
    }

    /// Arrays of the group, with the total of each lane in its slot.
    pub fn lane_totals<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        operators: &[&'a Operator],
        elements: Elements<'_, 'a>,
    ) -> Vec<Option<View>> {
        // Plainly not negative, so that the kernel need not check.
        let count = lowerer.b.binary(Op::Max, self.most_slots, 0);
        let slots = allocate_like(lowerer, operators, &[count]);
        self.all_lanes(lowerer, |lowerer, lane| {
            let total = self.lane_total(lowerer, lane, operators, elements);
            write_rows(lowerer, &slots, &[lane.slot], &total);
        });
        slots
    }

    fn lane_total<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        lane: &Lane,
        operators: &[&'a Operator],
        elements: Elements<'_, 'a>,
    ) -> Vec<Value> {
        let neutral = lowerer.neutral(operators);
        self.fold_columns(lowerer, lane, (operators, neutral), elements, |_, _, _| {})
    }
}
