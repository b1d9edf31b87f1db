//! Bindings, branches, loops and guards in Futhark source.

use super::*;

/// The largest size that depends on data.
const COMPUTED_SIZE: i64 = 5;

impl Generator<'_, '_> {
    pub(super) fn binding(&mut self, ty: &Ty) -> Term {
        let bound = self.any_type();
        let (value, variable) = (self.part(&bound), self.variable(&bound));
        Term::new(ty, format!("let {variable} = $\nin $"), [value, self.using(ty, &variable)])
    }

    /// Binds an array whose size is known only at run time. Inside a map it is irregular.
    pub(super) fn binding_of_new_size(&mut self, ty: &Ty) -> Term {
        let mut source = self.any_type();
        if source.is_scalar() {
            source = source.nested_in(&self.size_around(&source));
        }
        let ((n, row), whole) = (source.split(), Ty::scalar(I64));
        let (mut parts, mut most, mut rows) = (vec![self.part(&source)], n.most, row.clone());
        let made = match self.choose.below(9) {
            0 | 1 => {
                let each = self.variable(&row);
                parts.insert(0, self.repeated(&n, &[], |g| g.digest(&each, Bool)));
                format!("filter (\\{each} -> $) $")
            }
            2 | 3 => format!("$[{}]", self.choose.pick(&["::2", "::3", "::-2", "::-1"])),
            4 => {
                let (array, start, stride) = (self.name(), self.name(), self.choose.between(1, 3));
                parts.push(self.part(&whole));
                format!("let {array} = $ let {start} = $ % ({n} + 1) in {array}[{start}:{n}:{stride}]")
            }
            5 => {
                let more = self.size_around(&source);
                most += more.most;
                parts.push(self.part(&row.nested_in(&more)));
                "$ ++ $".to_owned()
            }
            6 if !row.is_scalar() => {
                (most, rows) = (most * row.shape[0].most, row.split().1);
                "flatten $".to_owned()
            }
            7 => {
                let (grown, step) = (self.name(), self.name());
                most += 3;
                parts.extend([self.part(&whole), self.part(&row)]);
                format!("loop {grown} = $ for {step} < $ % 4 do {grown} ++ [$]")
            }
            _ => {
                let size = self.new_size(COMPUTED_SIZE.min(self.room(&row)).max(1));
                let array = self.variable(&row.nested_in(&size));
                let template = format!("let {size} = $ % {}\nin $", size.most + 1);
                return Term::new(ty, template, [self.part(&whole), self.with_size(ty, &size, &array)]);
            }
        };
        let size = self.new_size(most);
        let (loose, array) = (self.name(), self.variable(&rows.nested_in(&size)));
        parts.push(self.scoped(&[], |g| {
            g.scope.sizes.push(size.clone());
            g.using(ty, &array)
        }));
        let template =
            format!("let {loose} = {made}\nlet {size} = length {loose}\nlet {array} = {loose} :> {}\nin $", array.ty);
        Term::new(ty, template, parts)
    }

    /// Makes and uses an array of a size that has just been bound.
    fn with_size(&mut self, ty: &Ty, size: &Size, array: &Variable) -> Term {
        self.scoped(&[], |g| {
            g.scope.sizes.push(size.clone());
            Term::new(ty, format!("let {array} = $\nin $"), [g.part(&array.ty), g.using(ty, array)])
        })
    }

    pub(super) fn branch(&mut self, ty: &Ty) -> Term {
        if self.choose.chance(75) {
            return Term::new(ty, "if $\nthen $\nelse $", [self.part(&Ty::scalar(Bool)), self.part(ty), self.term(ty)]);
        }
        let scrutinee = Ty::scalar(self.choose.pick(&[I32, U8, I64]));
        let parts = [self.part(&scrutinee), self.part(ty), self.part(ty), self.term(ty)];
        Term::new(ty, "match $ & 3\ncase 0 -> $\ncase 2 -> $\ncase _ -> $", parts)
    }

    /// Code that is valid only for some values of a number, where it runs only for those. Futhark computes what it can
    /// of that ahead of the guard. A map with no rows is no guard, since Futhark hoists even assertions out of one.
    pub(super) fn guard(&mut self, ty: &Ty) -> Term {
        let (whole, s) = (Ty::scalar(I64), self.name());
        let number = match self.choose.below(4) {
            0 => self.part(&whole),
            _ => {
                let value = self.choose.pick(&[-1, 2, 777, 1 << 40, 0, 3, i64::MIN, 5]);
                Term::new(&whole, self.input(&whole, Contents::Size(value)), [])
            }
        };
        let (condition, guarded) = self.risky(ty, &s);
        let (result, step, otherwise) = (self.name(), self.name(), self.part(ty));
        let style = self.choose.below(5);
        let guard = match style {
            0 | 1 => format!("let {result} = $\nin if {condition} then $ else {result}"),
            2 | 3 => format!("in loop ({result}: {ty}) = $ for {step} < i64.bool ({condition}) do\n$"),
            _ => format!("in (loop ({result}: {ty}, {step}) = ($, {condition}) while {step} do\n($, false)).0"),
        };
        // A body that needs nothing of the loop is hoisted whole, and one that does is hoisted in part.
        let guarded = match style >= 2 && self.choose.chance(60) {
            true => {
                let (x, y) = (self.name(), self.name());
                let mixed = ty.lifted(&format!("\\{x} {y} -> {}", mixing(ty.element, &x, &y)), "map2");
                Term::new(ty, format!("{mixed} {result} $"), [guarded])
            }
            false => guarded,
        };
        Term::new(ty, format!("let {s} = $\n{guard}"), [number, otherwise, guarded])
    }

    /// A condition on the number `s`, and a term that is valid if it holds.
    fn risky(&mut self, ty: &Ty, s: &str) -> (String, Term) {
        let mut source = self.any_type();
        if source.is_scalar() {
            source = source.nested_in(&self.size_around(&source));
        }
        let (n, row) = source.split();
        let size = Size { name: s.to_owned(), most: n.most };
        let (sized, at_most) = (row.nested_in(&size), format!("0 <= {s} && {s} <= {n}"));
        let (condition, bound, operation) = match self.choose.below(9) {
            0 | 1 => (format!("{s} == {n}"), sized.clone(), format!("$ :> {sized}")),
            2 => (at_most, sized, format!("take {s} $")),
            3 => (at_most, sized.clone(), format!("$[{n} - {s}:] :> {sized}")),
            4 => (format!("0 <= {s} && {s} < {n}"), row, format!("$[{s}]")),
            5 => {
                let pairs = row.nested_in(&Size::constant(2)).nested_in(&size);
                (format!("{at_most} && {s} * 2 == {n}"), pairs, format!("unflatten ($ :> [{s} * 2]{row})"))
            }
            _ => {
                let array = self.variable(&sized);
                return (at_most, self.with_size(ty, &size, &array));
            }
        };
        let (variable, attribute) = (self.variable(&bound), if self.choose.chance(25) { "#[unsafe] " } else { "" });
        let parts = [self.part(&source), self.using(ty, &variable)];
        (condition, Term::new(ty, format!("let {variable} = {attribute}({operation})\nin $"), parts))
    }

    pub(super) fn for_loop(&mut self, ty: &Ty) -> Term {
        let (count, initial, carried) = (self.size_around(ty), self.part(ty), self.variable(ty));
        if self.choose.chance(25) {
            let each = Ty::scalar(self.element());
            let (array, each) = (self.part(&each.nested_in(&count)), self.variable(&each));
            let body = self.repeated(&count, &[&each], |g| g.using(ty, &carried));
            return Term::new(ty, format!("loop ({carried}: {ty}) = $ for {each} in $ do\n$"), [initial, array, body]);
        }
        let (index, narrow) = (self.variable(&Ty::scalar(I64)), self.name());
        let body = self.counted(&count, &index, |g| g.using(ty, &carried));
        let header = match self.choose.below(6) {
            0 => format!("{narrow} < i32.i64 {count} do let {index} = i64.i32 {narrow} in"),
            1 => format!("{index} < i64.min 0 {count} do"),
            2 => format!("{index} in reverse (iota {count}) do"),
            _ => format!("{index} < i64.i64 {count} do"),
        };
        Term::new(ty, format!("loop ({carried}: {ty}) = $ for {header}\n$"), [initial, body])
    }

    /// It ends when its data says so, or else after a few steps. Some conditions are the same in every step.
    pub(super) fn while_loop(&mut self, ty: &Ty) -> Term {
        let (limit, initial, carried) = (self.size_around(ty), self.part(ty), self.variable(ty));
        if self.choose.chance(25) {
            let never = self.input(&Ty::scalar(Bool), Contents::Size(0));
            return Term::new(
                ty,
                format!("loop ({carried}: {ty}) = $ while {never} do\n$"),
                [initial, self.using(ty, &carried)],
            );
        }
        let step = self.variable(&Ty::scalar(I64));
        let condition = self.repeated(&limit, &[&carried, &step], |g| g.part(&Ty::scalar(Bool)));
        let body = self.counted(&limit, &step, |g| g.using(ty, &carried));
        let template =
            format!("(loop ({carried}: {ty}, {step}) = ($, 0i64) while $ && {step} < {limit} do\n($, {step} + 1)).0");
        Term::new(ty, template, [initial, condition, body])
    }

    pub(super) fn call(&mut self, ty: &Ty) -> Term {
        let taken = self.any_type();
        let (argument, parameter, function) = (self.part(&taken), self.variable(&taken), self.name());
        let template = format!("let {function} ({parameter}: {taken}): {ty} = $\nin #[noinline] {function} $");
        Term::new(ty, template, [self.using(ty, &parameter), argument])
    }

    pub(super) fn opaque(&mut self, ty: &Ty) -> Term {
        Term::new(ty, "opaque $", [self.term(ty)])
    }
}
