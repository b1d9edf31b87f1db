//! SegOps and `gpu` bodies.

use super::*;

impl<'p> Checker<'p> {
    pub(super) fn gpu(&mut self, body: &'p Body) -> Checked<Vec<Type>> {
        let results = self.at_level(&Level::Thread(Virtualisation::None, None), |c| c.body(body))?;
        self.regular(&results)?;
        Ok(all_nested_in(&results, &[1.into()]))
    }

    pub(super) fn versions(&mut self, nested: &'p SegOp, outer: &'p SegOp) -> Checked<Vec<Type>> {
        let multicore = nested.level == Level::Multicore && outer.level == Level::Multicore;
        require!(self, multicore, "the versions of a `par` cannot have a GPU's level");
        let mut types = Vec::new();
        self.alternatives([nested, outer], |c, op| c.seg_op(op).map(|results| types.push(results)))?;
        self.same_types("the results of the `seq` version", &types[1], &types[0])?;
        Ok(types.remove(0))
    }

    /// Gives the types of the results.
    pub(super) fn seg_op(&mut self, op: &'p SegOp) -> Checked<Vec<Type>> {
        let shape = self.space(op)?;
        let segments = &shape[..shape.len() - 1];
        self.at_level(&op.level, |c| match &op.kind {
            SegKind::Map => {
                let results = c.kernel(op, None)?;
                results.iter().zip(&op.placements).map(|(ty, placement)| c.placed(ty, placement, &shape)).collect()
            }
            SegKind::Red(operators) => {
                let (combined, results) = (c.seg_operators(operators)?, c.kernel(op, None)?);
                Ok([all_nested_in(&combined, segments), all_nested_in(c.beyond(&results, &combined)?, &shape)].concat())
            }
            SegKind::Scan(operators, post) => {
                let (combined, results) = (c.seg_operators(operators)?, c.kernel(op, post.as_ref())?);
                c.beyond(&c.names.kernel_results(&op.body, &op.placements), &combined)?;
                Ok(all_nested_in(&results, &shape))
            }
            SegKind::Hist(histograms) => {
                let (expected, types) = c.histograms(histograms, segments, Self::operator)?;
                let results = c.kernel(op, None)?;
                c.same_types("the indices and values for the histograms", &results, &expected)?;
                Ok(types)
            }
        })
    }

    /// Gives its shape, which is not empty.
    fn space(&mut self, SegOp { level, space, body, placements, kind }: &SegOp) -> Checked<Shape> {
        let shape = space.shape();
        require!(self, (1..=MAX_RANK).contains(&shape.len()), "a SegOp must have from 1 to {MAX_RANK} dimensions");
        self.sizes("a size", &shape)?;
        if let Level::Thread(_, Some(grid)) | Level::Block(_, Some(grid)) = level {
            self.sizes("a size", &[grid.blocks, grid.block_size])?;
        }
        if let Level::Thread(how, _) | Level::Block(how, _) | Level::InBlock(how) = level
            && let Virtualisation::Full(dims) = how
        {
            require!(
                self,
                dims.iter().all(|&dim| dim < shape.len()),
                "`full {dims:?}` names a dimension that the space lacks"
            );
        }
        require!(self, placements.len() == body.results.len(), "each result of a SegOp needs one placement");
        let tiled =
            placements.iter().any(|placement| matches!(placement, Placement::Tile(_) | Placement::RegisterTile(_)));
        require!(self, !tiled || matches!(kind, SegKind::Map), "only a `segmap` can return tiles");
        Ok(shape)
    }

    /// Checks the body and any `post` lambda, with the indices in scope, and gives the results of the last.
    fn kernel(&mut self, SegOp { space, body, .. }: &'p SegOp, post: Option<&'p Lambda>) -> Checked<Vec<Type>> {
        let indices: Vec<Name> = space.dims.iter().map(|&(index, _)| index).chain([space.flat]).collect();
        self.same_types("the indices of the space", &self.types_of(&indices), &vec![Type::I64; indices.len()])?;
        let (results, after_post) = self.in_parallel(|c| {
            c.bind(&indices)?;
            let results = c.body(body)?;
            let after_post = post.map(|post| c.lambda_body(post, &results)).transpose()?;
            Ok((results, after_post))
        })?;
        [&results].into_iter().chain(&after_post).try_for_each(|types| self.regular(types))?;
        Ok(after_post.unwrap_or(results))
    }

    fn seg_operators(&mut self, operators: &'p [Operator]) -> Checked<Vec<Type>> {
        Ok(operators.iter().map(|operator| self.operator(operator, 0)).collect::<Checked<Vec<_>>>()?.concat())
    }

    /// The type of the array that a `segmap` makes of a result.
    fn placed(&mut self, result: &Type, placement: &Placement, space: &[Operand]) -> Checked<Type> {
        let (whole, tile): (Shape, Shape) = match placement {
            Placement::Plain | Placement::Manifest | Placement::Private => return Ok(result.nested_in(space)),
            Placement::Tile(dims) => dims.iter().map(|dim| (dim.size, dim.tile)).unzip(),
            Placement::RegisterTile(dims) => {
                let tile = dims.iter().map(|dim| dim.block).chain(dims.iter().map(|dim| dim.registers));
                (dims.iter().map(|dim| dim.size).collect(), tile.collect())
            }
        };
        require!(self, whole.len() == space.len(), "a tile must have as many dimensions as the space");
        require!(self, !result.is_scalar(), "a tile must be an array or an accumulator");
        self.sizes("a size", &[&whole[..], &tile].concat())?;
        let element = result.peeled(tile.len());
        self.same_types("a tile", std::slice::from_ref(result), &[element.nested_in(&tile)])?;
        Ok(element.nested_in(&whole))
    }
}
