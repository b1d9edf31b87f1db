//! The text of failed checks and of traces.

use crate::{
    ir::{Prim, Scalar, Text},
    value::Failure,
};

/// What a failed check or a trace says.
#[derive(Clone, Debug)]
pub struct Message {
    pub parts: Vec<MessagePart>,
    pub location: Option<Text>,
    /// Whether it is the program's own `assert`, and not a check that frun added.
    pub asserted: bool,
}

#[derive(Clone, Debug)]
pub enum MessagePart {
    Text(Text),
    /// The next of the instruction's values.
    Value(Prim),
}

impl Message {
    /// `values` are registers, one for each value that the message has.
    pub fn render(&self, values: &[u64]) -> String {
        let mut values = values.iter();
        let render = |part: &MessagePart| match *part {
            MessagePart::Text(ref text) => text.to_string(),
            MessagePart::Value(prim) => {
                let value = Scalar::from_bits(prim, *values.next().expect("a message comes with all its values"));
                match prim {
                    Prim::Unit => "()".to_owned(),
                    Prim::Bool => value.as_bool().to_string(),
                    Prim::F16 | Prim::F32 => format!("{:?}", value.as_f64() as f32),
                    Prim::F64 => format!("{:?}", value.as_f64()),
                    _ => value.as_i64().to_string(),
                }
            }
        };
        self.parts.iter().map(render).collect()
    }

    pub fn value_count(&self) -> usize {
        self.parts.iter().filter(|part| matches!(part, MessagePart::Value(_))).count()
    }

    pub fn failure(&self, values: &[u64]) -> Failure {
        let (message, location) = (self.render(values), self.location.clone());
        if self.asserted { Failure::Assertion { message, location } } else { Failure::Invalid { message, location } }
    }
}
