//! On a CPU, copies the row that a thread reads again and again to an array of its own.
//!
//! The vectoriser interleaves such arrays across its lanes, so the row is gathered once and not at every read.

use super::reads::Read;
use crate::{analysis::*, ir::*, passes::rewrite::*, vectorise::forecast};

/// Gives the arrays whose rows it copied.
pub fn copy_reread_rows(op: &mut SegOp, reads: &[Read], names: &mut Names) -> Vec<Name> {
    let reread: Vec<&Read> = reads.iter().filter(|read| is_reread(read, op.space.dims.len())).collect();
    if reread.is_empty() {
        return Vec::new();
    }
    let is_site = |stm: &&Stm| reread.iter().any(|read| stm.pattern == [read.site]);
    let views: Vec<Stm> = op.body.stms.iter().filter(is_site).cloned().collect();
    let mut rows = Rows { space: &op.space, copies: Vec::new() };
    let mut positions = 0..;
    replace_each(&mut op.body.stms, names, |b, mut stm| {
        let position = positions.next();
        let sites: Vec<Name> =
            reread.iter().filter(|read| Some(read.statement) == position).map(|read| read.site).collect();
        if sites.is_empty() {
            return b.push(stm);
        }
        // Other statements keep the view of the original.
        let mut substitution = Substitution::default();
        for view in views.iter().filter(|view| sites.contains(&view.pattern[0])) {
            if let Some(exp) = rows.redirected(b, &view.exp) {
                let copy = b.bind("own", b.names.ty(view.pattern[0]).clone(), exp);
                substitution.insert(view.pattern[0], copy.into());
            }
        }
        Renamer::in_place(b.names, substitution).exp(&mut stm.exp);
        for_each_stm_mut(&mut stm, &mut |inner| {
            if inner.pattern.first().is_some_and(|name| sites.contains(name))
                && let Some(exp) = rows.redirected(b, &inner.exp)
            {
                inner.exp = exp;
            }
        });
        b.push(stm);
    });
    rows.copies.into_iter().map(|copy| copy.array).collect()
}

/// Whether the read is a gather across neighbouring threads, in a loop that an outer loop of the same thread repeats.
fn is_reread(read: &Read, rank: usize) -> bool {
    let mut after_repeat = read.loops[rank..].iter().skip_while(|around| !read.is_repeated_by(around));
    forecast::gathers_across_points(&read.movements()[..rank]) && after_repeat.any(|around| read.varies_with(around))
}

struct Rows<'a> {
    space: &'a Space,
    copies: Vec<RowCopy>,
}

struct RowCopy {
    array: Name,
    indices: Vec<Operand>,
    copy: Name,
}

impl Rows<'_> {
    /// The same indexing, of a copy of the row that its leading indices select.
    fn redirected(&mut self, b: &mut Builder, exp: &Exp) -> Option<Exp> {
        let &Exp::Index(array, ref slice) = exp else { return None };
        let own_index = |(&index, &size): (&DimIndex, &Operand)| space_index(index, size, &self.space.dims);
        let indices: Vec<Operand> = slice.iter().zip(b.names.ty(array).shape()).map_while(own_index).collect();
        if indices.len() == slice.len() || !indices.contains(&self.space.dims.last()?.0.into()) {
            return None;
        }
        let rest = slice[indices.len()..].to_vec();
        if let Some(known) = self.copies.iter().find(|known| known.array == array && known.indices == indices) {
            return Some(Exp::Index(known.copy, rest));
        }
        let row = b.index(array, &indices);
        let copy = b.copy(row);
        self.copies.push(RowCopy { array, indices, copy });
        Some(Exp::Index(copy, rest))
    }
}
