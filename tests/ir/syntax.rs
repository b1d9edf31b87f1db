//! Reading and writing the text.

use frun::ir::{self, Exp, MessagePart, Prim, Scalar};

use super::{accept, function_around, load, reject, reject_statements as refuse};

fn first_exp(statement: &str) -> Exp {
    accept(&function_around(statement)).functions[0].body.stms[0].exp.clone()
}

#[test]
fn the_benchmarks_survive_printing() {
    let sources = crate::programs::benchmarks::sources();
    assert!(!sources.is_empty());
    for source in sources {
        accept(&source.text);
    }
}

#[test]
fn line_ends_marks_tabs_and_comments_change_nothing() {
    let clean = "fun f (d<{(+) n\n   1}>_1 : i64) : {i64} = {\n  \"a.fut:1:2-3\"\n  let {y_2 : i64} = d<{(+) n\n 1}>_1\n  in {y_2}\n}\n";
    let untidy = format!("\u{feff}-- a comment\n{}", clean.replace("  ", "\t").replace('\n', " \r\n").trim_end());
    assert_eq!(accept(&untidy).to_string(), accept(clean).to_string());
}

#[test]
fn odd_names_are_kept() {
    for name in [r#"d<{(+) (k "}> \"q") n}>_5412"#, "0_5457", "+^_6827", "d₀_1", "**_lhs_7", "-_rhs_8", "x'_9", "a_1_2"]
    {
        let text = format!(
            "fun builtin/f ({name} : *[1i64]i64) : {{}} = {{ let {{}} = apply builtin/f(*{name}) : {{}} in {{}} }}"
        );
        let program = accept(&text);
        assert_eq!(program.names.show(program.functions[0].params[0].name), name);
    }
}

#[test]
fn a_spelling_that_is_bound_again_gets_a_new_tag() {
    let text =
        "fun f (x_1 : i32) : {i32} = { let {x_1 : i32} = add32(x_1, x_1) in {x_1} } fun g (x_1 : i32) : {} = { {} }";
    let printed = accept(text).to_string();
    assert!(printed.contains("let {x_2 : i32} =\n    add32(x_1, x_1)\n  in {x_2}"), "{printed}");
    assert!(printed.contains("g (x_1 : i32)"), "{printed}");
}

#[test]
fn constants_keep_their_bits() {
    for (text, value) in [
        ("-128i8", Scalar::int(Prim::I8, -128)),
        ("255i8", Scalar::int(Prim::I8, -1)),
        ("-9223372036854775808i64", Scalar::int(Prim::I64, i64::MIN)),
        ("9.9975586e-2f16", Scalar::from_bits(Prim::F16, 0x2e66)),
        ("1.0000000596046447753906251f32", Scalar::from_bits(Prim::F32, 0x3f80_0001)),
        ("-0.0f32", Scalar::from_bits(Prim::F32, 1 << 31)),
        ("5.0e-324f64", Scalar::from_bits(Prim::F64, 1)),
        ("-f64.inf", Scalar::float(Prim::F64, f64::NEG_INFINITY)),
        ("f16.nan", Scalar::float(Prim::F16, f64::NAN)),
        ("()", Scalar::UNIT),
    ] {
        let printed = accept(&function_around(&format!("let {{c_9 : {}}} = {text}", value.ty()))).to_string();
        let exp = &accept(&printed).functions[0].body.stms[0].exp;
        assert!(matches!(exp, Exp::Operand(found) if *found == value.into()), "{text} gave {exp:?}");
    }
    refuse("let {c_9 : i8} = 256i8", "`256` is not a value of type i8");
    refuse("let {c_9 : i8} = 1", "the number `1` needs a type after it");
}

#[test]
fn messages_have_escapes_and_locations_do_not() {
    let statement = r#""a "b"\c.fut:1:2-3" let {c_9 : unit} = assert(b_4, {"d\8321\&2 \"q\"\n\SOH\DEL\\"})"#;
    let printed = accept(&function_around(statement)).to_string();
    let stm = &accept(&printed).functions[0].body.stms[0];
    assert_eq!(stm.aux.location.as_deref(), Some(r#"a "b"\c.fut:1:2-3"#));
    let Exp::Assert(_, message) = &stm.exp else { panic!("{stm:?}") };
    assert!(matches!(&message[..], [MessagePart::Text(text)] if &**text == "d₁2 \"q\"\n\x01\x7f\\"), "{message:?}");
    refuse(r#"let {c_9 : unit} = assert(b_4, {"\q"})"#, "this string has an invalid escape");
}

#[test]
fn rare_forms_are_printed_as_they_were_read() {
    let types = r#"types {
  type "t" = sum {
    [i8, u32, []f32]
    #a (u32, [1]) ([]f32, [2])
    #b
  }
  type "[]t" = array 1d "t" {
    []i8
    []u32
    [][]f32
  }
  type "[][f "]"]u" = record_array 2d "u" {
    0: [][]i32
  }
  type "u" = opaque {
    i32
  }
}"#;
    let entry = r#"entry("e", {_: opaque "u"}, *u32, "Two\nlines.")"#;
    let statements = [
        "cmp_size(a, threshold(32, b !c)) <= 1i64",
        "match <fallback> {x_1, true}\n    case {_, false} -> {true}\n    default -> {#{c_2} false}\n    : {bool}",
        "#[one(two(3), four)]\n    true",
    ];
    let body: String = statements.iter().map(|exp| format!("let {{b_3 : bool}} = {exp}\n")).collect();
    let text = format!("{types} {entry} f (x_1 : i32) : {{i32}} = {{ let {{c_2 : unit}} = () {body} in {{x_1}} }}");
    let printed = accept(&text).to_string();
    for part in statements.iter().chain([&types, &entry]) {
        assert!(printed.contains(part), "{part} is not in {printed}");
    }
    assert!(matches!(first_exp("let {r_9 : [m_2]i32} = coerce(xs_5, [m_2])"), Exp::Reshape(_)));
    assert!(matches!(first_exp("let {r_9 : f32} = apply <unsafe> sqrt32(1.0f32) : {f32}"), Exp::Prim(..)));
}

#[test]
fn wrong_annotations_are_errors() {
    for statement in [
        "let {r_9 : i32} = if b_4 then {x_3} else {x_3} : {i64}",
        "let {r_9 : f32} = apply sqrt32(1.0f32) : {f64}",
        r"let {r_9 : [n_1]i32} = map(n_1, {}, \ {} : {i64} -> {x_3})",
        "let {r_9 : [n_1]i32} = segmap() (i_10 < n_1) (~flat_11) : {i64} { return {returns x_3} }",
        "let {r_9 : [1i64]i32} = gpu : {i64} { {x_3} }",
        "let {r_9 : [n_1]i32} = scratch(i32, m_2)",
        "let {r_9 : [1i64]i32} = [x_3] : []i64",
        "let {r_9 : [n_1]i32} = reshape(xs_5, (0::1=>[m_2]; [m_2]))",
        "let {r_9 : unit} = assert(b_4, {x_3 : i64})",
    ] {
        refuse(statement, "the annotation says");
    }
    refuse("let {r_9 : [m_2]i32} = reshape(xs_5, (0::1=>[n_1]; [m_2]))", "the splices give [n_1]i32, not [m_2]i32");
    refuse("let {r_9 : [m_2]i32} = reshape(xs_5, (1::1=>[m_2]; [m_2]))", "the splice reaches past the 1 dimensions");
    refuse("let {r_9 : [m_2]i32} = concat@0(n_1, xs_5)", "the total size is given as n_1, but the pattern has m_2");
    refuse("let {r_9 : [n_1]i32} = iota64(n_1, 0i32, 1i32)", "`iota64` cannot start from a value of type i32");
    reject("fun f () : {[?1]i32} = { {} }", "there is no result for the size `?1` to refer to");
}

#[test]
fn other_kinds_of_text_name_their_fix() {
    for source in [
        "def main (x: i32) = x",
        "-- ==\nentry main x = x + 1i32",
        "let main = 1",
        "#[inline] def f = 1",
        "import \"a\"",
    ] {
        reject(source, "this is Futhark source, not IR: convert it with `futhark dev --standard");
    }
    for parameter in ["m_1 : mem@device", "m_1 : mem", "xs_1 : [1i64]i32 @ m_2 -> {}"] {
        reject(&format!("fun f ({parameter}) : {{}} = {{ {{}} }}"), "`futhark dev --gpu` in place of `--gpu-mem`");
    }
    refuse("let {} = vjp({}, {}, nilFn)", "`vjp` has not been expanded");
    reject(" \n", "the text is empty");
}

#[test]
fn limits_are_refused() {
    let nest = |depth: usize| {
        function_around(&("let {} = if b_4 then { ".repeat(depth) + &" in {} } else {} : {}".repeat(depth)))
    };
    accept(&nest(ir::MAX_NESTING - 1));
    reject(&nest(100_000), "this nests deeper than the limit of 500 levels");
    reject(&format!("#[{}", "a(".repeat(100_000)), "this nests deeper than the limit of 500 levels");
    let rank = |rank: usize| format!("fun f (xs_1 : {}i32) : {{}} = {{ {{}} }}", "[1i64]".repeat(rank));
    accept(&rank(ir::MAX_RANK));
    reject(&rank(ir::MAX_RANK + 1), "there are more dimensions than the limit of 32");
    // Zeroed memory that nothing touches costs nothing.
    reject(str::from_utf8(&vec![0; ir::MAX_TEXT_BYTES + 1]).unwrap(), "the text is longer than the limit");
}

#[test]
fn an_error_shows_its_place() {
    let text = "fun f (d₀_1 : i32) : {i32} = {\r\n\tlet {y_2 : i32} = add32(d₀_1, z_3)\r\n in {y_2} }";
    let expected = "a.fir:2:32: `z_3` is not in scope\n  |\n2 |  let {y_2 : i32} = add32(d₀_1, z_3)\n  |                                ^";
    assert_eq!(load(text).unwrap_err().render("a.fir", text), expected);
    let mistyped = text.replace("z_3", "1i64");
    assert_eq!(load(&mistyped).unwrap_err().position(&mistyped), Some((2, 2)));
    for (end, _) in text.char_indices().skip(1) {
        assert!(load(&text[..end]).unwrap_err().render("a.fir", &text[..end]).starts_with("a.fir:"));
    }
}

#[test]
fn an_excerpt_of_a_long_line_is_short_whatever_its_characters() {
    for filler in ["x", "₀", "漢", " ", "\u{1b}", "e\u{301}", "\u{202e}", "😀 a"] {
        let text = format!("{}!{}", filler.repeat(300), filler.repeat(300));
        for (offset, _) in text.char_indices().step_by(7).chain([(text.len(), ' ')]) {
            let shown = ir::Diagnostic::new("wrong", Some(offset as u32)).render("a.fir", &text);
            assert!(shown.ends_with('^') && !shown.contains('\u{1b}'), "{shown}");
            assert!(shown.lines().all(|line| line.chars().count() < 300), "{shown}");
        }
    }
}
