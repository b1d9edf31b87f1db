//! The constants run in order, so a function that one of them calls can use only those before it.

use rustc_hash::FxHashSet;

use super::*;

impl Checker<'_> {
    pub(super) fn constants_in_order(&self) -> Checked {
        let Program { constants, functions, names, .. } = self.program;
        let mut undefined: FxHashSet<Name> = constants.iter().flat_map(|stm| &stm.pattern).copied().collect();
        // What an earlier constant may call, a later one may too, so each function is looked at once.
        let mut seen = vec![false; functions.len()];
        for constant in constants {
            let mut pending = self.callees(std::slice::from_ref(constant));
            while let Some(position) = pending.pop() {
                if std::mem::replace(&mut seen[position], true) {
                    continue;
                }
                let Function { name: function, body, .. } = &functions[position];
                if let Some(later) = body.free_names(names).into_iter().find(|name| undefined.contains(name)) {
                    let later = names.show(later);
                    let message =
                        format!("this calls `{function}`, which uses the constant `{later}` before it is defined");
                    return Err(Place { function: None, stm: Some(constant), results: None }.error(names, message));
                }
                pending.extend(self.callees(&body.stms));
            }
            constant.pattern.iter().for_each(|name| _ = undefined.remove(name));
        }
        Ok(())
    }

    fn callees(&self, stms: &[Stm]) -> Vec<usize> {
        let mut positions = Vec::new();
        for_each_stm(stms, &mut |stm| {
            if let Exp::Apply(apply) = &stm.exp {
                positions.push(self.functions[&*apply.function]);
            }
        });
        positions
    }
}
