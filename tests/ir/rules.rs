//! For each rule of the checker, a program that breaks it.

use frun::ir::{self, Exp, Representation, SegKind, SoacKind, Type};

use super::{accept, function_around, reject, reject_statements as refuse};

const ADD: &str = r"\ {p_20 : i32, q_21 : i32} : {i32} -> let {s_22 : i32} = add32(p_20, q_21) in {s_22}";
const SAME: &str = r"\ {e_23 : i32} : {i32} -> {e_23}";
const ACC: &str = "acc(t_30, [n_1], {i32})";

/// A `with_acc` on `own_6`, whose lambda has these statements and then returns `result`.
fn accumulating(statements: &str, result: &str) -> String {
    format!(
        r"let {{r_9 : [n_1]i32}} = with_acc({{([n_1], {{own_6}})}},
          \ {{t_30 : unit, a_31 : {ACC}}} : {{{ACC}}} -> {statements} in {{{result}}})"
    )
}

/// A `segmap` at this level, with these statements in it.
fn kernel(level: &str, statements: &str) -> String {
    format!("let {{}} = segmap({level}) (i_40 < n_1) (~flat_41) : {{}} {{ {statements} return {{}} }}")
}

/// For the rules that only a pass can break, since the parser would not build such a tree.
#[track_caller]
fn refuse_changed(statements: &str, change: impl FnOnce(&mut Vec<ir::Stm>, &mut ir::Names), message: &str) {
    let mut program = accept(&function_around(statements));
    change(&mut program.functions[0].body.stms, &mut program.names);
    let error = ir::check(&program).expect_err(statements);
    assert!(error.message.contains(message), "{}", error.message);
}

#[test]
fn scope() {
    let two = "let {k_8 : i64} = n_1 let {r_9 : [k_8]i32} = scratch(i32, k_8) let {j_10 : i64} = k_8";
    refuse("let {r_9 : i32} = r_9", "`r_9` is not in scope");
    refuse("let {r_9 : i32, r_9 : i32} = x_3", "`r_9` is bound twice in one list");
    refuse(
        "let {r_9 : i32} = if b_4 then { let {y_8 : i32} = x_3 in {y_8} } else {y_8} : {i32}",
        "`y_8` is not in scope",
    );
    refuse_changed(two, |stms, _| stms.push(stms[0].clone()), "`k_8` is bound twice");
    refuse_changed(two, |stms, _| stms.swap(0, 1), "the type of `r_9` mentions `k_8`, which is not in scope");
    refuse_changed(two, |stms, _| stms.swap(0, 2), "`k_8` is not in scope");
    refuse_changed(
        two,
        |stms, _| stms.push(ir::Stm::new(stms[0].pattern.clone(), Exp::Operand(1.into()))),
        "`k_8` is bound twice (in `f`, where `k_8` is bound)",
    );
}

#[test]
fn types_are_well_formed() {
    reject("fun f (n_1 : i32, xs_2 : [n_1]i32) : {} = { {} }", "the sizes in the type of `xs_2` must have type i64");
    let blank = "let {r_9 : [n_1]i32} = scratch(i32, n_1)";
    let retype = |rank| {
        move |stms: &mut Vec<ir::Stm>, names: &mut ir::Names| {
            *names.ty_mut(stms[0].pattern[0]) = Type::Array(ir::Prim::I32, vec![1.into(); rank].into());
        }
    };
    refuse_changed(blank, retype(ir::MAX_RANK + 1), "`r_9` has more dimensions than the limit of 32");
    refuse_changed(blank, retype(0), "the pattern must be {i32}");
    accept(&function_around("let {r_9 : i32} = #{b_4} x_3"));
    let nest = |stms: &mut Vec<ir::Stm>, _: &mut ir::Names| {
        for _ in 0..ir::MAX_NESTING {
            let inner = ir::Body::new(std::mem::take(stms), Vec::new());
            let choice = ir::Match::if_else(true.into(), inner, ir::Body::default());
            stms.push(ir::Stm::new(Vec::new(), Exp::Match(Box::new(choice))));
        }
    };
    refuse_changed(blank, nest, "nests deeper than the limit of 500 levels");
}

#[test]
fn scalar_operations() {
    refuse("let {r_9 : i64} = x_3", "the pattern must be {i32}, not {i64}");
    refuse("let {r_8 : i32, r_9 : i32} = x_3", "the pattern has 2 names, but the expression has one result");
    refuse("let {r_9 : i32} = add32(x_3, n_1)", "the operand must have type i32, but `n_1` has type i64");
    refuse("let {r_9 : i32} = add32(x_3)", "`add32` takes 2 operands, not 1");
    refuse("let {r_9 : f32} = sext i32 x_3 to f32", "there is no `sext` from i32 to f32");
    refuse(r#"let {r_9 : unit} = assert(x_3, {"no"})"#, "the condition must have type bool");
    refuse("let {r_9 : unit} = assert(b_4, {xs_5 : [n_1]i32})", "`xs_5` must be a scalar, but has type [n_1]i32");
    refuse("let {r_9 : i64} = user_param(p, x_3)", "a parameter's default must have type i64");
    refuse("let {r_9 : bool} = cmp_size(p, threshold(def, )) <= x_3", "a size must have type i64");
}

#[test]
fn array_operations() {
    refuse("let {r_9 : [2i64]i32} = [x_3, n_1] : []i32", "an element must have type i32, but `n_1` has type i64");
    refuse("let {r_9 : [n_1]f32} = iota32(n_1, 0.0f32, 1.0f32)", "`0.0f32` must be an integer");
    refuse("let {r_9 : [n_1]i32} = iota32(n_1, 0i32, 1i64)", "the step must have type i32");
    refuse("let {r_9 : [m_2]i32} = replicate([n_1], x_3)", "the pattern must be {[n_1]i32}, not {[m_2]i32}");
    accept(&function_around("let {r_9 : i32} = scratch(i32)"));
    refuse_changed("let {r_9 : i32} = x_3", |stms, _| stms[0].exp = Exp::Scratch, "`scratch` gives an array, not i32");
    refuse("let {r_9 : [m_2]i32} = concat@1(m_2, xs_5)", "[m_2]i32 has no dimension 1");
    refuse("let {r_9 : [m_2]i32} = concat@0(m_2,)", "`concat` needs an array");
    refuse("let {r_9 : [m_2][n_1]i32} = concat@0(m_2, grid_7)", "a part must have type [n_1][n_1]i32");
    refuse("let {r_9 : [n_1][n_1]i32} = rearrange(grid_7, (0, 0))", "[0, 0] is not a permutation of the 2 dimensions");
    refuse("let {r_9 : [n_1]i32} = manifest(xs_5, (0, 1))", "[0, 1] is not a permutation of the 1 dimensions");
    refuse("let {r_9 : [1i64]i32} = reshape(x_3, [1i64])", "`x_3` must be an array, but has type i32");
    refuse("let {r_9 : i32} = grid_7[0i64]", "`grid_7` has 2 dimensions, but the slice has 1");
    refuse("let {r_9 : i32} = xs_5[x_3]", "an index must have type i64, but `x_3` has type i32");
    refuse("let {r_9 : i32} = xs_5[0i64; ]", "a flat slice needs a dimension");
    refuse("let {r_9 : [n_1]i32} = own_6 with [0i64] = n_1", "the new value must have type i32");
    refuse("let {r_9 : [n_1]i32} = own_6 with [0i64; m_2 : 1i64] = xs_5", "the new value must have type [m_2]i32");
}

#[test]
fn matches_and_loops() {
    refuse("let {} = if x_3 then {} else {} : {}", "the scrutinee must have type bool, but `x_3` has type i32");
    refuse("let {} = match {xs_5} default -> {} : {}", "`xs_5` must be a scalar");
    refuse("let {} = match {x_3} case {1i32, _} -> {} default -> {} : {}", "a case has 2 values, but there are 1");
    refuse(
        "let {r_9 : i32} = if b_4 then {x_3} else {n_1} : {i32}",
        "the results of a branch must be {i32}, not {i64}",
    );
    refuse(
        "let {k_8 : i64, r_9 : [k_8]i32} = if b_4 then {n_1, xs_5} else {m_2, xs_5} : {i64, [?0]i32}",
        "the results of a branch must be {i64, [m_2]i32}, not {i64, [n_1]i32}",
    );
    let looping = |initial: &str, form: &str, result: &str| {
        format!("let {{r_9 : i32}} = loop {{y_8 : i32}} = {{{initial}}} {form} do {{ {{{result}}} }}")
    };
    refuse(&looping("", "for i_10:i64 < n_1", "y_8"), "the initial values must be {i32}, not {}");
    refuse(&looping("x_3", "for i_10:i64 < n_1", "i_10"), "the results of the loop's body must be {i32}, not {i64}");
    refuse(&looping("x_3", "for i_10:i32 < n_1", "y_8"), "the bound must have type i32");
    refuse(&looping("x_3", "for i_10:bool < b_4", "y_8"), "`b_4` must be an integer");
    refuse(&looping("x_3", "while n_1", "y_8"), "the condition `n_1` must have type bool");
    refuse(&looping("x_3", "while b_4", ""), "the results of the loop's body must be {i32}, not {}");
    let hoist = |stms: &mut Vec<ir::Stm>, _: &mut ir::Names| {
        let Exp::Loop(looping) = &mut stms[0].exp else { unreachable!() };
        looping.form = ir::LoopForm::While(looping.initial[1].var().unwrap());
    };
    refuse_changed(&looping("x_3", "while b_4", "y_8"), hoist, "the condition `b_4` must be a parameter of the loop");
}

#[test]
fn a_constant_calls_no_function_that_uses_a_later_one() {
    let (call, table) = ("let {early_1 : i64} = apply outer() : {i64}\n", "let {table_2 : i64} = 7i64\n");
    let functions = "fun outer () : {i64} = { let {x_3 : i64} = apply inner() : {i64} in {x_3} }
        fun inner () : {i64} = { {table_2} }";
    accept(&[table, call, functions].concat());
    reject(&[call, table, functions].concat(), "`inner`, which uses the constant `table_2` before it is defined");
    reject(&[call, &functions.replace("table_2", "early_1")].concat(), "uses the constant `early_1` before");
}

#[test]
fn functions_and_calls() {
    let callee = "fun g (k_1 : i64, ys_2 : *[k_1]i32, zs_3 : [k_1]i32) : {[k_1]i32#([2], [])} = { {zs_3} }\n";
    let call = |statements: &str, message| reject(&(callee.to_owned() + &function_around(statements)), message);
    refuse("let {} = apply g() : {}", "there is no function `g`");
    call("let {} = apply g(m_2, own_6, xs_5) : {}", "the arguments must be {i64, [m_2]i32, [m_2]i32}");
    call("let {r_9 : [m_2]i32} = apply g(n_1, *own_6, xs_5) : {[m_2]i32}", "the pattern must be {[n_1]i32}");
    call("let {r_9 : [n_1]i32} = apply g(n_1, *own_6, own_6) : {[n_1]i32}", "`own_6` is used after it was consumed");
    call(
        "let {r_8 : [n_1]i32} = apply g(n_1, *own_6, xs_5) : {[n_1]i32} let {r_9 : [n_1]i32} = r_8 with [0i64] = x_3",
        "`r_8` cannot be consumed: it may share memory with `xs_5`",
    );
    reject(&callee.repeat(2), "the function `g` is defined twice");
    reject(&callee.replace("fun g", "fun sqrt32"), "`sqrt32` is the name of a built-in function");
    reject(
        &callee.replace("#([2], [])", ""),
        "may share memory with the parameter `zs_3`, but its type does not say so",
    );
    reject(&callee.replace("[2]", "[3]"), "a result is said to alias a parameter or a result that does not exist");
    reject(
        &callee.replace("{[k_1]", "{*[k_1]"),
        "a result marked `*` counts as consumed, and `zs_3` cannot be consumed",
    );
    reject(&callee.replace("{zs_3}", "{k_1}"), "the results of the function must be {[k_1]i32}, not {i64}");
}

#[test]
fn functions_that_take_accumulators() {
    let function = |name: &str, calls: &[&str]| {
        let calls: String = calls.iter().map(|callee| format!("let {{}} = apply {callee} : {{}} ")).collect();
        format!("fun {name} (t_1 : unit, a_2 : acc(t_1, [1i64], {{i32}})) : {{}} = {{ {calls} in {{}} }}\n")
    };
    let leaf = function("f0", &[]);
    reject(&function("g", &["g(t_1, a_2)"]), "recursive or comes after a call of it, cannot take an accumulator");
    reject(&(leaf.clone() + &function("g", &["f0(a_2, t_1)"])), "do not have the types of the parameters of `f0`");
    let chain = |length: usize, calls: usize| {
        let link = |i| function(&format!("f{i}"), &vec![&*format!("f{}(t_1, a_2)", i - 1); calls]);
        leaf.clone() + &(1..length).map(link).collect::<String>()
    };
    reject(&chain(600, 1), "goes beyond the limit of 500 levels");
    reject(&chain(4, 1100), "or 1048576 statements");
}

#[test]
fn consumption() {
    let update = "let {u_8 : [n_1]i32} = own_6 with [0i64] = x_3";
    let read = "let {r_9 : i32} = own_6[0i64]";
    refuse(&format!("{update} {read}"), "`own_6` is used after it was consumed");
    refuse(&update.replace("own_6", "xs_5"), "`xs_5` cannot be consumed: it is a parameter without `*`");
    refuse(
        &format!("let {{v_10 : [n_1]i32}} = own_6[0i64 :+ n_1 * 1i64] {update} let {{r_9 : i32}} = v_10[0i64]"),
        "`v_10` is used after `own_6`, with which it may share memory, was consumed",
    );
    refuse(
        "let {v_10 : [m_2]i32} = grid_7[0i64, 0i64 :+ m_2 * 1i64]
         let {u_8 : [n_1][m_2]i32} = grid_7 with [1i64, 0i64 :+ m_2 * 1i64] = v_10",
        "`v_10` is used after `grid_7`",
    );
    let in_branch =
        format!("let {{c_10 : [n_1]i32}} = if b_4 then {{ {update} in {{u_8}} }} else {{own_6}} : {{[n_1]i32}}");
    refuse(&format!("{in_branch} {read}"), "`own_6` is used after it was consumed");
    accept(&function_around(&format!("{in_branch} let {{r_9 : [n_1]i32}} = c_10 with [0i64] = x_3")));
    refuse(
        &format!(
            "let {{c_10 : [n_1]i32}} = if b_4 then {{xs_5}} else {{own_6}} : {{[n_1]i32}} {update} let {{r_9 : i32}} = c_10[0i64]"
        ),
        "`c_10` is used after `own_6`",
    );
    reject(
        "let {c_1 : [1i64]i32} = [1i32] : []i32 fun f () : {} = { let {u_2 : [1i64]i32} = c_1 with [0i64] = 2i32 in {} }",
        "`c_1` cannot be consumed",
    );
}

#[test]
fn consumption_in_repeated_code() {
    let update = "let {u_8 : [n_1]i32} = own_6 with [0i64] = x_3";
    refuse(
        &format!("let {{}} = loop {{}} = {{}} for i_10:i64 < n_1 do {{ {update} in {{}} }}"),
        "`own_6` cannot be consumed",
    );
    refuse(&format!(r"let {{}} = map(n_1, {{}}, \ {{}} : {{}} -> {update} in {{}})"), "`own_6` cannot be consumed");
    refuse(&kernel("", update), "a SegOp can consume only slices of `own_6`");
    refuse(
        "let {r_9 : [n_1]i32} = loop {y_8 : *[n_1]i32} = {own_6} for i_10:i64 < n_1 do { {xs_5} }",
        "a result marked `*` counts as consumed, and `xs_5` cannot be consumed",
    );
    refuse(
        "let {r_9 : [n_1]i32} = loop {y_8 : [n_1]i32} = {own_6} for i_10:i64 < n_1 do { {xs_5} }
         let {u_11 : [n_1]i32} = r_9 with [0i64] = x_3",
        "it may share memory with `xs_5`",
    );
    let rows = |inside: &str| {
        format!(
            r"let {{}} = map(n_1, {{grid_7}}, \ {{row_10 : [m_2]i32}} : {{}} ->
              {inside} let {{u_8 : [m_2]i32}} = row_10 with [0i64] = x_3 in {{}})"
        )
    };
    let read = "let {r_9 : i32} = grid_7[0i64, 0i64]";
    accept(&function_around(&format!("{read} {}", rows(""))));
    refuse(&format!("{} {read}", rows("")), "`grid_7` is used after it was consumed");
    refuse(&rows(read), "the lambda both consumes the input `grid_7` and uses it whole");
}

#[test]
fn accumulators() {
    let write =
        |acc: &str, at: &str, value: &str| format!("let {{b_32 : {ACC}}} = update_acc({acc}, {{{at}}}, {{{value}}})");
    let valid = accumulating(&write("a_31", "0i64", "x_3"), "b_32");
    accept(&function_around(&valid));
    refuse(&accumulating(&write("a_31", "0i64", "x_3"), "a_31"), "`a_31` is used after it was consumed");
    refuse(&accumulating(&write("a_31", "", "x_3"), "b_32"), "the indices must be {i64}, not {}");
    refuse(&accumulating(&write("a_31", "0i64", "n_1"), "b_32"), "the values must be {i32}, not {i64}");
    refuse(&accumulating(&write("xs_5", "0i64", "x_3"), "b_32"), "`xs_5` must be an accumulator");
    accept(&function_around(&accumulating(&format!("let {{b_32 : {ACC}}} = replicate([m_2], a_31)"), "b_32")));
    let traced = accumulating(&format!(r#"let {{b_32 : {ACC}}} = trace("a", a_31)"#), "b_32");
    refuse(&traced, "must be a scalar or an array");
    refuse(&accumulating("let {y_33 : i32} = own_6[0i64]", "a_31"), "`own_6` is used after it was consumed");
    refuse(&valid.replace("{own_6}", "{}"), "an accumulator needs an array");
    refuse(&valid.replace("([n_1], {own", "([m_2], {own"), "an accumulator's array must have type [m_2]i32");
    refuse(&valid.replace("{i32}", "{i64}"), "the parameters of the lambda must be {unit, acc(t_30, [n_1], {i32})}");
    refuse(
        &valid.replace("{own_6}", &format!("{{own_6}}, ({ADD}, {{0i32}})")),
        "must be {i64, i32, i32}, not {i32, i32}",
    );
    let first = r"{own_6}, (\ {i_34 : i64, p_35 : f32, q_36 : f32} : {f32} -> {p_35}, {0.0f32})";
    refuse(&valid.replace("{own_6}", first), "the neutral elements must be {i32}, not {f32}");
    let with = |lambda: &str| format!("let {{r_9 : [n_1]i32}} = with_acc({{([n_1], {{own_6}})}}, {lambda})");
    refuse(&with("nilFn"), "the lambda must take a token and an accumulator for each input");
    refuse(
        &with(&format!(r"\ {{t_30 : unit, a_31 : {ACC}}} : {{}} -> {{}}")),
        "the first results of the lambda must be",
    );
    refuse(
        &with(&format!(r"\ {{t_30 : unit, a_31 : {ACC}}} : {{{ACC}, {ACC}}} -> {{a_31, a_31}}")),
        "the pattern must be {[n_1]i32, acc(",
    );
    refuse(&accumulating(&format!("let {{b_32 : [n_1]{ACC}}} = a_31"), "a_31"), "there are no arrays of accumulators");
}

#[test]
fn soacs() {
    refuse(&format!("let {{r_9 : [m_2]i32}} = map(m_2, {{xs_5}}, {SAME})"), "an input must have type [m_2]i32");
    refuse(&format!("let {{}} = map(x_3, {{xs_5}}, {SAME})"), "the width must have type i64");
    refuse(&format!("let {{}} = map(n_1, {{x_3}}, {SAME})"), "`x_3` must be an array or an accumulator");
    refuse(&format!("let {{}} = map(n_1, {{grid_7}}, {SAME})"), "the parameters of the lambda must be {[m_2]i32}");
    refuse(&format!("let {{r_9 : i32}} = map(n_1, {{xs_5}}, {SAME})"), "the pattern must be {[n_1]i32}, not {i32}");
    refuse_changed(
        r"let {} = map(n_1, {}, \ {} : {} -> let {k_8 : i64} = m_2 let {r_9 : [k_8]i32} = scratch(i32, k_8) in {})",
        |stms, _| {
            let body = stms[0].exp.bodies_mut().remove(0);
            body.results.push(body.stms[1].pattern[0].into());
        },
        "the size `k_8` of a result is bound inside the body",
    );
    let sum = format!("let {{r_9 : i32}} = redomap(n_1, {{xs_5}}, {SAME}, {{{ADD}, {{0i32}}}}, nilFn)");
    refuse(&sum.replace("0i32", "0i64"), "the parameters of the lambda must be {i64, i64}, not {i32, i32}");
    refuse(&sum.replace("{i32} -> {e_23}", "{i64} -> {n_1}"), "the values for the operators must be {i32}, not {i64}");
    refuse(
        &sum.replace("{i32} -> let", "{i64} -> let").replace("{s_22}", "{n_1}"),
        "the results of the operator must be",
    );
    refuse(&sum.replace("nilFn", SAME), "the parameters of the lambda must be {}, not {i32}");
    let shaped = |stms: &mut Vec<ir::Stm>, _: &mut ir::Names| {
        let Exp::Soac(soac) = &mut stms[0].exp else { unreachable!() };
        let SoacKind::Screma(screma) = &mut soac.kind else { unreachable!() };
        screma.reductions[0].shape.push(1.into());
    };
    refuse_changed(&sum, shaped, "only a SegOp's operator can have a shape");
}

#[test]
fn histograms_streams_and_flat_maps() {
    let hist = format!(
        r"let {{r_9 : [n_1]i32}} = hist(n_1, {{xs_5}}, {{[n_1], 1i64, {{own_6}}, {{0i32}}, {ADD}}},
          \ {{e_23 : i32}} : {{i64, i32}} -> {{m_2, e_23}})"
    );
    accept(&function_around(&hist));
    refuse(&hist.replace("{[n_1], 1", "{, 1"), "a histogram needs a dimension");
    refuse(&hist.replace("{[n_1], 1", "{[m_2], 1"), "the destinations must be {[m_2]i32}, not {[n_1]i32}");
    refuse(&hist.replace("1i64", "1i32"), "the race factor must have type i64");
    refuse(&hist.replace("{xs_5}", "{own_6}"), "`own_6` is used after it was consumed");
    refuse(&hist.replace("{i64, i32} -> {m_2, ", "{i32} -> {"), "the indices and values for the histograms must be");
    refuse("let {} = streamSeq(n_1, {}, {}, nilFn)", "the lambda of a stream must take the size of the chunk");
    refuse(
        r"let {r_9 : [n_1]i32} = streamSeq(n_1, {}, {}, \ {c_8 : i64} : {[n_1]i32} -> {xs_5})",
        "the results of the stream's lambda must be {[c_8]i32}, not {[n_1]i32}",
    );
    let flat = r"let {k_8 : i64, l_9 : [m_2]i64, f_10 : [k_8]bool, o_11 : [m_2]i64, r_12 : [k_8]i32} =
        flatmap(m_2, {}, \ {} : {i64, [?0]i32} -> {n_1, xs_5})";
    accept(&function_around(flat));
    refuse(&flat.replace("{n_1, xs_5}", "{m_2, xs_5}"), "the results of the lambda must be {i64, [m_2]i32}");
    refuse(&flat.replace("[k_8]bool", "[m_2]bool"), "the pattern must be {i64, [m_2]i64, [k_8]bool");
    refuse(r"let {} = flatmap(m_2, {}, \ {} : {i64} -> {n_1})", "a `flatmap` binds 4 names before its results");
    let passing = flat.replace("{}, \\ {}", &format!("{{a_31}}, \\ {{c_33 : {ACC}}}"));
    refuse(&accumulating(&passing, "a_31"), "a `flatmap` cannot pass accumulators");
}

#[test]
fn seg_ops() {
    let segmap = "segmap() (i_40 < n_1) (~flat_41) : {i32} { return {returns x_3} }";
    let bind = |op: &str| format!("let {{r_9 : [n_1]i32}} = {op}");
    refuse(&bind(&segmap.replace("n_1", "m_2")), "the pattern must be {[m_2]i32}, not {[n_1]i32}");
    refuse(&bind(&segmap.replace("i_40 < n_1", "")), "a SegOp must have from 1 to 32 dimensions");
    refuse(&bind(&segmap.replace("n_1", "x_3")), "a size must have type i64");
    refuse(&kernel("thread; full [1]; ", ""), "`full [1]` names a dimension that the space lacks");
    refuse(
        &bind(&format!("par {{{segmap}}} seq {{{}}}", segmap.replace("n_1", "m_2"))),
        "the results of the `seq` version",
    );
    refuse(
        &bind(&format!("par {{{0}}} seq {{{0}}}", segmap.replace("()", "(thread; ; )"))),
        "cannot have a GPU's level",
    );
    let tiled = |tile: &str| bind(&segmap.replace("returns x_3", tile));
    refuse(&tiled("tile(n_1 / m_2) xs_5"), "a tile must be {[m_2]i32}, not {[n_1]i32}");
    refuse(&tiled("tile(n_1 / n_1) x_3"), "a tile must be an array or an accumulator");
    refuse(&tiled("tile(n_1 / n_1, m_2 / m_2) grid_7"), "a tile must have as many dimensions as the space");
    let segred = format!("{} ({{0i32}}, , {ADD})", segmap.replace("segmap", "segred"));
    refuse(&bind(&segred), "the pattern must be {i32}, not {[n_1]i32}");
    refuse(&bind(&segred.replace("}, ,", "}, [m_2],")), "the values for the operators must be {[m_2]i32}, not {i32}");
    refuse(&bind(&segred.replace("returns x_3", "tile(n_1 / n_1) xs_5")), "only a `segmap` can return tiles");
    let change = |edit: fn(&mut ir::SegOp, &mut ir::Names), message| {
        let edit = |stms: &mut Vec<ir::Stm>, names: &mut ir::Names| match &mut stms[0].exp {
            Exp::SegOp(op) => edit(op, names),
            _ => unreachable!(),
        };
        refuse_changed(&bind(segmap), edit, message);
    };
    change(|op, _| op.placements.clear(), "each result of a SegOp needs one placement");
    change(|op, names| *names.ty_mut(op.space.flat) = Type::BOOL, "the indices of the space must be {i64, i64}");
    change(|op, _| op.body.result_certs.push((1, op.space.flat)), "a certificate is on a result that does not exist");
    change(|op, _| op.kind = SegKind::Hist(Vec::new()), "the indices and values for the histograms must be {}");
}

#[test]
fn representations_and_levels() {
    let (thread, block) = ("thread; ; grid=n_1; blocksize=m_2", "block; ; grid=n_1; blocksize=m_2");
    let map = format!("let {{r_9 : [n_1]i32}} = map(n_1, {{xs_5}}, {SAME})");
    for (statements, expected) in [
        ("let {r_9 : i32} = x_3".to_owned(), Representation::Sequential),
        (map.clone(), Representation::Soacs),
        (kernel("", &map), Representation::Mc),
        (kernel(block, &kernel("inblock; ", &map)), Representation::Gpu),
    ] {
        assert_eq!(ir::check(&accept(&function_around(&statements))), Ok(expected));
    }
    refuse(&(kernel("", "") + &kernel(thread, "")), "this belongs to the GPU representation, but earlier code to MC");
    refuse(&kernel(thread, &kernel(thread, "")), "a kernel cannot be launched inside a kernel");
    refuse(&kernel(thread, "let {} = gpu : {} { {} }"), "a kernel cannot be launched inside a kernel");
    refuse(&kernel("inblock; ", ""), "an `inblock` SegOp must be directly inside a `block` SegOp");
    let others = "fun g () : {} = { let {} = apply h() : {} in {} } fun h () : {} = { let {} = gpu : {} { {} } in {} }";
    let caller = function_around(&kernel(thread, "let {} = apply g() : {}"));
    reject(&(caller + others), "`g` launches kernels, so a kernel cannot call it");
}

#[test]
fn entry_headers() {
    let entry = r#"entry("main", {xs: []u32}, i64) f (n_1 : i64, xs_2 : [n_1]i32) : {i64} = { {n_1} }"#;
    accept(entry);
    reject(&entry.replace("[]u32", "[]f32"), "the header's parameters are {[]f32} after any sizes, but the function's");
    reject(&entry.replace(", i64)", ", bool)"), "the header's results are {bool} after any sizes");
    reject(
        &entry.replace("[n_1]i32", "[3i64]i32"),
        "the header leaves out `n_1`, which is not the size of a parameter",
    );
    reject(&(entry.to_owned() + &entry.replace(" f ", " g ")), "entry point `main`: it is defined twice");
    reject(&entry.replace("[]u32", r#"opaque "t""#), r#"there is no type "t""#);
    reject(r#"types { type "t" = opaque {} type "t" = opaque {} }"#, r#"the type "t" is defined twice"#);
    reject(r#"types { type "t" = record { a: opaque "t" } }"#, "it holds itself");
    reject(
        r#"types { type "t" = sum { [i8, f32] #a (i32, [1]) } }"#,
        "the payload of `#a` does not fit the values at [1]",
    );
    let doubling = (1..40).map(|i| format!(r#"type "t{i}" = record {{ a: opaque "t{0}" b: opaque "t{0}" }}"#, i - 1));
    reject(&format!(r#"types {{ type "t0" = record {{}} {} }}"#, doubling.collect::<String>()), "has over 65536 parts");
}
