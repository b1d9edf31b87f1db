//! Uses the module that futhark-bindgen makes of plain.fut.

#[allow(warnings)]
mod plain;

fn main() {
    let context = plain::Context::new().unwrap();
    let rows = plain::ArrayF64D2::new(&context, [2, 2], [1.0, 2.0, 3.0, 4.0]).unwrap();
    let (sums, total) = context.sums(&rows).unwrap();
    assert_eq!((sums.get().unwrap(), total), (vec![3.0, 7.0], 10.0));
    let point = context.mirror(&plain::Point::new(&context, 1.0, 2.0).unwrap()).unwrap();
    assert_eq!(point.get_x().unwrap(), 2.0);
}
