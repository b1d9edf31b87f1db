//! Removes instructions, results and loop parameters that nothing needs.

use super::*;

impl Function {
    pub fn prune(&mut self) {
        let mut liveness = Liveness { live: vec![false; self.var_count] };
        self.body.yields.iter().for_each(|&value| liveness.mark(value));
        liveness.block(&self.body);
        liveness.sweep(&mut self.body);
    }
}

struct Liveness {
    live: Vec<bool>,
}

impl Liveness {
    fn mark(&mut self, value: Val) {
        if let Some(var) = value.var() {
            self.live[var.index()] = true;
        }
    }

    fn any_live(&self, vars: &[Var]) -> bool {
        vars.iter().any(|var| self.live[var.index()])
    }

    /// Marks what the block's instructions need, given what is live after them. True if any instruction stays.
    fn block(&mut self, block: &Block) -> bool {
        block.insts.iter().rev().fold(false, |any, inst| self.inst(inst) | any)
    }

    fn mark_yields(&mut self, block: &Block, receivers: &[Var]) {
        for (&value, receiver) in block.yields.iter().zip(receivers) {
            if self.live[receiver.index()] {
                self.mark(value);
            }
        }
    }

    fn inst(&mut self, inst: &Inst) -> bool {
        match inst {
            Inst::If { condition, then, otherwise, results } => {
                self.mark_yields(then, results);
                self.mark_yields(otherwise, results);
                let stays = self.block(then) | self.block(otherwise) | self.any_live(results);
                if stays {
                    self.mark(*condition);
                }
                stays
            }
            Inst::Loop(looping) => self.looping(looping),
            _ if is_effect_free(inst) && !self.any_live(&inst.results()) => false,
            _ => {
                inst.pieces(&mut |piece| match piece {
                    Piece::Use(value) => self.mark(*value),
                    Piece::Block(block) => {
                        block.yields.iter().for_each(|&value| self.mark(value));
                        self.block(block);
                    }
                    Piece::Param(_) | Piece::Result(_) => {}
                });
                true
            }
        }
    }

    fn looping(&mut self, Loop { form, params, initial, body, results }: &Loop) -> bool {
        for (position, (&param, result)) in params.iter().zip(results).enumerate() {
            if self.live[result.index()] || position == 0 && matches!(form, Form::While) {
                self.mark(param.into());
            }
        }
        let live_params = |this: &Self| params.iter().filter(|param| this.live[param.index()]).count();
        let stays = loop {
            let before = live_params(self);
            self.mark_yields(body, params);
            let stays = self.block(body) || before > 0;
            if live_params(self) == before {
                break stays;
            }
        };
        params.iter().zip(initial).for_each(|(param, &value)| {
            if self.live[param.index()] {
                self.mark(value);
            }
        });
        if let (true, Form::For { range, .. }) = (stays, form) {
            self.mark(range.start);
            self.mark(range.end);
        }
        stays
    }

    fn sweep(&self, block: &mut Block) {
        block.insts.retain_mut(|inst| {
            inst.for_each_block_mut(|block| self.sweep(block));
            match inst {
                Inst::If { then, otherwise, results, .. } => {
                    self.retain(&mut then.yields, results);
                    self.retain(&mut otherwise.yields, results);
                    results.retain(|result| self.live[result.index()]);
                    !(results.is_empty() && then.insts.is_empty() && otherwise.insts.is_empty())
                }
                Inst::Loop(looping) => {
                    let Loop { params, initial, body, results, .. } = &mut **looping;
                    self.retain(initial, params);
                    self.retain(&mut body.yields, params);
                    self.retain(results, params);
                    params.retain(|param| self.live[param.index()]);
                    !(params.is_empty() && body.insts.is_empty())
                }
                _ => !is_effect_free(inst) || self.any_live(&inst.results()),
            }
        });
    }

    fn retain<T>(&self, items: &mut Vec<T>, receivers: &[Var]) {
        let mut receivers = receivers.iter();
        items.retain(|_| receivers.next().is_some_and(|receiver| self.live[receiver.index()]));
    }
}

fn is_effect_free(inst: &Inst) -> bool {
    match inst {
        Inst::Op { .. } | Inst::Load { .. } | Inst::Gather { .. } | Inst::Slot { .. } => true,
        Inst::Combine(combine) => combine.operator.is_pure(),
        _ => false,
    }
}
