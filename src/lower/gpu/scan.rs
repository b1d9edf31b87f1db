//! `segscan`: reduce each piece, scan those totals, then scan each piece from the total before it. A team does the same
//! with its lanes, on a *tile* in local memory. So a row that is cut is read twice, any other once, and no group waits.
//!
//! A body that is costly or has effects runs once, and is stored if it must be read again.

use super::{
    Gpu, Runner, enter, read_rows,
    team::{Division, Elements, Lane, Teams, combine_if},
    write_rows,
};
use crate::{
    analysis::{commutes, is_cheap_body},
    ir::{Lambda, Operand, Operator, Prim, SegOp, Type},
    loops::*,
    lower::{Lowerer, Value, View},
};

/// The totals of a GPU's pieces are cut into pieces so many times. One team then scans a total for some million elements.
const LEVELS_OF_TOTALS: usize = 1;

/// Takes the prefixes and mapped values of one column of a lane's row.
type Finish<'b, 'a> = &'b dyn Fn(&mut Lowerer<'a>, &Lane, Val, &[Value]);

/// Room for what the body gives at each point of a group.
struct Tile {
    /// `None` for an accumulator.
    prims: Vec<Option<Prim>>,
    columns_per_lane: i64,
}

impl Gpu {
    pub(super) fn segscan<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        op: &'a SegOp,
        operators: &'a [Operator],
        post: Option<&'a Lambda>,
        outputs: &[Option<View>],
    ) {
        let (tile, operators) = (self.tile(lowerer, op), operators.iter().collect::<Vec<_>>());
        let columns_per_lane = tile.as_ref().map_or(self.columns_per_lane, |tile| tile.columns_per_lane);
        let division = self.divide(lowerer, op, false, columns_per_lane);
        let finish = |lowerer: &mut Lowerer<'a>, lane: &Lane, column, values: &[Value]| {
            let point = lane.enter(lowerer, op, column);
            let rows = lowerer.rows_of(outputs, &point);
            lowerer.finish_rows(post, values.to_vec(), &rows);
        };
        let scan = |lowerer: &mut Lowerer<'a>, totals: Option<&[Option<View>]>, stored: Option<&[Option<View>]>| {
            let elements = |lowerer: &mut Lowerer<'a>, lane: &Lane, column| {
                let point = lane.enter(lowerer, op, column);
                match stored {
                    Some(stored) => read_rows(lowerer, stored, &point),
                    None => lowerer.body(&op.body),
                }
            };
            self.teams(lowerer, "segscan", &division, |lowerer, teams| match &tile {
                Some(tile) => teams.scan_in_tile(lowerer, tile, &operators, totals, &elements, &finish),
                None => teams.scan(lowerer, &operators, totals, &elements, &finish),
            });
        };
        let totals = |lowerer: &mut Lowerer<'a>, stored: &[Option<View>]| {
            let elements = |lowerer: &mut Lowerer<'a>, lane: &Lane, column| {
                let point = lane.enter(lowerer, op, column);
                let rows = lowerer.rows_of(stored, &point);
                lowerer.body_into(&op.body, &rows)
            };
            let levels = if self.limits.is_cpu { 0 } else { LEVELS_OF_TOTALS };
            self.scanned_totals(lowerer, &division, &operators, &elements, levels)
        };

        if is_cheap_body(&op.body, lowerer.names) {
            let totals = totals(lowerer, &vec![None; op.body.results.len()]);
            return scan(lowerer, totals.as_deref(), None);
        }
        let is_cut = division.is_cut(&mut lowerer.b);
        lowerer.when(is_cut, |lowerer| {
            lowerer.scoped(|lowerer| {
                let stored = allocate_results(lowerer, op);
                let totals = totals(lowerer, &stored);
                scan(lowerer, totals.as_deref(), Some(&stored));
            })
        });
        let is_whole = lowerer.b.unary(Op::Not, is_cut);
        lowerer.when(is_whole, |lowerer| {
            lowerer.scoped(|lowerer| {
                let stored = (tile.is_none() && !division.has_one_lane()).then(|| self.store_body(lowerer, op));
                scan(lowerer, None, stored.as_deref());
            })
        });
    }

    /// If rows may be cut, the prefix at the end of each piece.
    fn scanned_totals<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        division: &Division,
        operators: &[&'a Operator],
        elements: Elements<'_, 'a>,
        levels: usize,
    ) -> Option<Vec<Option<View>>> {
        let is_cut = Some(division.is_cut(&mut lowerer.b)).filter(|&is_cut| is_cut != false.into())?;
        let totals = division.allocate_totals(lowerer, operators);
        let to_totals = |lowerer: &mut Lowerer<'a>, lane: &Lane, piece, values: &[Value]| {
            write_rows(lowerer, &totals, &[lane.row, piece], values);
        };
        let from_totals =
            |lowerer: &mut Lowerer<'a>, lane: &Lane, piece| read_rows(lowerer, &totals, &[lane.row, piece]);
        lowerer.when(is_cut, |lowerer| {
            let reduction = division.interleaved_if(operators.iter().all(|operator| commutes(operator)));
            self.teams(lowerer, "segscan_totals", &reduction, |lowerer, teams| {
                teams.reduce(lowerer, operators, elements, |lowerer, lane, total| {
                    to_totals(lowerer, lane, lane.piece, total)
                });
            });
            lowerer.scoped(|lowerer| {
                let whole = self.divide_totals(lowerer, division);
                let upper = if levels > 0 { whole.cut(&mut lowerer.b, self.columns_per_lane.into()) } else { whole };
                let before = self.scanned_totals(lowerer, &upper, operators, &from_totals, levels.saturating_sub(1));
                self.teams(lowerer, "segscan_pieces", &upper, |lowerer, teams| {
                    teams.scan(lowerer, operators, before.as_deref(), &from_totals, &to_totals)
                });
            });
        });
        Some(totals)
    }

    /// There is one if the body gives only scalars, and they take no more than half of a GPU's local memory.
    fn tile(&self, lowerer: &Lowerer<'_>, op: &SegOp) -> Option<Tile> {
        let prim = |&result: &Operand| match lowerer.names.type_of(result) {
            Type::Acc(_) => Some(None),
            ty => ty.is_scalar().then(|| Some(ty.prim())),
        };
        let prims: Vec<Option<Prim>> = op.body.results.iter().map(prim).collect::<Option<_>>()?;
        let bytes = prims.iter().flatten().map(|prim| prim.bytes() as i64).sum::<i64>().max(1);
        // Each lane's total takes the room of one more column.
        let fitting = self.limits.local_bytes / 2 / (bytes * self.group_size.get()) - 1;
        let is_wanted = self.runner.get() == Runner::Host && !self.limits.is_cpu && fitting >= 2;
        is_wanted.then(|| Tile { prims, columns_per_lane: fitting.min(self.columns_per_lane) })
    }

    /// What the body gives at each point.
    fn store_body<'a>(&self, lowerer: &mut Lowerer<'a>, op: &'a SegOp) -> Vec<Option<View>> {
        let stored = allocate_results(lowerer, op);
        self.each_point(lowerer, "segscan_body", &lowerer.scalars(&op.space.shape()), |lowerer, point, number| {
            enter(lowerer, op, point, number);
            let rows = lowerer.rows_of(&stored, point);
            lowerer.body_into(&op.body, &rows);
        });
        stored
    }
}

fn allocate_results(lowerer: &mut Lowerer<'_>, op: &SegOp) -> Vec<Option<View>> {
    let allocate = |&result: &Operand| {
        let ty = lowerer.names.type_of(result).nested_in(&op.space.shape());
        ty.is_array().then(|| lowerer.allocate(ty.prim(), &lowerer.scalars(ty.shape())))
    };
    op.body.results.iter().map(allocate).collect()
}

impl Teams<'_> {
    /// `scanned_totals` has the prefix at the end of each piece. With several lanes, this takes the elements twice.
    fn scan<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        operators: &[&'a Operator],
        scanned_totals: Option<&[Option<View>]>,
        elements: Elements<'_, 'a>,
        finish: Finish<'_, 'a>,
    ) {
        let slots = (!self.division.has_one_lane()).then(|| self.lane_prefixes(lowerer, operators, elements));
        self.all_lanes(lowerer, |lowerer, lane| {
            let mut start = lowerer.neutral(operators);
            if let Some(totals) = scanned_totals {
                let (follows, before) = (lowerer.b.binary(Op::Lt, 0, lane.piece), lowerer.b.sub(lane.piece, 1));
                start = combine_if(lowerer, follows, (operators, start), totals, &[lane.row, before]);
            }
            if let Some(slots) = &slots {
                let (follows, before) = (lowerer.b.binary(Op::Lt, 0, lane.number), lowerer.b.sub(lane.slot, 1));
                start = combine_if(lowerer, follows, (operators, start), slots, &[before]);
            }
            self.fold_columns(lowerer, lane, (operators, start), elements, |lowerer, column, values| {
                finish(lowerer, lane, column, &values)
            });
        });
    }

    /// The same, but it takes each element once, and neighbouring threads take and finish neighbouring columns.
    fn scan_in_tile<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        Tile { prims, columns_per_lane }: &Tile,
        operators: &[&'a Operator],
        scanned_totals: Option<&[Option<View>]>,
        elements: Elements<'_, 'a>,
        finish: Finish<'_, 'a>,
    ) {
        // A gap after every 32 spreads the lanes' columns over the banks.
        let spread = |b: &mut Builder, position: Val| {
            let gaps = b.binary(Op::LShr, position, 5);
            b.add(position, gaps)
        };
        let points = lowerer.b.mul(self.threads, *columns_per_lane);
        let length = spread(&mut lowerer.b, points);
        let tile: Vec<Option<View>> = prims.iter().map(|prim| prim.map(|it| lowerer.allocate(it, &[length]))).collect();
        let place = |lowerer: &mut Lowerer<'a>, lane: &Lane, column| {
            let position = self.position(&mut lowerer.b, lane, column);
            [spread(&mut lowerer.b, position)]
        };
        let load = |lowerer: &mut Lowerer<'a>, lane: &Lane, column| {
            let place = place(lowerer, lane, column);
            read_rows(lowerer, &tile, &place)
        };
        let store = |lowerer: &mut Lowerer<'a>, lane: &Lane, column, values: &[Value]| {
            let place = place(lowerer, lane, column);
            write_rows(lowerer, &tile, &place, values);
        };
        self.each_column(lowerer, points, |lowerer, lane, column| {
            let values = elements(lowerer, lane, column);
            store(lowerer, lane, column, &values);
        });
        self.scan(lowerer, operators, scanned_totals, &load, &store);
        self.each_column(lowerer, points, |lowerer, lane, column| {
            let values = load(lowerer, lane, column);
            finish(lowerer, lane, column, &values);
        });
    }

    /// Sklansky's scan: in each round the upper half of a run of lanes takes in the last prefix of the lower half, which
    /// nobody writes in that round.
    fn lane_prefixes<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        operators: &[&'a Operator],
        elements: Elements<'_, 'a>,
    ) -> Vec<Option<View>> {
        let slots = self.lane_totals(lowerer, operators, elements);
        self.doubling(lowerer, |lowerer, distance| {
            let is_upper = |b: &mut Builder, number| {
                let bit = b.and(number, distance);
                b.binary(Op::Ne, bit, 0)
            };
            self.some_lanes(lowerer, is_upper, |lowerer, lane| {
                let mask = lowerer.b.sub(distance, 1);
                let within_half = lowerer.b.and(lane.number, mask);
                let half_start = lowerer.b.sub(lane.slot, within_half);
                let source = lowerer.b.sub(half_start, 1);
                let before = read_rows(lowerer, &slots, &[source]);
                let both = combine_if(lowerer, true.into(), (operators, before), &slots, &[lane.slot]);
                write_rows(lowerer, &slots, &[lane.slot], &both);
            });
        });
        slots
    }
}
