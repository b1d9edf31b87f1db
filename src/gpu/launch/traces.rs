//! Turns what a kernel's threads have traced into lines. `trace.cl` has the other side.

use rustc_hash::FxHashMap;

use super::Launch;
use crate::{
    gpu::{buffers::Buffer, session::Session},
    value::{Failure, catch_panic},
};

/// A thread's number, a message's number with a lowest bit that ends the line, and a value. The first holds their count.
type Record = [u64; 3];

const MOST_RECORDS: usize = 1 << 20;

impl Session<'_> {
    /// An empty one and the records that it holds, if the kernel needs it.
    pub(super) fn trace_buffer(&self, launch: &Launch<'_>) -> Result<Option<(Buffer, usize)>, Failure> {
        if !launch.variant.plan.has_traces {
            return Ok(None);
        }
        let device = &self.program.compiler.device;
        let capacity = MOST_RECORDS.min(device.piece_bytes / size_of::<Record>() - 1);
        let buffer = Buffer::new(device, (capacity + 1) * size_of::<Record>())?;
        buffer.fill(0, 4, &[0; 4])?;
        Ok(Some((buffer, capacity)))
    }

    pub(super) fn collect_traces(&mut self, (buffer, capacity): (Buffer, usize)) -> Result<(), Failure> {
        let mut count = [0; 4];
        buffer.read(0, &mut count)?;
        let count = u32::from_le_bytes(count) as usize;
        let mut records = vec![Record::default(); count.min(capacity)];
        buffer.read(size_of::<Record>(), bytemuck::cast_slice_mut(&mut records))?;

        let (mut begun, mut lines) = (FxHashMap::<u64, String>::default(), Vec::new());
        for [thread, message, value] in records {
            let text = self.program.messages.get(message as usize / 2).filter(|it| it.value_count() <= 1);
            begun.entry(thread).or_default().extend(text.map(|text| text.render(&[value])));
            if message % 2 == 1 {
                lines.extend(begun.remove(&thread).map(|line| (thread, line)));
            }
        }
        lines.sort_by_key(|&(thread, _)| thread);
        let loss = "trace: a kernel traced more than the device can hold, and its other lines are lost";
        let lines = lines.into_iter().map(|(_, line)| line).chain((count > capacity).then(|| loss.to_owned()));
        match &mut self.attempt {
            Some(attempt) => attempt.trace_lines.extend(lines),
            None => self.report_traces(lines)?,
        }
        Ok(())
    }

    pub(super) fn report_traces(&self, lines: impl IntoIterator<Item = String>) -> Result<(), Failure> {
        let Some(sink) = &self.controls.trace else { return Ok(()) };
        catch_panic(|| lines.into_iter().for_each(|line| sink(&line)))
    }
}
