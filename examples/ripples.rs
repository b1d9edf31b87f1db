//! Rain on a pond: steps a simulation that is written in Futhark, and writes its frames as PNG files.
//!
//!     cargo run --release --example ripples -- FOLDER [FRAMES] [SIZE]

use std::{env, error::Error, fs, io::BufWriter, path::Path};

use frun::{Options, Program, Runtime, Value};

const STEPS_PER_FRAME: i32 = 6;
const FRAMES_PER_DROP: u32 = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let folder = arguments.next().ok_or("usage: ripples FOLDER [FRAMES] [SIZE]")?;
    let frames: u32 = arguments.next().map_or(Ok(120), |text| text.parse())?;
    let size: i64 = arguments.next().map_or(Ok(512), |text| text.parse())?;
    fs::create_dir_all(&folder)?;

    let program = Program::parse(include_str!("ripples.fir"))?;
    let simulation = Runtime::new(Options::new())?.compile(&program)?;

    // The state passes from call to call. Only the pictures are ever looked at.
    let mut pond = simulation.call("still", [size.into()])?;
    for frame in 0..frames {
        if frame % FRAMES_PER_DROP == 0 {
            let (x, y) = scattered(frame / FRAMES_PER_DROP);
            pond = simulation.call("splash", [pond, x.into(), y.into()])?;
        }
        pond = simulation.call("advance", [pond, STEPS_PER_FRAME.into()])?;
        let picture = simulation.call("render", [pond.clone()])?;
        write_png(&Path::new(&folder).join(format!("frame{frame:04}.png")), &picture)?;
    }
    println!("Wrote {frames} frames to {folder}.");
    Ok(())
}

/// Where a drop falls. Steps of irrational length spread the drops evenly.
fn scattered(drop: u32) -> (f32, f32) {
    let along = |step: f32| 0.1 + 0.8 * (0.5 + step * drop as f32).fract();
    (along(0.754_877_7), along(0.569_840_3))
}

fn write_png(path: &Path, picture: &Value<'_>) -> Result<(), Box<dyn Error>> {
    let [height, width, 3] = picture.shape()[..] else { return Err("the picture is not rows of RGB pixels".into()) };
    let mut encoder = png::Encoder::new(BufWriter::new(fs::File::create(path)?), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.as_slice()?)?;
    Ok(writer.finish()?)
}
