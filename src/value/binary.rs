//! Futhark's binary data format: `b`, the version, the rank, the element type in four letters, a 64-bit size for each
//! dimension, and the elements. All numbers are little-endian.

use std::io::{self, Read, Write};

use super::{Array, DataError, Datum, ElementType, byte_count, ranked, scalar_bytes, scalar_from_bytes, shaped};

const VERSION: u8 = 2;

const _: () = assert!(cfg!(target_endian = "little"), "arrays are read and written as they lie in memory");

/// Whether this byte, after a `b`, is a version of the format and not more text.
pub fn is_version(byte: u8) -> bool {
    byte <= 8
}

/// Reads the value that follows a `b`, straight into its final memory.
pub fn read(input: &mut impl Read, element: ElementType, rank: usize) -> Result<Datum<'static>, DataError> {
    let (stated, shape) = read_header(input)?;
    let found = shaped(stated, &shape);
    if (stated, shape.len()) != (element, rank) {
        return Err(DataError::Binary(format!(
            "expected {}, found a binary value of type {found}",
            ranked(element, rank)
        )));
    }
    let bytes = byte_count(element.prim(), &shape);
    let mut fill = |memory: &mut [u8]| {
        input.read_exact(memory).map_err(|error| {
            truncated(
                error,
                &format!("a value of type {found} takes {} bytes, and the input ends sooner", memory.len()),
            )
        })?;
        if element == ElementType::Bool {
            memory.iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
        }
        Ok::<(), DataError>(())
    };
    if rank == 0 {
        let memory = &mut [0; 8][..bytes.unwrap_or_default()];
        fill(memory)?;
        return Ok(Datum::Scalar(scalar_from_bytes(element.prim(), memory)));
    }
    let (array, filled) = Array::filled(element.prim(), &shape, fill)
        .map_err(|failure| DataError::Binary(format!("the binary header asks for {found}: {failure}")))?;
    filled.map(|()| Datum::Array(array))
}

fn read_header(input: &mut impl Read) -> Result<(ElementType, Vec<i64>), DataError> {
    let [version, rank, name @ ..] = header_bytes::<6>(input)?;
    if version != VERSION {
        return Err(DataError::Binary(format!(
            "the binary data has version {version}, and frun reads version {VERSION}"
        )));
    }
    let element = str::from_utf8(name.trim_ascii_start()).ok().and_then(ElementType::named).ok_or_else(|| {
        DataError::Binary(format!("the binary header has the unknown element type `{}`", name.escape_ascii()))
    })?;
    let sizes = (0..rank).map(|_| match i64::from_le_bytes(header_bytes(input)?) {
        size @ 0.. => Ok(size),
        size => Err(DataError::Binary(format!("the binary header has the negative size {size}"))),
    });
    Ok((element, sizes.collect::<Result<_, _>>()?))
}

fn header_bytes<const COUNT: usize>(input: &mut impl Read) -> Result<[u8; COUNT], DataError> {
    let mut bytes = [0; COUNT];
    input.read_exact(&mut bytes).map_err(|error| truncated(error, "the input ends inside a header"))?;
    Ok(bytes)
}

fn truncated(error: io::Error, detail: &str) -> DataError {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => DataError::Binary(format!("the binary data is truncated: {detail}")),
        _ => error.into(),
    }
}

pub fn write(output: &mut impl Write, datum: &Datum<'_>, element: ElementType) -> io::Result<()> {
    let rank = u8::try_from(datum.shape().len()).map_err(io::Error::other)?;
    let mut header = vec![b'b', VERSION, rank];
    write!(header, "{:>4}", element.name())?;
    header.extend(datum.shape().iter().flat_map(|size| size.to_le_bytes()));
    output.write_all(&header)?;
    match datum {
        Datum::Scalar(scalar) => output.write_all(&scalar_bytes(*scalar).collect::<Vec<u8>>()),
        Datum::Array(array) => output.write_all(array.bytes()),
    }
}
