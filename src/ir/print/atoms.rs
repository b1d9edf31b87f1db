//! The text of constants, operands, types, strings and attributes, which messages use too.

use super::*;

pub(super) fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for (position, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if position == 0 { "" } else { ", " });
    }
    text
}

/// In quotes, with Haskell's escapes.
pub(super) fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                '\n' => f.write_str("\\n")?,
                ' '..='~' => f.write_char(c)?,
                _ if chars.peek().is_some_and(char::is_ascii_digit) => write!(f, "\\{}\\&", u32::from(c))?,
                _ => write!(f, "\\{}", u32::from(c))?,
            }
        }
        f.write_char('"')
    })
}

pub(super) fn constant(value: Scalar) -> impl Display {
    fmt::from_fn(move |f| match value.ty() {
        Prim::Unit => f.write_str("()"),
        Prim::Bool => write!(f, "{}", value.as_bool()),
        ty if ty.is_int() => write!(f, "{}{ty}", value.as_i64()),
        ty => match value.as_f64() {
            nan if nan.is_nan() => write!(f, "{ty}.nan"),
            f64::INFINITY => write!(f, "{ty}.inf"),
            f64::NEG_INFINITY => write!(f, "-{ty}.inf"),
            finite if ty == Prim::F64 => write!(f, "{finite:?}{ty}"),
            finite => write!(f, "{:?}{ty}", finite as f32),
        },
    })
}

impl Display for Attr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Attr::Name(name) => f.write_str(name),
            Attr::Int(value) => write!(f, "{value}"),
            Attr::Call(name, args) => write!(f, "{name}({})", with_stack(|| commas(args))),
        }
    }
}

/// The position that `?` refers to, for each name that is written so.
type Existentials = FxHashMap<Name, usize>;

impl Names {
    /// A name or a constant, as the text writes it.
    pub fn show(&self, operand: impl Into<Operand>) -> String {
        match operand.into() {
            Operand::Var(name) => self.spelling(name).to_string(),
            Operand::Const(value) => constant(value).to_string(),
        }
    }

    /// `[n_1][3i64]`
    pub fn show_shape(&self, shape: &[Operand]) -> String {
        self.shape_text(shape, &Existentials::default())
    }

    pub fn show_type(&self, ty: &Type) -> String {
        self.type_text(ty, &Existentials::default())
    }

    /// `{i64, [n_1]f32}`
    pub fn show_types(&self, types: &[Type]) -> String {
        self.show_results(types, &[], &[])
    }

    /// The types, with a size that is one of `results` written `?n`, and the uniqueness and aliases of any `returns`.
    pub(super) fn show_results(&self, types: &[Type], results: &[Name], returns: &[Return]) -> String {
        let existentials: Existentials = results.iter().copied().zip(0..).collect();
        let result = |(position, ty): (usize, &Type)| {
            let ty = self.type_text(ty, &existentials);
            match returns.get(position) {
                None => ty,
                Some(Return { unique, param_aliases: params, result_aliases: results, .. }) => {
                    let aliased = !params.is_empty() || !results.is_empty();
                    format!(
                        "{}{ty}{}",
                        star(*unique),
                        if aliased { format!("#({params:?}, {results:?})") } else { String::new() }
                    )
                }
            }
        };
        format!("{{{}}}", commas(types.iter().enumerate().map(result)))
    }

    fn shape_text(&self, shape: &[Operand], existentials: &Existentials) -> String {
        let size = |&size: &Operand| match size.var().and_then(|name| existentials.get(&name)) {
            Some(position) => format!("[?{position}]"),
            None => format!("[{}]", self.show(size)),
        };
        shape.iter().map(size).collect()
    }

    fn type_text(&self, ty: &Type, existentials: &Existentials) -> String {
        match ty {
            Type::Acc(acc) => {
                let elements = commas(acc.elements.iter().map(|element| self.type_text(element, existentials)));
                format!(
                    "acc({}, {}, {{{elements}}})",
                    self.show(acc.token),
                    self.shape_text(&acc.index_space, existentials)
                )
            }
            _ => self.shape_text(ty.shape(), existentials) + ty.prim().name(),
        }
    }
}
