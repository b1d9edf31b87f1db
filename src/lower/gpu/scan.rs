//! `segscan`: reduce each piece, scan those totals, then scan each piece from the total before it. A team does the same
//! with its lanes.
//!
//! That reads each element more than once, so a body that is costly or has effects is stored first.

use super::{
    Gpu, enter, read_rows,
    team::{Elements, Lane, Teams, combine_if},
    write_rows,
};
use crate::{
    analysis::is_cheap_body,
    ir::{Lambda, Operand, Operator, SegOp},
    loops::*,
    lower::{Lowerer, Value, View},
};

impl Gpu {
    pub(super) fn segscan<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        op: &'a SegOp,
        operators: &'a [Operator],
        post: Option<&'a Lambda>,
        outputs: &[Option<View>],
    ) {
        let (division, operators) = (self.divide(lowerer, op, false), operators.iter().collect::<Vec<_>>());
        let is_cut = division.is_cut(&mut lowerer.b);
        let reads_once = division.has_one_lane() && is_cut == false.into();
        let stored = (!reads_once && !is_cheap_body(&op.body, lowerer.names)).then(|| self.store_body(lowerer, op));
        let elements = |lowerer: &mut Lowerer<'a>, lane: &Lane, column| {
            let point = lane.enter(lowerer, op, column);
            match &stored {
                Some(stored) => read_rows(lowerer, stored, &point),
                None => lowerer.body(&op.body),
            }
        };

        let totals = (is_cut != false.into()).then(|| division.allocate_totals(lowerer, &operators));
        let to_totals = |lowerer: &mut Lowerer<'a>, lane: &Lane, piece, values: &[Value]| {
            totals.iter().for_each(|totals| write_rows(lowerer, totals, &[lane.row, piece], values));
        };
        lowerer.when(is_cut, |lowerer| {
            self.teams(lowerer, "segscan_totals", &division, |lowerer, teams| {
                teams.reduce(lowerer, &operators, &elements, |lowerer, lane, total| {
                    to_totals(lowerer, lane, lane.piece, total)
                });
            });
            let from_totals = |lowerer: &mut Lowerer<'a>, lane: &Lane, piece| {
                read_rows(lowerer, totals.as_deref().expect("rows that may be cut have totals"), &[lane.row, piece])
            };
            let division = self.divide_totals(lowerer, &division);
            self.teams(lowerer, "segscan_pieces", &division, |lowerer, teams| {
                teams.scan(lowerer, &operators, None, &from_totals, to_totals)
            });
        });
        self.teams(lowerer, "segscan", &division, |lowerer, teams| {
            teams.scan(lowerer, &operators, totals.as_deref(), &elements, |lowerer, lane, column, values| {
                let rows = lowerer.rows_of(outputs, &[&lane.outer[..], &[column]].concat());
                lowerer.finish_rows(post, values.to_vec(), &rows);
            });
        });
    }

    /// What the body gives at each point.
    fn store_body<'a>(&self, lowerer: &mut Lowerer<'a>, op: &'a SegOp) -> Vec<Option<View>> {
        let space = op.space.shape();
        let allocate = |&result: &Operand| {
            let ty = lowerer.names.type_of(result).nested_in(&space);
            ty.is_array().then(|| lowerer.allocate(ty.prim(), &lowerer.scalars(ty.shape())))
        };
        let stored: Vec<Option<View>> = op.body.results.iter().map(allocate).collect();
        self.each_point(lowerer, "segscan_body", &lowerer.scalars(&space), |lowerer, point, number| {
            enter(lowerer, op, point, number);
            let rows = lowerer.rows_of(&stored, point);
            lowerer.body_into(&op.body, &rows);
        });
        stored
    }
}

impl Teams<'_> {
    /// Gives each column's prefixes and mapped values to `finish`. `scanned_totals` has the prefix at the end of each piece.
    fn scan<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        operators: &[&'a Operator],
        scanned_totals: Option<&[Option<View>]>,
        elements: Elements<'_, 'a>,
        finish: impl Fn(&mut Lowerer<'a>, &Lane, Val, &[Value]),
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
