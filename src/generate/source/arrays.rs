//! Making, viewing, reading and updating arrays in Futhark source.

use super::*;

impl Generator<'_, '_> {
    /// The type of an array of this size, and most often of one that is in scope.
    pub(super) fn array_type(&mut self, size: &Size, nested_in: &Ty) -> Ty {
        let fitting = self.scope.variables.iter().filter(|variable| variable.ty.shape.first() == Some(size));
        let known: Vec<Ty> = fitting.map(|variable| variable.ty.clone()).collect();
        if !known.is_empty() && self.choose.chance(60) {
            return self.choose.pick(&known);
        }
        let mut row = Ty::scalar(if self.choose.chance(50) { nested_in.element } else { self.element() });
        if self.choose.chance(45) {
            row = row.nested_in(&self.size_around(&row.nested_in(size)));
        }
        row.nested_in(size)
    }

    fn attribute(&mut self) -> &'static str {
        let rare = ["#[sequential] ", "#[sequential_inner] ", "#[incremental_flattening(only_intra)] "];
        if self.choose.chance(12) { self.choose.pick(&rare) } else { "" }
    }

    pub(super) fn map(&mut self, ty: &Ty) -> Term {
        let (size, row) = ty.split();
        let (mut parts, mut rows) = (Vec::new(), Vec::new());
        for _ in 0..self.choose.weighted(&[(3, 1), (1, 2)]) {
            let input = self.array_type(&size, ty);
            parts.push(self.part(&input));
            rows.push(self.variable(&input.split().1));
        }
        parts.insert(0, self.repeated(&size, &Vec::from_iter(&rows[1..]), |g| g.using(&row, &rows[0])));
        let template = match &rows[..] {
            [x, y] => format!("{}map2 (\\{x} {y} ->\n$) $ $", self.attribute()),
            _ => format!("{}map (\\{} ->\n$) $", self.attribute(), rows[0]),
        };
        Term::new(ty, template, parts)
    }

    pub(super) fn tabulate(&mut self, ty: &Ty) -> Term {
        let ((size, row), index) = (ty.split(), self.variable(&Ty::scalar(I64)));
        let body = self.counted(&size, &index, |g| g.using(&row, &index));
        Term::new(ty, format!("{}tabulate {size} (\\{index} ->\n$)", self.attribute()), [body])
    }

    pub(super) fn replicate(&mut self, ty: &Ty) -> Term {
        let (size, row) = ty.split();
        if size.most > 0 && size == Size::constant(size.most) {
            let rows: Vec<Term> = (0..size.most).map(|_| self.part(&row)).collect();
            return Term::new(ty, format!("[{}]", vec!["$"; rows.len()].join(", ")), rows);
        }
        Term::new(ty, format!("replicate {size} $"), [self.term(&row)])
    }

    pub(super) fn view(&mut self, ty: &Ty) -> Term {
        let (n, row) = ty.split();
        let inner = (!row.is_scalar()).then(|| row.split());
        let (length, most, source, view) = match (self.choose.below(10), inner) {
            (0..=2, Some((m, rest))) => {
                return Term::new(ty, "transpose $", [self.term(&rest.nested_in(&n).nested_in(&m))]);
            }
            (3, Some((m, rest))) => {
                (format!("{n} * {m}"), n.most * m.most, rest.clone(), format!("unflatten ($ :> [{n} * {m}]{rest})"))
            }
            (4, Some(_)) => return Term::new(ty, format!("$[:, ::-1] :> {ty}"), [self.term(ty)]),
            (0 | 5, _) => return Term::new(ty, "rotate $ $", [self.offset(), self.term(ty)]),
            (1, _) => return Term::new(ty, "reverse $", [self.term(ty)]),
            (2 | 6, _) => (format!("{n} + 3"), n.most + 3, row, format!("$[2:{n} + 2] :> {ty}")),
            _ => {
                let stride = self.choose.pick(&[2_i64, 3, -2]);
                (format!("{n} * {}", stride.abs()), n.most * stride.abs(), row, format!("$[::{stride}] :> {ty}"))
            }
        };
        let size = self.new_size(most);
        Term::new(ty, format!("let {size}: i64 = {length}\nin {view}"), [self.term(&source.nested_in(&size))])
    }

    /// Small, so that no sum with an index overflows.
    fn offset(&mut self) -> Term {
        let whole = Ty::scalar(I64);
        Term::new(&whole, "$ %% 7", [self.part(&whole)])
    }

    /// An index that is in bounds if there is any, the parts of that text, and whether there surely is one.
    fn index_below(&mut self, size: &Size) -> (String, Option<Term>, bool) {
        let own = self.scope.indices.iter().rev().find(|(_, below)| below == size);
        match own.map(|(index, _)| index.clone()) {
            Some(i) if self.choose.chance(85) => {
                let near = [
                    i.clone(),
                    format!("{size} - 1 - {i}"),
                    format!("({i} + 1) % {size}"),
                    format!("i64.max 0 ({i} - 1)"),
                    format!("i64.min ({size} - 1) ({i} + 2)"),
                    format!("i64.i32 (i32.i64 {i} / 2)"),
                ];
                (self.choose.pick(&near), None, true)
            }
            _ => (format!("$ % {size}"), Some(self.part(&Ty::scalar(I64))), false),
        }
    }

    pub(super) fn index(&mut self, ty: &Ty) -> Term {
        let size = match self.scope.indices.last() {
            Some((_, size)) if self.room(ty) >= size.most => size.clone(),
            _ => self.size_around(ty),
        };
        let (array, (index, position, is_safe)) = (self.part(&ty.nested_in(&size)), self.index_below(&size));
        let parts = [array].into_iter().chain(position);
        if is_safe {
            return Term::new(ty, format!("$[{index}]"), parts);
        }
        Term::new(ty, format!("if {size} > 0 then $[{index}] else $"), parts.chain([self.part(ty)]))
    }

    pub(super) fn update(&mut self, ty: &Ty) -> Term {
        let ((n, row), array, original) = (ty.split(), self.name(), self.part(ty));
        if self.choose.chance(40) {
            let (half, slice) = (self.new_size(n.most), self.choose.pick(&["::2", "::-2"]));
            let template =
                format!("let {half}: i64 = ({n} + 1) / 2\nlet {array} = copy $\nin {array} with [{slice}] = $");
            return Term::new(ty, template, [original, self.term(&row.nested_in(&half))]);
        }
        let (index, position, _) = self.index_below(&n);
        let template = format!("let {array} = copy $\nin if {n} > 0 then {array} with [{index}] = $ else {array}");
        Term::new(ty, template, [original].into_iter().chain(position).chain([self.term(&row)]))
    }

    /// Each step may read the array, and then writes a row or an element in place.
    pub(super) fn updating_loop(&mut self, ty: &Ty) -> Term {
        let ((n, row), array, i) = (ty.split(), self.variable(ty), self.variable(&Ty::scalar(I64)));
        let (original, old) = (self.part(ty), self.variable(&row));
        let body = self.counted(&n, &i, |g| {
            let ((read, from, _), (written, to, _)) = (g.index_below(&n), g.index_below(&n));
            let (new, value) = (g.name(), g.scoped(&[&array], |g| g.using(&row, &old)));
            let update = match g.choose.chance(25) {
                true => format!("if {i} % 3 == 0 then {array} else {array} with [{written}] = {new}"),
                false => format!("{array} with [{written}] = {new}"),
            };
            // The new row must not be an alias of the array.
            let template = format!("let {old} = {array}[{read}]\nlet {new} = copy $\nin {update}");
            Term::new(ty, template, from.into_iter().chain([value]).chain(to))
        });
        Term::new(ty, format!("loop ({array}: *{ty}) = copy $ for {i} < i64.i64 {n} do\n$"), [original, body])
    }

    /// Some indices are out of bounds. Those that are repeated get the same value each time.
    pub(super) fn scatter(&mut self, ty: &Ty) -> Term {
        let (n, row) = ty.split();
        let (count, destination, i) = (self.size_around(&row), self.part(ty), self.name());
        if self.choose.chance(60) {
            let target = self.choose.pick(&["# - 1", "# * 2", "# ^ 5", "7 - #"]).replace('#', &i);
            let template = format!("scatter (copy $) (tabulate {count} (\\{i} -> {target})) $");
            return Term::new(ty, template, [destination, self.term(&row.nested_in(&count))]);
        }
        let (keys, indices) = (self.part(&Ty::scalar(I64).nested_in(&count)), self.name());
        let (table, values) = (self.name(), self.term(&row.nested_in(&Size::constant(3))));
        let template = format!(
            "let {indices} = map (\\{i} -> {i} % ({n} + 2) - 1) $\nlet {table} = $\n\
             in scatter (copy $) {indices} (map (\\{i} -> {table}[{i} % 3]) {indices})"
        );
        Term::new(ty, template, [keys, values, destination])
    }
}
