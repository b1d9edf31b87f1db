//! The result types that the text states and the tree derives: the parser compares them and the printer writes them.

use super::{Body, Name, Names, Operand, Placement, Type};

/// How many names a `flatmap` binds before its results: the total length, the lengths, the flags and the offsets.
pub const FLAT_MAP_METADATA: usize = 4;

impl Names {
    /// What the lambda of a `flatmap` with this pattern returns, with the total length standing for a segment's.
    pub fn flat_map_results(&self, pattern: &[Name]) -> Vec<Type> {
        let total = pattern.first().map(|&total| Operand::Var(total));
        let result = |&name: &Name| match self.ty(name) {
            concatenated if concatenated.shape().first() == total.as_ref() => concatenated.clone(),
            mapped => mapped.peeled(1),
        };
        [Type::I64].into_iter().chain(pattern.iter().skip(FLAT_MAP_METADATA).map(result)).collect()
    }

    /// What each result of a SegOp's body gives to one point of its array: of a tile, that is an element.
    pub fn kernel_results(&self, body: &Body, placements: &[Placement]) -> Vec<Type> {
        let tile_rank = |placement: &Placement| match placement {
            Placement::Plain | Placement::Manifest | Placement::Private => 0,
            Placement::Tile(dims) => dims.len(),
            Placement::RegisterTile(dims) => 2 * dims.len(),
        };
        let results = body.results.iter().zip(placements);
        results.map(|(&result, placement)| self.type_of(result).peeled(tile_rank(placement))).collect()
    }
}
