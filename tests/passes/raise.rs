use super::*;

fn loops(optimised: &Optimised) -> usize {
    optimised.count(|exp| matches!(exp, Exp::Loop(_)))
}

#[test]
fn mc_text_is_tiled_and_laid_out_like_soacs() {
    let decisions = |optimised: &Optimised| {
        let is_decision = |rewrite: &&str| rewrite.contains("tiling") || matches!(*rewrite, "manifest" | "row copied");
        optimised.report.rewrites.keys().copied().filter(is_decision).collect::<Vec<_>>()
    };
    for entry in ["product", "transposed", "scaled", "ordered", "masked", "rows_only", "iterated_pairs", "nearest"] {
        let (raised, direct) = (mc_kernel(entry), kernel(entry));
        let [raised, direct] = [raised, direct].map(|program| Optimised::new(program, &config(Target::Mc)));
        assert!(!decisions(&direct).is_empty());
        assert_eq!(decisions(&raised), decisions(&direct), "{entry}");
        [[0, 1, 2, 3], [2, 5, 3, 5]].into_iter().for_each(|sizes| raised.assert_same(&sizes));
    }
}

#[test]
fn manifests_are_dropped() {
    let manifests =
        |program: &Program| count_in(&program.functions[0].body.stms, |exp| matches!(exp, Exp::Manifest(..)));
    let raised = Optimised::by(mc_kernel("two_products"), &config(Target::Mc), &["raise"]);
    assert_eq!((manifests(&raised.original), manifests(&raised.program), loops(&raised)), (1, 0, 0));
}

#[test]
fn histograms_scans_and_rows_updated_in_place_survive() {
    for entry in ["row_histogram", "scan_and_sum", "updated_rows", "gradient"] {
        let raised = Optimised::by(mc_kernel(entry), &config(Target::Mc), &["raise"]);
        assert!(raised.fired("SegOp as a SOAC") > 0);
        [[0, 2, 1], [6, 3, 2]].into_iter().for_each(|sizes| raised.assert_same(&sizes));
    }
}

/// A product with no nested version, whose sum is carried in `CARRIED` and starts from 5.
fn product_of_loops(level: &str, ty: &str, carried: &str) -> Program {
    let (add, mul, five) = if ty == "f32" { ("fadd32", "fmul32", "5.0f32") } else { ("add32", "mul32", "5i32") };
    parse(&format!(
        r#"entry("main", {{a: [][]{ty}, b: [][]{ty}}}, [][]{ty})
        entry_main (n_1 : i64, k_2 : i64, m_3 : i64, a_4 : [n_1][k_2]{ty}, b_5 : [k_2][m_3]{ty}) : {{[n_1][m_3]{ty}}} = {{
          let {{c_6 : [n_1][m_3]{ty}}} = segmap({level}) (i_7 < n_1) (~flat_8) : {{[m_3]{ty}}} {{
            let {{empty_9 : [m_3]{ty}}} = scratch({ty}, m_3)
            let {{row_10 : [m_3]{ty}}} = loop {{mapout_11 : *[m_3]{ty}}} = {{empty_9}} for j_12:i64 < m_3 do {{
              let {{sum_13 : {ty}}} = loop {{{carried}_14 : {ty}}} = {{{five}}} for l_15:i64 < k_2 do {{
                let {{x_16 : {ty}}} = a_4[i_7, l_15]
                let {{y_17 : {ty}}} = b_5[l_15, j_12]
                let {{z_18 : {ty}}} = {mul}(x_16, y_17)
                let {{next_19 : {ty}}} = {add}(z_18, {carried}_14)
                in {{next_19}}
              }}
              let {{written_20 : [m_3]{ty}}} = mapout_11 with [j_12] = sum_13
              in {{written_20}}
            }}
            return {{returns row_10}}
          }}
          in {{c_6}}
        }}"#
    ))
}

#[test]
fn loops_are_raised_and_tiled_on_both_targets() {
    for (level, target) in [("", Target::Mc), ("thread; ; ", Target::Gpu)] {
        let tiled = Optimised::new(product_of_loops(level, "i32", "sum"), &config(target));
        assert_eq!((tiled.fired("loop as a SOAC"), tiled.fired("block and register tiling")), (2, 1));
        [[2, 0, 3], [9, 5, 7]].into_iter().for_each(|sizes| tiled.assert_same(&sizes));
    }
}

#[test]
fn a_sum_of_floats_keeps_its_order_whatever_its_name() {
    for carried in ["sum", "redout"] {
        assert_eq!(loops(&Optimised::by(product_of_loops("", "f32", carried), &config(Target::Mc), &["raise"])), 1);
    }
}

#[test]
fn a_minimum_of_floats_is_raised_and_a_loop_that_can_fail_is_not() {
    let program = parse(include_str!("../programs/mc/ordered_loops.fir"));
    let raised = Optimised::by(program, &config(Target::Mc), &["raise"]);
    let loops_in =
        |name| count_in(&raised.program.function(name).unwrap().body.stms, |exp| matches!(exp, Exp::Loop(_))).min(1);
    assert_eq!(["entry_sum", "entry_least", "entry_failing"].map(loops_in), [1, 0, 1]);
}
