//! Saves what a kernel updates in place, so that it can run again with a larger heap or log.

use std::sync::Arc;

use super::{Launch, pointers};
use crate::{
    gpu::{block::Block, buffers::Buffer, session::Session},
    value::Failure,
};

/// The contents of a block before a kernel updated it.
pub struct Backup {
    block: Arc<Block>,
    contents: Buffer,
}

impl Backup {
    pub fn restore(&self) -> Result<(), Failure> {
        self.block.on_device(true)?.copy_from(0, &self.contents, 0, self.block.bytes)
    }
}

/// What the launches since a `BeginAttempt` have done.
#[derive(Default)]
pub struct Attempt {
    backups: Vec<Backup>,
    pub(super) trace_lines: Vec<String>,
}

impl Session<'_> {
    pub(super) fn extend_attempt(&mut self, launch: &Launch<'_>) -> Result<(), Failure> {
        if let Some(attempt) = &self.attempt {
            let backups = self.back_up(launch, &attempt.backups)?;
            self.attempt.get_or_insert_default().backups.extend(backups);
        }
        Ok(())
    }

    pub fn end_attempt(&mut self, stands: bool) -> Result<(), Failure> {
        let Attempt { backups, trace_lines } = self.attempt.take().unwrap_or_default();
        if stands { self.report_traces(trace_lines) } else { backups.iter().try_for_each(Backup::restore) }
    }

    /// Of the blocks that the kernel both reads and writes, so that it could not simply run again, if not yet `saved`.
    pub(super) fn back_up(&self, launch: &Launch<'_>, saved: &[Backup]) -> Result<Vec<Backup>, Failure> {
        let (plan, mut backups) = (&launch.variant.plan, Vec::new());
        let uses: Vec<_> =
            pointers(&plan.function, launch.args).map(|(param, handle)| (handle, plan.classes.get(param))).collect();
        let is_read = |handle: u64| uses.iter().any(|(other, class)| *other == handle && class.is_read);
        for &(handle, _) in uses.iter().filter(|(handle, class)| class.is_written && is_read(*handle)) {
            let block = self.handles.get(handle)?;
            if !saved.iter().chain(&backups).any(|backup| Arc::ptr_eq(&backup.block, block)) {
                let contents = Buffer::new(&self.program.compiler.device, block.bytes)?;
                contents.copy_from(0, &*block.on_device(false)?, 0, block.bytes)?;
                backups.push(Backup { block: block.clone(), contents });
            }
        }
        Ok(backups)
    }
}
