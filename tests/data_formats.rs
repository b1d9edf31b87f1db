//! Futhark's text and binary data formats.

use frun::{
    ElementType::{self, *},
    ir::{Prim, Scalar},
    value::{DataError, Datum, DatumReader, binary, literal, text},
};

fn read(input: &[u8], element: ElementType, rank: usize) -> Result<Datum<'static>, DataError> {
    let mut reader = DatumReader::new(input);
    let datum = reader.read(element, rank)?;
    reader.finish().map(|()| datum)
}

fn reprinted(input: &[u8], element: ElementType, rank: usize) -> String {
    read(input, element, rank)
        .map_or_else(|error| error.to_string(), |datum| text::display(&datum, element).to_string())
}

fn header(element: &str, shape: &[i64]) -> Vec<u8> {
    let sizes = shape.iter().flat_map(|size| size.to_le_bytes());
    [b'b', 2, shape.len() as u8].into_iter().chain(format!("{element:>4}").bytes()).chain(sizes).collect()
}

#[test]
fn every_spelling_of_a_scalar_is_read() {
    for (input, element, printed) in [
        ("-128", I8, "-128i8"),
        ("+7i16", I16, "7i16"),
        ("1_000_000i32", I32, "1000000i32"),
        ("-9223372036854775808", I64, "-9223372036854775808i64"),
        ("0xFFu8", U8, "255u8"),
        ("0b1010", U16, "10u16"),
        ("0xf32", U32, "3890u32"),
        ("18446744073709551615u64", U64, "18446744073709551615u64"),
        ("-0x10", I32, "-16i32"),
        ("11", F32, "11.0f32"),
        ("11f64", F64, "11.0f64"),
        ("0.1", F16, "0.1f16"),
        ("65504", F16, "65500.0f16"),
        ("1e39", F32, "f32.inf"),
        ("-0.0", F32, "-0.0f32"),
        ("1.5E-7f32", F32, "1.5e-7f32"),
        ("1e+21", F64, "1e21f64"),
        ("1_0.2_5", F64, "10.25f64"),
        (".5", F64, "0.5f64"),
        ("0x1.8p3f32", F32, "12.0f32"),
        ("-0x.1p-1070", F64, "-5e-324f64"),
        ("0x1.00000000000008000001p0", F64, "1.0000000000000002f64"),
        ("1.00000005960464477539062500001", F32, "1.0000001f32"),
        ("f32.nan", F32, "f32.nan"),
        ("-f16.inf", F16, "-f16.inf"),
        ("f64.inf", F64, "f64.inf"),
        ("true", Bool, "true"),
        ("false-- and a comment", Bool, "false"),
    ] {
        assert_eq!(reprinted(input.as_bytes(), element, 0), printed, "{input}");
    }
}

#[test]
fn every_spelling_of_an_array_is_read() {
    for (input, rank, printed) in [
        ("[1,2 , 3i32,]", 1, "[1i32, 2i32, 3i32]"),
        ("\u{feff}-- rows\r\n[\t[1], -- first\r\n [2]\r\n]  ", 2, "[[1i32], [2i32]]"),
        ("-- old line ends\r[010]\r", 1, "[10i32]"),
        ("[]", 1, "empty([0]i32)"),
        ("[]", 2, "empty([0][0]i32)"),
        ("[[], []]", 2, "empty([2][0]i32)"),
        ("empty( [0] [3]i32 )", 2, "empty([0][3]i32)"),
        ("empty([9223372036854775807][9][0]i32)", 3, "empty([9223372036854775807][9][0]i32)"),
    ] {
        assert_eq!(reprinted(input.as_bytes(), I32, rank), printed, "{input}");
    }
}

#[test]
fn bad_text_is_refused_with_its_place() {
    for (input, element, rank, message) in [
        ("300", I8, 0, "line 1, column 1: `300` is out of range for i8"),
        ("-1", U32, 0, "line 1, column 1: `-1` is out of range for u32"),
        ("18446744073709551616", U64, 0, "line 1, column 1: `18446744073709551616` is out of range for u64"),
        ("\n 1i64", I32, 0, "line 2, column 2: expected a value of type i32, but `1i64` has type i64"),
        ("true", I32, 0, "line 1, column 1: expected a value of type i32, but `true` has type bool"),
        ("1.5", I32, 0, "line 1, column 1: expected a value of type i32, found `1.5`"),
        ("1-2", I32, 0, "line 1, column 1: expected a value of type i32, found `1-2`"),
        ("+-2", F32, 0, "line 1, column 1: expected a value of type f32, found `+-2`"),
        ("banana", I32, 0, "line 1, column 1: expected a value of type i32, found `banana`"),
        ("[1]", I32, 0, "line 1, column 1: expected one i32, found an array"),
        ("1", I32, 1, "line 1, column 1: expected an array of type []i32, found `1`"),
        ("[1 2]", I32, 1, "line 1, column 4: expected `,` or `]`, found `2`"),
        ("[1,,]", I32, 1, "line 1, column 4: expected a value of type i32, found `,`"),
        ("[1", I32, 1, "line 1, column 3: expected `,` or `]`, found the end of the input"),
        ("[[1]]", I32, 1, "line 1, column 2: expected an array of type []i32, of rank 1, but it has more"),
        ("[1]", I32, 2, "line 1, column 2: expected an array of type [][]i32, of rank 2, but it has only 1 at `1`"),
        ("[[1], []]", I32, 2, "line 1, column 8: the array is ragged: this row has length 0, the first 1"),
        ("empty([1]i32)", I32, 1, "line 1, column 10: an array of type [1]i32 is not empty"),
        ("empty([0]u8)", I32, 1, "line 1, column 10: expected an array of type []i32, found [0]u8"),
        ("empty([-1][0]i32)", I32, 2, "line 1, column 8: expected a size, found `-1`"),
        ("1 2", I32, 0, "line 1, column 3: expected the end of the input, found `2`"),
        ("-- nothing", I32, 0, "the input ends before this value"),
    ] {
        assert_eq!(reprinted(input.as_bytes(), element, rank), message, "{input}");
    }
}

#[test]
fn floats_read_back_exactly() {
    let spread = (0..20_000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let halves = (0..=0xffff).step_by(7).map(|bits| (F16, Scalar::from_bits(Prim::F16, bits)));
    let wider =
        spread.flat_map(|n| [(F32, Scalar::from_bits(Prim::F32, n >> 32)), (F64, Scalar::from_bits(Prim::F64, n))]);
    for (element, scalar) in halves.chain(wider).filter(|(_, scalar)| !scalar.as_f64().is_nan()) {
        let printed = literal::display(scalar, element).to_string();
        assert!(printed.contains(['.', 'e']), "{printed}");
        assert_eq!(literal::parse(&printed, element), Ok(scalar), "{printed}");
    }
}

#[test]
fn every_type_survives_the_binary_format() {
    for element in [I8, I16, I32, I64, U8, U16, U32, U64, F16, F32, F64, Bool] {
        let (a, b) = if element == Bool { ("true", "false") } else { ("1", "100") };
        for (input, rank) in [(a.to_owned(), 0), (format!("[[{a}, {b}], [{b}, {b}]]"), 2), ("[[]]".to_owned(), 2)] {
            let (datum, mut bytes) = (read(input.as_bytes(), element, rank).unwrap(), Vec::new());
            binary::write(&mut bytes, &datum, element).unwrap();
            assert!(bytes.starts_with(&header(element.name(), datum.shape())));
            assert_eq!(reprinted(&bytes, element, rank), reprinted(input.as_bytes(), element, rank));
        }
    }
}

#[test]
fn text_and_binary_values_mix() {
    let input = [b"1 ", &header("u8", &[2])[..], b"\n-", &header("bool", &[1])[..], b"\x07", b"-- end\n2"].concat();
    let mut reader = DatumReader::new(&input[..]);
    let printed = [(I32, 0), (U8, 1), (Bool, 1), (I32, 0)]
        .map(|(element, rank)| text::display(&reader.read(element, rank).unwrap(), element).to_string());
    assert_eq!(printed, ["1i32", "[10u8, 45u8]", "[true]", "2i32"]);
}

#[test]
fn arrays_start_on_a_cache_line() {
    for length in [1, 100, 3 << 20] {
        let input = [header("u8", &[length]), vec![9; length as usize]].concat();
        let Datum::Array(array) = read(&input, U8, 1).unwrap() else { panic!("not an array") };
        assert_eq!((array.bytes().as_ptr().addr() % 64, array.bytes()), (0, &input[15..]));
    }
}

#[test]
fn bad_binary_data_is_refused() {
    for (input, rank, words) in [
        (b"b\x02\x01 i".to_vec(), 1, "truncated: the input ends inside a header"),
        (header("i32", &[2]), 1, "truncated: a value of type [2]i32 takes 8 bytes"),
        (header("i32", &[1 << 28]), 1, "truncated: a value of type [268435456]i32"),
        (header("i32", &[1 << 50]), 1, "cannot allocate 4503599627370496 bytes"),
        (header("i32", &[1 << 40, 1 << 40]), 2, "the size of an array overflows"),
        (header("i32", &[-1]), 1, "negative size -1"),
        (header("f32", &[0]), 1, "expected []i32, found a binary value of type [0]f32"),
        (header("i32", &[0, 0]), 1, "expected []i32, found a binary value of type [0][0]i32"),
        (header("i128", &[]), 0, "unknown element type `i128`"),
        (b"b\x01\x00 i32".to_vec(), 0, "version 1"),
        ([header("i32", &[0]), header("i32", &[0])].concat(), 1, "expected the end of the input, found a binary value"),
    ] {
        let message = reprinted(&input, I32, rank);
        assert!(message.contains(words), "{message}");
    }
}
