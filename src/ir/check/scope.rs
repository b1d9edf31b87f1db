//! Binding and using names.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unbound,
    InScope,
    Ended,
}

pub(super) struct Scope {
    status: Vec<Status>,
    in_scope: Vec<Name>,
}

impl Scope {
    pub fn new(names: &Names) -> Scope {
        Scope { status: vec![Status::Unbound; names.count()], in_scope: Vec::new() }
    }

    pub fn mark(&self) -> usize {
        self.in_scope.len()
    }

    /// Of the names that have been bound since `mark`.
    pub fn end(&mut self, mark: usize) {
        self.in_scope.drain(mark..).for_each(|name| self.status[name.index()] = Status::Ended);
    }

    fn has(&self, name: Name) -> bool {
        self.status[name.index()] == Status::InScope
    }
}

impl<'p> Checker<'p> {
    /// What `inner` binds goes out of scope after it.
    pub(super) fn scoped<T>(&mut self, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let mark = self.scope.mark();
        let result = inner(self)?;
        self.scope.end(mark);
        Ok(result)
    }

    /// Takes a whole pattern or parameter list, since a type may mention any name of it.
    pub(super) fn bind(&mut self, binders: &[Name]) -> Checked {
        for &name in binders {
            let status = std::mem::replace(&mut self.scope.status[name.index()], Status::InScope);
            require!(self, status == Status::Unbound, "`{}` is bound twice", self.names.show(name));
            self.scope.in_scope.push(name);
            if !self.names.ty(name).is_scalar() {
                self.ownership.declare(name);
            }
        }
        binders.iter().try_for_each(|&name| self.well_formed(name))
    }

    fn well_formed(&self, binder: Name) -> Checked {
        let (ty, show) = (self.names.ty(binder), |name| self.names.show(name));
        require!(self, ty.rank() <= MAX_RANK, "`{}` has more dimensions than the limit of {MAX_RANK}", show(binder));
        require!(self, ty.is_array() == (ty.rank() > 0), "`{}` is an array of no dimensions", show(binder));
        if let Some(stray) = self.stray_name(ty) {
            return Err(self.error(format!(
                "the type of `{}` mentions `{}`, which is not in scope",
                show(binder),
                show(stray)
            )));
        }
        let sized = ty.shape().iter().all(|&size| self.names.type_of(size) == Type::I64);
        require!(self, sized, "the sizes in the type of `{}` must have type i64", show(binder));
        Ok(())
    }

    fn stray_name(&self, ty: &Type) -> Option<Name> {
        let mut stray = None;
        ty.for_each_name(&mut |name| stray = stray.or((!self.scope.has(name)).then_some(name)));
        stray
    }

    /// For the results of iterations, which must all have one shape.
    pub(super) fn regular(&self, results: &[Type]) -> Checked {
        match results.iter().find_map(|ty| self.stray_name(ty)) {
            Some(size) => {
                Err(self.error(format!("the size `{}` of a result is bound inside the body", self.names.show(size))))
            }
            None => Ok(()),
        }
    }

    pub(super) fn name(&mut self, name: Name) -> Checked<&'p Type> {
        require!(self, self.scope.has(name), "`{}` is not in scope", self.names.show(name));
        self.observe(name)?;
        Ok(self.names.ty(name))
    }

    pub(super) fn operand(&mut self, operand: Operand) -> Checked<Type> {
        match operand {
            Operand::Var(name) => self.name(name).cloned(),
            Operand::Const(value) => Ok(Type::Scalar(value.ty())),
        }
    }

    pub(super) fn operands(&mut self, operands: &[Operand]) -> Checked<Vec<Type>> {
        operands.iter().map(|&operand| self.operand(operand)).collect()
    }

    /// `role` is a phrase such as "an index".
    pub(super) fn typed(&mut self, role: &str, operand: Operand, expected: &Type) -> Checked {
        let (found, names) = (self.operand(operand)?, self.names);
        require!(
            self,
            found == *expected,
            "{role} must have type {}, but `{}` has type {}",
            names.show_type(expected),
            names.show(operand),
            names.show_type(&found)
        );
        Ok(())
    }

    pub(super) fn scalar(&mut self, role: &str, operand: Operand, expected: Prim) -> Checked {
        self.typed(role, operand, &Type::Scalar(expected))
    }

    pub(super) fn sizes(&mut self, role: &str, operands: &[Operand]) -> Checked {
        operands.iter().try_for_each(|&operand| self.scalar(role, operand, Prim::I64))
    }

    /// The type of an operand that must be of a kind, such as "an array", which `fits` tests for.
    pub(super) fn of_kind(&mut self, operand: Operand, kind: &str, fits: fn(&Type) -> bool) -> Checked<Type> {
        let (ty, names) = (self.operand(operand)?, self.names);
        require!(self, fits(&ty), "`{}` must be {kind}, but has type {}", names.show(operand), names.show_type(&ty));
        Ok(ty)
    }

    pub(super) fn array(&mut self, array: Name) -> Checked<Type> {
        self.of_kind(array.into(), "an array", Type::is_array)
    }

    pub(super) fn any_scalar(&mut self, operand: Operand) -> Checked<Type> {
        self.of_kind(operand, "a scalar", Type::is_scalar)
    }

    pub(super) fn integer(&mut self, operand: Operand) -> Checked<Type> {
        self.of_kind(operand, "an integer", |ty| ty.is_scalar() && ty.prim().is_int())
    }

    /// Anything but an accumulator.
    pub(super) fn data(&mut self, operand: Operand) -> Checked<Type> {
        self.of_kind(operand, "a scalar or an array", |ty| !ty.is_acc())
    }
}
