//! SegOps, the flat parallel constructs of the MC and GPU representations, and the GPU's size operations.

use super::{Body, Histogram, Lambda, Name, Operand, Operator, Shape, Text};

/// Runs its body at every point of a space. Reductions, scans and histograms work along the innermost dimension.
///
/// From outside, the body may consume accumulators, and slices that it takes of arrays; each point must then keep to
/// a slice of its own.
#[derive(Clone, Debug)]
pub struct SegOp {
    pub level: Level,
    pub space: Space,
    pub body: Body,
    /// One for each result of the body.
    pub placements: Vec<Placement>,
    pub kind: SegKind,
}

impl SegOp {
    /// A SegOp whose results are all placed plainly.
    pub fn new(level: Level, space: Space, body: Body, kind: SegKind) -> SegOp {
        let placements = vec![Placement::Plain; body.results.len()];
        SegOp { level, space, body, placements, kind }
    }
}

#[derive(Clone, Debug)]
pub struct Space {
    /// Each index with its size, outermost first.
    pub dims: Vec<(Name, Operand)>,
    /// The row-major number of the point.
    pub flat: Name,
}

impl Space {
    pub fn shape(&self) -> Shape {
        self.dims.iter().map(|&(_, size)| size).collect()
    }
}

#[derive(Clone, Debug)]
pub enum SegKind {
    Map,
    /// The body returns the operators' values, then values that are just mapped; the pattern follows that order.
    Red(Vec<Operator>),
    /// The lambda takes the inclusive prefixes and the mapped values, and gives the pattern's rows. It may use the
    /// indices of the space. `None` is the identity.
    Scan(Vec<Operator>, Option<Lambda>),
    /// The body returns the indices for all histograms, then the values for all.
    Hist(Vec<Histogram>),
}

impl SegKind {
    pub fn keyword(&self) -> &'static str {
        match self {
            SegKind::Map => "segmap",
            SegKind::Red(_) => "segred",
            SegKind::Scan(..) => "segscan",
            SegKind::Hist(_) => "seghist",
        }
    }
}

/// Where a result of a SegOp's body goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Placement {
    /// `returns`: at the point's indices.
    Plain,
    /// `returns (manifest)`: the same, and no pass may remove the array.
    Manifest,
    /// `returns (private)`: the same, and each element is read only by the thread that wrote it.
    Private,
    /// `tile`: the value is a block of the result, cut off at its edges.
    Tile(Vec<TileDim>),
    /// `blkreg_tile`: the same, where the value has all the block's dimensions and then all the registers'.
    RegisterTile(Vec<RegisterTileDim>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileDim {
    pub size: Operand,
    pub tile: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RegisterTileDim {
    pub size: Operand,
    pub block: Operand,
    pub registers: Operand,
}

/// Who runs a point of the space. It changes no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    /// The MC representation's only level.
    Multicore,
    Thread(Virtualisation, Option<Grid>),
    /// A work-group, whose body may hold `InBlock` SegOps.
    Block(Virtualisation, Option<Grid>),
    InBlock(Virtualisation),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Virtualisation {
    /// There are enough threads for the space.
    None,
    /// There may be too few.
    Virtual,
    /// There are exactly enough, once each thread loops over the dimensions listed.
    Full(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub blocks: Operand,
    pub block_size: Operand,
}

/// A question to the device or to the tuning parameters. A parameter's full name is `entry.name`.
#[derive(Clone, Debug, PartialEq)]
pub enum SizeOp {
    Get(Text, SizeClass),
    Max(SizeClass),
    /// `cmp_size`: whether the parameter is at most the operand.
    AtMost(Text, SizeClass, Operand),
    /// `calc_num_tblocks`: how many blocks to launch for `width` threads: at least one, and at most the parameter.
    BlockCount {
        width: Operand,
        limit: Text,
        block_size: Operand,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum SizeClass {
    ThreadBlock,
    Grid,
    Tile,
    RegisterTile,
    SharedMemory,
    Registers,
    Cache,
    /// `path` lists the thresholds that lead here, each with the way it went.
    Threshold {
        default: Option<i64>,
        path: Vec<(Text, bool)>,
    },
}
