//! Making values and taking them apart.

use frun::{ElementType, ErrorKind, Program, Value, f16};

use super::{SAMPLER, shown};

#[test]
fn a_slice_is_borrowed_and_a_vector_is_moved() {
    let numbers = vec![1u16, 2, 3, 4, 5, 6];
    let address = numbers.as_ptr();
    let borrowed = Value::from_slice(&numbers, &[3, 2]).unwrap();
    assert_eq!((borrowed.as_slice().unwrap().as_ptr(), borrowed.shape()), (address, vec![3, 2]));
    assert_ne!(borrowed.into_owned().unwrap().as_slice().unwrap().as_ptr(), address);
    assert_eq!(Value::from(numbers).into_owned().unwrap().as_slice().unwrap().as_ptr(), address);
}

#[test]
fn scalars_keep_their_values() {
    assert_eq!(Value::from(-3i8).scalar::<i8>().unwrap(), -3);
    assert_eq!(Value::from(u64::MAX).scalar::<u64>().unwrap(), u64::MAX);
    assert_eq!(Value::from(f16::from_f32(1.5)).to_string(), "1.5f16");
    assert_eq!(shown(Value::from_vec(vec![true], &[])), "true");
}

#[test]
fn a_shape_must_fit_its_elements() {
    assert_eq!(shown(Value::from_slice(&[1, 2, 3], &[2, 2])), "InvalidValue: 3 elements do not make the shape [2, 2]");
    assert!(Value::from_slice::<u8>(&[], &[1 << 32, 1 << 32]).is_err());
    assert!(Value::from_slice::<u8>(&[], &[usize::MAX, 0]).is_err());
    assert_eq!(shown(Value::from_slice(&[1], &[1; 33])), "InvalidValue: the rank is 33, and the limit is 32");
    assert_eq!(shown(Value::from_slice::<f32>(&[], &[4, 0])), "empty([4][0]f32)");
}

#[test]
fn a_value_is_not_read_at_another_type() {
    assert_eq!(Value::from(1u32).scalar::<i32>().unwrap_err().message(), "expected one i32, found a value of type u32");
    assert_eq!(Value::from(vec![1i32]).scalar::<i32>().unwrap_err().kind(), ErrorKind::InvalidValue);
    assert_eq!(Value::from(vec![1i32]).as_slice::<f32>().unwrap_err().kind(), ErrorKind::InvalidValue);
}

#[test]
fn records_are_ordered_as_in_futhark() {
    let record = Value::record([("b", 2.into()), ("a", Value::tuple((0..11u8).map(Value::from)))]).unwrap();
    assert_eq!(record.to_string().replace('\n', " "), "0u8 1u8 2u8 3u8 4u8 5u8 6u8 7u8 8u8 9u8 10u8 2i32");
    assert_eq!(shown(record.field("c")).rsplit("field ").next(), Some("`c`; its fields: `a`, `b`"));
    assert_eq!(shown(Value::record([("a", 1.into()), ("a", 2.into())])), "InvalidValue: the field `a` is given twice");
}

#[test]
fn entry_points_are_listed_with_their_types() {
    let program = Program::load(SAMPLER).unwrap();
    assert_eq!(program.entries().len(), 24);
    let declared = |name| program.entry(name).unwrap().to_string();
    assert_eq!(declared("bump"), "bump (xs: *[]i32) : *[]i32");
    assert_eq!(declared("narrow"), "narrow (signed: i8) (unsigned: u8) : (i8, u8)");

    let points = program.entry("diagonal").unwrap().result();
    let fields: Vec<_> = points.fields().unwrap().map(|(name, ty)| (name, ty.element(), ty.rank())).collect();
    assert_eq!(fields, [("x", Some(ElementType::F32), 1), ("y", Some(ElementType::F32), 1)]);
    assert_eq!((points.element(), points.rank()), (None, 1));
}
