//! Passes a kernel its arguments.
//!
//! If they are more than the device allows, the scalars go in one buffer, the *bundle*. OpenCL cannot keep a pointer in
//! a buffer, so if the arrays alone are too many, the smallest are copied into the bundle too, and back afterwards.

use std::sync::Arc;

use opencl3::types::cl_mem;
use rustc_hash::FxHashMap;

use super::{Launch, pointers};
use crate::{
    gpu::{
        block::Block,
        buffers::Buffer,
        kernel::{Compiler, Kernel, RUNTIME_PARAMETERS, Shape},
        session::Session,
    },
    value::Failure,
};

pub enum Argument {
    Narrow(u32),
    Wide(u64),
    Memory(cl_mem),
    Local(usize),
}

/// Those that are the same for each batch.
#[derive(Default)]
pub struct Arguments {
    pub list: Vec<Argument>,
    /// Keeps the buffers among them out of the pool.
    buffers: Vec<Arc<Buffer>>,
    bundle: Option<Bundle>,
}

struct Bundle {
    buffer: Buffer,
    /// The blocks in it that the kernel writes, each with its offset.
    written: Vec<(Arc<Block>, usize)>,
}

impl Arguments {
    pub fn copy_back(&self) -> Result<(), Failure> {
        let Some(Bundle { buffer, written }) = &self.bundle else { return Ok(()) };
        written.iter().try_for_each(|(block, offset)| block.on_device(true)?.copy_from(0, buffer, *offset, block.bytes))
    }
}

/// Each array in local memory is a parameter too. A kernel with a bundle may have so many.
pub fn most_locals(compiler: &Compiler) -> usize {
    compiler.most_arguments / 4
}

impl Session<'_> {
    /// Says in `shape` which arguments are in pieces, and which are bundled.
    pub(super) fn fit_arguments(&self, shape: &mut Shape, kernel: &Kernel, args: &[u64]) -> Result<(), Failure> {
        let (compiler, mut further_pieces) = (&self.program.compiler, 0);
        for (param, handle) in pointers(&kernel.function, args) {
            let pieces = compiler.device.pieces_for(self.handles.get(handle)?.bytes);
            shape.split.params.extend((pieces > 1).then_some((param, pieces)));
            further_pieces += pieces - 1;
        }
        if RUNTIME_PARAMETERS + kernel.allocations + args.len() + further_pieces <= compiler.most_arguments {
            return Ok(());
        }
        let mut arrays = Vec::new();
        for (&param, &handle) in kernel.function.params[1..].iter().zip(args).filter(|(it, _)| it.ty.is_pointer()) {
            let bytes = if handle == 0 { 0 } else { self.handles.get(handle)?.bytes };
            arrays.push((bytes, handle, param));
        }
        let others = RUNTIME_PARAMETERS + kernel.allocations.min(most_locals(compiler)) + further_pieces;
        let excess = (others + arrays.len()).saturating_sub(compiler.most_arguments);
        // By rough size, so that the choice seldom changes. A block goes in for all its parameters or for none.
        arrays.sort_by_key(|&(bytes, ..)| (bytes >> 16).checked_ilog2());
        let chosen: Vec<u64> = arrays.iter().take(excess).map(|&(_, handle, _)| handle).collect();
        arrays.retain(|(_, handle, _)| chosen.contains(handle));
        let mut bundled: Vec<_> = arrays.into_iter().map(|(.., param)| param).collect();
        bundled.sort();
        shape.bundled = Some(bundled);
        Ok(())
    }

    pub(super) fn bind(&self, launch: &Launch<'_>) -> Result<Arguments, Failure> {
        let (Launch { variant, room, args, .. }, mut arguments) = (launch, Arguments::default());
        let Arguments { list, buffers, bundle } = &mut arguments;
        list.extend(room.locals.iter().map(|&words| Argument::Local(8 * words as usize)));
        match variant.plan.shape.bundled {
            Some(_) => list.extend(bundle.insert(self.bundle(launch)?).buffer.handles().map(Argument::Memory)),
            None => list.extend(room.scratch_ends.iter().map(|&end| Argument::Wide(end))),
        }
        for (&param, &arg) in variant.plan.function.params[1..].iter().zip(*args) {
            match param.ty {
                _ if variant.plan.is_bundled(param) => {}
                ty if ty.is_pointer() && arg == 0 => list.push(Argument::Memory(std::ptr::null_mut())),
                ty if ty.is_pointer() => {
                    let buffer = self.handles.get(arg)?.on_device(variant.plan.classes.get(param).is_written)?;
                    list.extend(buffers.push_mut(buffer).handles().map(Argument::Memory));
                }
                ty if ty.is_wide() => list.push(Argument::Wide(arg)),
                _ => list.push(Argument::Narrow(arg as u32)),
            }
        }
        Ok(arguments)
    }

    /// It has a word for each scratch site and each bundled parameter, which for an array is where its words begin.
    fn bundle(&self, Launch { variant, room, args, .. }: &Launch<'_>) -> Result<Bundle, Failure> {
        let (plan, device) = (&variant.plan, &self.program.compiler.device);
        let mut words = room.scratch_ends.clone();
        let (mut bytes, mut places) = (8 * (words.len() + args.len()), FxHashMap::default());
        for (&param, &arg) in plan.function.params[1..].iter().zip(*args).filter(|&(&param, _)| plan.is_bundled(param))
        {
            if !param.ty.is_pointer() || arg == 0 {
                words.push(arg);
                continue;
            }
            let block = self.handles.get(arg)?;
            let (offset, is_written) = places.entry(arg).or_insert_with(|| {
                let offset = bytes;
                bytes += block.bytes.next_multiple_of(8);
                (offset, false)
            });
            *is_written |= plan.classes.get(param).is_written;
            words.push(*offset as u64 / 8);
        }
        if bytes > device.piece_bytes {
            return Err(Failure::DeviceMemory(format!(
                "a kernel uses more arrays than `{}` lets it take, and the others do not fit in one buffer",
                device.name
            )));
        }
        let (bundle, mut written) = (Buffer::new(device, bytes)?, Vec::new());
        bundle.send(0, bytemuck::cast_slice(&words))?;
        for (handle, (offset, is_written)) in places {
            let block = self.handles.get(handle)?;
            bundle.copy_from(offset, &*block.on_device(false)?, 0, block.bytes)?;
            written.extend(is_written.then(|| (block.clone(), offset)));
        }
        Ok(Bundle { buffer: bundle, written })
    }
}
