//! Making values and taking them apart.

use std::{io, sync::Arc};

use frun::{ElementType, ErrorKind, Options, Program, TypeKind, Value, ValueReader, f16};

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

#[test]
fn a_stored_sum_is_restored_without_its_program() {
    let program = Program::load(SAMPLER).unwrap();
    let ty = program.type_named("shape").unwrap();
    let mut stored = Vec::new();
    Value::sum(&ty, "rectangle", [2f32.into(), 3f32.into()]).unwrap().store(&mut stored).unwrap();

    let declared = Program::parse(&program.declarations()).unwrap().type_named("shape").unwrap();
    let restored = ValueReader::new(&stored[..]).restore(&declared).unwrap();
    assert_eq!((declared.kind(), restored.variant().unwrap().0), (TypeKind::Sum, "rectangle"));
    assert_eq!(shown(super::compile(Options::new()).call("area", [restored])), "6.0f32");
    assert!(shown(Value::sum(&ty, "square", [])).ends_with("its variants: `circle`, `dot`, `rectangle`"));
}

#[test]
fn setting_an_element_leaves_clones_alone() {
    let ty = Program::load(SAMPLER).unwrap().type_named("[]point").unwrap();
    let point = |x: f32| Value::record([("x", x.into()), ("y", (-x).into())]).unwrap();
    let before = Value::array(&ty, &[2], [point(1.0), point(2.0)]).unwrap();
    let mut after = before.clone();
    after.set(&[1], point(5.0)).unwrap();
    assert_eq!([shown(before.index(&[1])), shown(after.index(&[1]))], ["2.0f32\n-2.0f32", "5.0f32\n-5.0f32"]);
    assert_eq!(shown(after.index(&[2])), "InvalidValue: the index [2] is out of bounds for the shape [2]");
}

#[test]
fn a_foreign_buffer_is_never_written_and_is_given_back() {
    let buffer: Arc<[i32]> = [1, 2].into();
    // SAFETY: an `Arc` always gives the same slice.
    let foreign = || unsafe { Value::from_buffer(buffer.clone(), &[2]) }.unwrap();
    super::on_each_backend(Options::new(), |sampler| {
        assert_eq!(shown(sampler.call("bump", [foreign()])), "[2i32, 2i32]");
    });
    foreign().as_mut_slice::<i32>().unwrap()[0] = 9;
    assert_eq!((&buffer[..], Arc::strong_count(&buffer)), (&[1, 2][..], 1));
}

#[test]
fn bytes_must_be_valid_elements() {
    let bytes: &[u8] = bytemuck::cast_slice(&[1u16, 2]);
    assert_eq!(shown(Value::from_bytes(ElementType::U16, bytes, &[2])), "[1u16, 2u16]");
    assert!(shown(Value::from_bytes(ElementType::U16, &bytes[1..3], &[1])).contains("not aligned"));
    assert!(shown(Value::from_bytes(ElementType::Bool, bytes, &[4])).contains("neither 0 nor 1"));
}

#[test]
fn the_source_of_an_error_is_the_systems() {
    let error = Program::load("absent.fir").unwrap_err();
    let source = std::error::Error::source(&error).and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::NotFound));
}
