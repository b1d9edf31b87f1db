//! The text of failed checks and of traces.

use crate::{
    ir::{Prim, Scalar},
    loops::{Message, MessagePart},
    value::Failure,
};

/// `values` are registers, one for each value that the message has.
pub fn render(message: &Message, values: &[u64]) -> String {
    let mut values = values.iter();
    let render = |part: &MessagePart| match *part {
        MessagePart::Text(ref text) => text.to_string(),
        MessagePart::Value(prim) => {
            let value = Scalar::from_bits(prim, values.next().copied().unwrap_or(0));
            match prim {
                Prim::Unit => "()".to_owned(),
                Prim::Bool => value.as_bool().to_string(),
                Prim::F16 | Prim::F32 => format!("{:?}", value.as_f64() as f32),
                Prim::F64 => format!("{:?}", value.as_f64()),
                _ => value.as_i64().to_string(),
            }
        }
    };
    message.parts.iter().map(render).collect()
}

pub fn value_count(message: &Message) -> usize {
    message.parts.iter().filter(|part| matches!(part, MessagePart::Value(_))).count()
}

pub fn failure_of(check: &Message, values: &[u64]) -> Failure {
    let (message, location) = (render(check, values), check.location.clone());
    if check.asserted { Failure::Assertion { message, location } } else { Failure::Invalid { message, location } }
}
