//! Lists the OpenCL devices, and chooses one.

use opencl3::{
    device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU, Device},
    error_codes::{CL_PLATFORM_NOT_FOUND_KHR, ClError, DLOPEN_RUNTIME_LOAD_FAILED},
    platform::get_platforms,
};
use parking_lot::Mutex;

use super::{
    Settings,
    device::{ensure_room_for_driver, failed},
};
use crate::value::Failure;

pub struct Candidate {
    pub device: Device,
    pub platform: String,
    pub name: String,
    pub is_gpu: bool,
    pub is_cpu: bool,
}

fn candidates() -> Result<Vec<Candidate>, Failure> {
    // Some drivers report no device to a thread that asks while they start up for another.
    static HAS_ASKED: Mutex<bool> = Mutex::new(false);
    let mut has_asked = HAS_ASKED.lock();
    if !*has_asked {
        ensure_room_for_driver()?;
    }
    *has_asked = true;
    let missing = |what: &str, remedy: &str| Failure::Backend(format!("{what}; {remedy}, or use `--backend=mc`"));
    let platforms = match get_platforms() {
        Err(ClError(DLOPEN_RUNTIME_LOAD_FAILED)) => {
            let remedy = "install an OpenCL loader (on Debian, `ocl-icd-libopencl1`) and your device's driver";
            return Err(missing("the OpenCL library cannot be loaded", remedy));
        }
        Err(ClError(CL_PLATFORM_NOT_FOUND_KHR)) => Vec::new(),
        found => found.map_err(failed("list its platforms"))?,
    };
    let describe = |platform: &str, device: Device| {
        let kind = device.dev_type().ok()?;
        let is_gpu = kind & CL_DEVICE_TYPE_GPU != 0;
        let is_cpu = !is_gpu && kind & CL_DEVICE_TYPE_CPU != 0;
        Some(Candidate { device, platform: platform.to_owned(), name: device.name().ok()?, is_gpu, is_cpu })
    };
    // A broken driver must not hide the devices of the others.
    let mut found = Vec::new();
    for platform in platforms {
        let (name, ids) =
            (platform.name().unwrap_or_default(), platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default());
        found.extend(ids.into_iter().filter_map(|id| describe(&name, Device::new(id))));
    }
    if found.is_empty() {
        let remedy = "install your GPU's OpenCL driver, or PoCL to run on the CPU (on Debian, `pocl-opencl-icd`)";
        return Err(missing("there is no OpenCL device", remedy));
    }
    Ok(found)
}

fn listing(candidates: &[Candidate]) -> String {
    let line = |(number, Candidate { name, platform, is_gpu, is_cpu, .. }): (usize, &Candidate)| {
        let kind = if *is_gpu {
            "GPU"
        } else if *is_cpu {
            "CPU"
        } else {
            "accelerator"
        };
        format!("#{number} {name} ({kind}, platform {platform})")
    };
    candidates.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

/// A line for each device.
pub fn list_devices() -> Result<String, Failure> {
    Ok(listing(&candidates()?))
}

pub fn choose(Settings { platform, device, .. }: &Settings) -> Result<Candidate, Failure> {
    let mut all = candidates()?;
    let position = pick(&all, platform.as_deref().unwrap_or_default(), device.as_deref().unwrap_or_default());
    position.map(|position| all.swap_remove(position)).ok_or_else(|| {
        let wishes = [("platform", platform), ("device", device)].into_iter();
        let wishes: Vec<String> =
            wishes.filter_map(|(what, wish)| Some(format!("the {what} `{}`", wish.as_ref()?))).collect();
        Failure::Backend(format!(
            "no OpenCL device matches {}; these are the devices:\n{}",
            wishes.join(" and "),
            listing(&all)
        ))
    })
}

/// Without a number, the first GPU that matches, or else the first device that does.
fn pick(all: &[Candidate], platform: &str, device: &str) -> Option<usize> {
    let (number, name) = match device.strip_prefix('#').map(|rest| rest.split_once(' ').unwrap_or((rest, ""))) {
        Some((number, name)) => (Some(number.parse().ok()?), name.trim()),
        None => (None, device),
    };
    let has = |text: &str, part: &str| text.to_lowercase().contains(&part.to_lowercase());
    let mut matching = (0..all.len()).filter(|&at| has(&all[at].platform, platform) && has(&all[at].name, name));
    match number {
        Some(number) => matching.nth(number),
        None => matching.min_by_key(|&at| !all[at].is_gpu),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefers_a_gpu_unless_told_otherwise() {
        let all = [("Portable", "epyc", false), ("Vendor", "Card A", true), ("Vendor", "Card B", true)];
        let all = all.map(|(platform, name, is_gpu)| {
            let device = Device::new(std::ptr::null_mut());
            Candidate { device, platform: platform.to_owned(), name: name.to_owned(), is_gpu, is_cpu: !is_gpu }
        });
        let wishes = [
            ("", ""),
            ("port", ""),
            ("", "card b"),
            ("", "#0"),
            ("Vendor", "#1"),
            ("", "#1 Card"),
            ("", "#3"),
            ("", "#x"),
        ];
        let chosen = wishes.map(|(platform, device)| pick(&all, platform, device));
        assert_eq!(chosen, [Some(1), Some(0), Some(2), Some(0), Some(2), Some(2), None, None]);
    }
}
