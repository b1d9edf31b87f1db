//! An open device: its limits, its compiler and its queue.

use std::sync::{Arc, Weak};

use opencl3::{
    command_queue::CommandQueue,
    context::Context,
    device::{CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, CL_FP_DENORM},
    error_codes::{CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY, CL_OUT_OF_RESOURCES, ClError},
    kernel::Kernel,
    program::Program,
};
use parking_lot::Mutex;

use super::{
    Settings,
    pool::Pool,
    queue::Staged,
    select::{self, Candidate},
};
use crate::{lower::gpu::Limits, value::Failure};

/// More threads in a group gain nothing on any device, and some drivers cannot run as many as they report.
const MOST_THREADS: usize = 1024;

/// Local memory that is left for a kernel's own flags and for alignment.
const RESERVED_LOCAL_BYTES: u64 = 1024;

pub struct Device {
    pub name: String,
    pub limits: Limits,
    /// Whether the driver is PoCL, whose compiler needs care around barriers.
    pub is_pocl: bool,
    /// Whether it survives two builds at once, as OpenCL demands. Oclgrind does not.
    pub is_thread_safe: bool,
    /// Atomic minima, maxima and bit operations on 64 bits.
    pub has_extended_atomics: bool,
    /// These two are of `f32`. OpenCL demands better of `f64`.
    pub flushes_subnormals: bool,
    pub divides_exactly: bool,
    /// Of a kernel, if each takes 8 bytes.
    pub most_arguments: usize,
    /// Chooses a newer OpenCL C than 1.2, if the device has extensions that need one.
    pub language_option: &'static str,
    pub memory_bytes: usize,
    /// The most that one memory object holds, in whole words of the widest atomic.
    pub piece_bytes: usize,
    pub pool: Pool,
    pub staged: Staged,
    pub queue: CommandQueue,
    pub context: Context,
    handle: opencl3::device::Device,
    build_options: &'static str,
    /// The platform, the device and the driver, with their versions.
    description: String,
}

/// Turns OpenCL's error into a failure to do `what`.
pub fn failed<E: Into<ClError>>(what: &str) -> impl Fn(E) -> Failure {
    move |error| match error.into() {
        error @ ClError(CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_OUT_OF_HOST_MEMORY) => {
            Failure::DeviceMemory(format!("OpenCL cannot {what} ({error})"))
        }
        error @ ClError(CL_OUT_OF_RESOURCES) => Failure::Backend(format!(
            "OpenCL cannot {what} ({error}): the device is out of memory, or it stopped a kernel that ran too long for a \
             display or went outside an array; try a smaller input, `--checked`, or `--backend=mc`"
        )),
        error => Failure::Backend(format!("OpenCL cannot {what}: {error}")),
    }
}

impl Device {
    /// All programs on one device share it, so that values can pass between them without a copy.
    pub fn open(settings: &Settings) -> Result<Arc<Device>, Failure> {
        static OPEN: Mutex<Vec<Weak<Device>>> = Mutex::new(Vec::new());
        let (chosen, mut open) = (select::choose(settings)?, OPEN.lock());
        open.retain(|device| device.strong_count() > 0);
        let largest = chosen.device.max_mem_alloc_size().map_err(failed("open the device"))? as usize;
        let piece_bytes = settings.piece_bytes.unwrap_or(largest) & !7;
        let is_same =
            |device: &Arc<Device>| (device.handle.id(), device.piece_bytes) == (chosen.device.id(), piece_bytes);
        if let Some(device) = open.iter().filter_map(Weak::upgrade).find(is_same) {
            return Ok(device);
        }
        let device = Arc::new(Device::new(chosen, piece_bytes).map_err(failed("open the device"))?);
        open.push(Arc::downgrade(&device));
        Ok(device)
    }

    fn new(Candidate { device, platform, name, is_cpu, .. }: Candidate, piece_bytes: usize) -> Result<Device, ClError> {
        let (context, extensions) = (Context::from_device(&device)?, device.extensions()?);
        let (is_pocl, has) = (platform == "Portable Computing Language", |name: &str| extensions.contains(name));
        // Since OpenCL 2.1 they need no extension.
        let has_sub_groups = has("cl_khr_subgroups") || device.max_num_sub_groups().is_ok_and(|most| most > 0);
        let along_first_axis = device.max_work_item_sizes()?.first().copied().unwrap_or(1);
        let limits = Limits {
            most_threads: device.max_work_group_size()?.min(along_first_axis).clamp(1, MOST_THREADS) as i64,
            local_bytes: device.local_mem_size()?.saturating_sub(RESERVED_LOCAL_BYTES) as i64,
            compute_units: device.max_compute_units()?.max(1).into(),
            has_doubles: has("cl_khr_fp64"),
            has_64_bit_atomics: has("cl_khr_int64_base_atomics"),
            has_sub_groups: !is_pocl && (has_sub_groups || has("cl_nv_pragma_unroll")),
            is_cpu,
        };
        let divides_exactly = device.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0;
        let version = device.version()?;
        let language_option = match version.strip_prefix("OpenCL ").and_then(|number| number.chars().next()) {
            _ if is_pocl || !(has("cl_ext_float_atomics") || has_sub_groups) => "",
            Some('2') => "-cl-std=CL2.0 -cl-uniform-work-group-size",
            Some('3'..='9') => "-cl-std=CL3.0 -cl-uniform-work-group-size",
            _ => "",
        };
        Ok(Device {
            description: format!("{platform}\n{name}\n{version}\n{}", device.driver_version()?),
            name,
            limits,
            is_pocl,
            is_thread_safe: platform != "Oclgrind",
            has_extended_atomics: has("cl_khr_int64_extended_atomics"),
            flushes_subnormals: device.single_fp_config()? & CL_FP_DENORM == 0,
            divides_exactly,
            most_arguments: device.max_parameter_size()? / 8,
            language_option,
            memory_bytes: device.global_mem_size()? as usize,
            piece_bytes,
            pool: Pool::default(),
            staged: Staged::default(),
            queue: CommandQueue::create_default(&context, 0)?,
            context,
            handle: device,
            build_options: if divides_exactly { "-w -cl-fp32-correctly-rounded-divide-sqrt" } else { "-w" },
        })
    }

    /// All that a built kernel depends on besides its text.
    pub fn identity(&self) -> String {
        format!("{}\n{}", self.description, self.build_options)
    }

    /// The kernel, and the binary of its program if the driver has one.
    pub fn kernel_from_source(
        &self,
        text: &str,
        name: &str,
        more_options: &str,
    ) -> Result<(Kernel, Option<Vec<u8>>), Failure> {
        let options = format!("{} {}", self.build_options, more_options.replace('\0', " ").trim());
        let program =
            Program::create_and_build_from_source(&self.context, text, options.trim_end()).map_err(|log| {
                Failure::Backend(format!(
                    "the device's compiler refused a kernel; `--dump-kernels` shows them all: {log}"
                ))
            })?;
        let binary = program.get_binaries().ok().and_then(|mut binaries| binaries.pop());
        Ok((Kernel::create(&program, name).map_err(failed("make a kernel"))?, binary.filter(|bytes| !bytes.is_empty())))
    }

    /// `None` if the driver no longer takes the binary.
    pub fn kernel_from_binary(&self, binary: &[u8], name: &str) -> Option<Kernel> {
        Kernel::create(&Program::create_and_build_from_binary(&self.context, &[binary], self.build_options).ok()?, name)
            .ok()
    }

    pub fn most_threads_of(&self, kernel: &Kernel) -> Result<i64, Failure> {
        Ok(kernel.get_work_group_size(self.handle.id()).map_err(failed("describe a kernel"))? as i64)
    }
}

/// A driver that runs out of memory as it loads or builds can crash or hang. PoCL 3.1 needs nearly 400 MiB to build.
pub(super) fn ensure_room_for_driver() -> Result<(), Failure> {
    const BYTES: usize = 512 << 20;
    if crate::address_space::has_room_for(BYTES) { Ok(()) } else { Err(crate::stack::OutOfRoom(BYTES).into()) }
}
