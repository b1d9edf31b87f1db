//! Substitution, and copying with fresh binders.

use rustc_hash::FxHashMap;

use super::{Body, Exp, Lambda, Name, Names, Operand, PartMut, Stm};

pub type Substitution = FxHashMap<Name, Operand>;

/// Rewrites code in place, replacing the names in `substitution` wherever they are used, binders' types included.
pub struct Renamer<'a> {
    names: &'a mut Names,
    /// When copying, it grows by each binder that is met.
    pub substitution: Substitution,
    copying: bool,
}

impl<'a> Renamer<'a> {
    /// For a clone of code that stays in the program: every binder gets a fresh name.
    pub fn copying(names: &'a mut Names, substitution: Substitution) -> Self {
        Renamer { names, substitution, copying: true }
    }

    /// For code that exists only once: binders keep their names, and their types change.
    pub fn in_place(names: &'a mut Names, substitution: Substitution) -> Self {
        Renamer { names, substitution, copying: false }
    }

    pub fn operand(&self, operand: Operand) -> Operand {
        operand.var().and_then(|name| self.substitution.get(&name).copied()).unwrap_or(operand)
    }

    /// Takes all the names of a pattern or parameter list at once, since a type may mention any of them.
    pub fn binders<'n>(&mut self, binders: impl IntoIterator<Item = &'n mut Name>) {
        let mut renamed = Vec::new();
        for binder in binders {
            if self.copying {
                let fresh = self.names.fresh_like(*binder, self.names.ty(*binder).clone());
                self.substitution.insert(*binder, fresh.into());
                *binder = fresh;
            }
            renamed.push(*binder);
        }
        for binder in renamed {
            self.names.ty_mut(binder).substitute(&|name| self.substitution.get(&name).copied());
        }
    }

    pub fn exp(&mut self, exp: &mut Exp) {
        let (mut binders, mut others) = (Vec::new(), Vec::new());
        exp.parts_mut(&mut |part| match part {
            PartMut::Binder(name) => binders.push(name),
            other => others.push(other),
        });
        self.binders(binders);
        for part in others {
            match part {
                PartMut::Operand(operand) => *operand = self.operand(*operand),
                PartMut::Name(name) => *name = self.operand((*name).into()).var().unwrap_or(*name),
                PartMut::Body(body) => self.body(body),
                PartMut::Binder(_) => {}
            }
        }
    }

    pub fn stm(&mut self, stm: &mut Stm) {
        stm.aux.certs.retain_mut(|cert| self.cert(cert));
        self.exp(&mut stm.exp);
        self.binders(&mut stm.pattern);
    }

    pub fn body(&mut self, body: &mut Body) {
        body.stms.iter_mut().for_each(|stm| self.stm(stm));
        body.results.iter_mut().for_each(|result| *result = self.operand(*result));
        body.result_certs.retain_mut(|(_, cert)| self.cert(cert));
    }

    pub fn lambda(&mut self, lambda: &mut Lambda) {
        self.binders(&mut lambda.params);
        self.body(&mut lambda.body);
    }

    /// False if the certificate has become a constant, which certifies nothing.
    fn cert(&self, cert: &mut Name) -> bool {
        self.operand((*cert).into()).var().map(|name| *cert = name).is_some()
    }
}

impl Body {
    /// A copy with fresh binders, in which the names of `substitution` are replaced.
    pub fn copied(&self, names: &mut Names, substitution: Substitution) -> Body {
        let mut copy = self.clone();
        Renamer::copying(names, substitution).body(&mut copy);
        copy
    }
}

impl Lambda {
    pub fn copied(&self, names: &mut Names, substitution: Substitution) -> Lambda {
        let mut copy = self.clone();
        Renamer::copying(names, substitution).lambda(&mut copy);
        copy
    }
}
