//! The Rust types of scalars and array elements.

use std::sync::Arc;

use half::f16;

use crate::value::{ElementType, Memory};

/// A Rust type that stands for a Futhark scalar type: the integers up to 64 bits, [`f16`](half::f16), `f32`, `f64` and
/// `bool`.
///
/// ```
/// use frun::Element;
///
/// assert_eq!((u16::TYPE.name(), u16::TYPE.size()), ("u16", 2));
/// ```
pub trait Element: Copy + Send + Sync + 'static + sealed::Sealed {
    /// The Futhark type.
    const TYPE: ElementType;
}

pub(super) mod sealed {
    use super::*;

    pub trait Sealed: bytemuck::NoUninit + bytemuck::CheckedBitPattern + Send + Sync {
        #[doc(hidden)]
        fn into_memory(elements: Vec<Self>) -> Arc<dyn Memory>;
    }
}

macro_rules! numbers {
    ($($number:ty => $element:ident),*) => {$(
        impl Element for $number {
            const TYPE: ElementType = ElementType::$element;
        }

        impl sealed::Sealed for $number {
            fn into_memory(elements: Vec<Self>) -> Arc<dyn Memory> {
                Arc::new(elements)
            }
        }
    )*};
}

numbers!(i8 => I8, i16 => I16, i32 => I32, i64 => I64, u8 => U8, u16 => U16, u32 => U32, u64 => U64);
numbers!(f16 => F16, f32 => F32, f64 => F64);

impl Element for bool {
    const TYPE: ElementType = ElementType::Bool;
}

impl sealed::Sealed for bool {
    fn into_memory(elements: Vec<bool>) -> Arc<dyn Memory> {
        Arc::new(elements.into_iter().map(u8::from).collect::<Vec<u8>>())
    }
}
