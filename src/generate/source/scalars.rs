//! Scalar code in Futhark source.

use super::*;

impl Generator<'_, '_> {
    pub(super) fn literal(&mut self, element: ElementType) -> Term {
        let magnitude = self.choose.pick(&[1, 0, 2, 3, 7, 16, 39]);
        let text = match self.choose.below(10) {
            style if element == Bool => (style % 2 == 0).to_string(),
            6 | 7 if !element.is_unsigned() => format!("-{magnitude}{element}"),
            8 if !is_float(element) => format!("{element}.highest"),
            9 if !is_float(element) => format!("{element}.lowest"),
            _ => format!("{magnitude}{element}"),
        };
        Term::new(&Ty::scalar(element), text, [])
    }

    /// Converts a scalar, or each element of an array.
    pub(super) fn converted(&mut self, term: Term, to: ElementType) -> Term {
        let from = term.ty.element;
        if from == to {
            return term;
        }
        let ty = Ty { element: to, shape: term.ty.shape.clone() };
        let x = if ty.is_scalar() { "$".to_owned() } else { self.name() };
        let converted = match (is_float(from), is_float(to)) {
            (true, _) if to == Bool => format!("{x} > 0"),
            _ if to == Bool => format!("({x} & {}) == 0", self.choose.pick(&[1, 2, 3])),
            // A negative float has no unsigned value.
            (true, false) => format!("{to}.i32 (i32.{from} {x})"),
            (false, true) if from != Bool => format!("{to}.i32 (i32.{from} {x} %% 13)"),
            _ => format!("{to}.{from} {x}"),
        };
        let template =
            if ty.is_scalar() { converted } else { ty.lifted(&format!("\\{x} -> {converted}"), "map") + " $" };
        Term::new(&ty, template, [term])
    }

    pub(super) fn conversion(&mut self, ty: &Ty) -> Term {
        let from = Ty::scalar(self.element());
        let term = self.term(&from);
        self.converted(term, ty.element)
    }

    pub(super) fn arithmetic(&mut self, ty: &Ty) -> Term {
        let (mut operands, t) = (ty.clone(), ty.element);
        let template = match t {
            Bool if self.choose.chance(50) => self.choose.pick(&["$ && $", "$ || $", "!$", "$ == $"]).to_owned(),
            Bool => {
                operands = Ty::scalar(self.choose.pick(&[I32, I64, U8, I8, F32, U32]));
                format!("$ {} $", self.choose.pick(&["<", "<=", "==", "!=", ">"]))
            }
            _ if self.choose.chance(20) => {
                format!("{t}.{}", self.choose.pick(&["max $ $", "min $ $", "abs $", "neg $"]))
            }
            F32 | F64 => limited(t, self.choose.pick(&["$ + $", "$ * $", "$ * $ - $", "$ - $ * $", "$ * $ + $"])),
            _ if self.choose.chance(60) => format!("$ {} $", self.choose.pick(&["+", "-", "*", "^", "&", "|"])),
            _ => match self.choose.below(8) {
                // The divisor is neither 0 nor -1.
                0 | 1 => format!("$ {} (($ & 12) - 6)", self.choose.pick(&["/", "%", "//", "%%"])),
                2 | 3 => {
                    format!("$ {} {}", self.choose.pick(&["/", "%", "//", "%%"]), self.choose.pick(&[2, 3, 8, 10]))
                }
                4 | 5 => format!("$ {} ($ & 7)", self.choose.pick(&["<<", ">>"])),
                6 => "$ ** ($ & 3)".to_owned(),
                _ => format!("{t}.i32 ({t}.{} $)", self.choose.pick(&["popc", "clz", "ctz"])),
            },
        };
        let count = template.matches('$').count();
        let mut parts: Vec<Term> = (1..count).map(|_| self.part(&operands)).collect();
        parts.push(self.term(&operands));
        Term::new(ty, template, parts)
    }

    /// A scalar that depends on the variable: on all of it, if that is affordable.
    pub(super) fn digest(&mut self, variable: &Variable, element: ElementType) -> Term {
        if variable.ty.is_scalar() {
            return self.converted(Term::of(variable), element);
        }
        let ((size, row), whole) = (variable.ty.split(), Ty::scalar(I32));
        let (row, other) = (self.variable(&row), self.name());
        let is_affordable = self.room(&variable.ty) > 0;
        let template = match if is_affordable { self.choose.below(4) } else { 3 } {
            0 => format!("i32.sum (map (\\{row} -> $) {variable})"),
            1 => format!("i32.sum (map2 (\\{other} {row} -> i32.i64 ({other} + 1) * $) (iota {size}) {variable})"),
            2 => format!("loop {other} = 0i32 for {row} in {variable} do {other} * 31 + $"),
            _ => format!("if {size} > 0 then let {row} = {variable}[{size} / 2] in $ else 0i32"),
        };
        let times = if is_affordable { size } else { Size::constant(1) };
        let of_row = self.repeated(&times, &[], |g| g.digest(&row, I32));
        self.converted(Term::new(&whole, template, [of_row]), element)
    }
}
