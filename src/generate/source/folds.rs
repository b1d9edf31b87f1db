//! Reductions, scans and histograms in Futhark source.

use super::*;

impl Generator<'_, '_> {
    /// An associative operator on values of this type, and its neutral element.
    fn operator(&mut self, ty: &Ty, must_commute: bool) -> String {
        let (t, x, y) = (ty.element, self.name(), self.name());
        let (function, neutral) = match (t, self.choose.below(8)) {
            (Bool, 0..=2) => ("(||)".to_owned(), "false".to_owned()),
            (Bool, 3..=5) => ("(&&)".to_owned(), "true".to_owned()),
            (Bool, _) => ("(!=)".to_owned(), "false".to_owned()),
            (_, 3) => (format!("{t}.max"), format!("{t}.lowest")),
            (_, 4) => (format!("{t}.min"), format!("{t}.highest")),
            (_, 5) if !is_float(t) => (self.choose.pick(&["(^)", "(|)"]).to_owned(), format!("0{t}")),
            (_, 6) if !is_float(t) => ("(*)".to_owned(), format!("1{t}")),
            (_, 7) if !must_commute => (format!("\\{x} {y} -> if {y} == 0 then {x} else {y}"), format!("0{t}")),
            _ => ("(+)".to_owned(), format!("0{t}")),
        };
        format!("{} {}", ty.lifted(&function, "map2"), ty.filled(&neutral))
    }

    /// Brings each float of a result back within its limit.
    fn all_limited(&mut self, ty: &Ty, result: &str) -> String {
        if ty.is_scalar() || !is_float(ty.element) {
            return limited(ty.element, result);
        }
        let x = self.name();
        format!("{} ({result})", ty.lifted(&format!("\\{x} -> {}", limited(ty.element, &x)), "map"))
    }

    pub(super) fn reduce(&mut self, ty: &Ty) -> Term {
        let (size, commutes) = (self.size_around(ty), self.choose.chance(25));
        let reduction =
            format!("{} {} $", if commutes { "reduce_comm" } else { "reduce" }, self.operator(ty, commutes));
        Term::new(ty, self.all_limited(ty, &reduction), [self.term(&ty.nested_in(&size))])
    }

    /// Inside maps, this is what Futhark tiles.
    pub(super) fn dot_product(&mut self, ty: &Ty) -> Term {
        let vectors = self.scope.variables.iter().rev().filter(|variable| variable.ty.shape.len() == 1);
        let known = vectors.map(|vector| vector.ty.shape[0].clone()).find(|size| size.most <= self.room(ty));
        let vector = ty.nested_in(&known.unwrap_or_else(|| self.size_around(ty)));
        let product = match ty.element {
            Bool => "or (map2 (&&) $ $)".to_owned(),
            t => limited(t, &format!("{}{t}.sum (map2 (*) $ $)", self.choose.pick(&["", "#[sequential] "]))),
        };
        Term::new(ty, product, [self.leaf(&vector), self.leaf(&vector)])
    }

    /// An operator on pairs of integers, which does not commute, with its neutral element.
    fn pair_operator(&mut self, t: ElementType) -> String {
        let [a, b, c, d] = [(); 4].map(|()| self.name());
        match self.choose.chance(50) {
            true => format!("(\\({a}, {b}) ({c}, {d}) -> ({a} * {c}, {b} * {c} + {d})) (1{t}, 0{t})"),
            false => format!(
                "(\\({a}, {b}) ({c}, {d}) -> ({a} | {c}, if ({c} & 4) == 0 then {b} + {d} else {d})) (0{t}, 0{t})"
            ),
        }
    }

    pub(super) fn tuple_reduce(&mut self, ty: &Ty) -> Term {
        let scalar = Ty::scalar(self.choose.pick(&[I32, U8, I64, I16]));
        let vector = scalar.nested_in(&self.size_around(ty));
        let template = format!("(reduce {} (zip $ $)).1", self.pair_operator(scalar.element));
        let total = Term::new(&scalar, template, [self.part(&vector), self.term(&vector)]);
        self.converted(total, ty.element)
    }

    pub(super) fn scan(&mut self, ty: &Ty) -> Term {
        let row = ty.split().1;
        if row.is_scalar() && ty.element.prim().is_int() && self.choose.chance(30) {
            let template = format!("map (.1) (scan {} (zip $ $))", self.pair_operator(ty.element));
            return Term::new(ty, template, [self.part(ty), self.term(ty)]);
        }
        let scan = format!("scan {} $", self.operator(&row, false));
        Term::new(ty, self.all_limited(ty, &scan), [self.term(ty)])
    }

    pub(super) fn histogram(&mut self, ty: &Ty) -> Term {
        let (bins, row) = ty.split();
        let (count, key, operator) = (self.size_around(&row), self.name(), self.operator(&row, true));
        let mut parts = vec![self.part(&Ty::scalar(I64).nested_in(&count)), self.part(&row.nested_in(&count))];
        let start = match self.choose.chance(50) {
            true => format!("hist {operator} {bins}"),
            false => {
                parts.insert(0, self.term(ty));
                format!("reduce_by_index (copy $) {operator}")
            }
        };
        let histogram = format!("{start} (map (\\{key} -> {key} % ({bins} + 2) - 1) $) $");
        Term::new(ty, self.all_limited(ty, &histogram), parts)
    }
}
