//! What is left alone or refused. The corrected results are in `tests/programs`.

use super::*;

const TILED: &str = include_str!("../programs/gpu/partial_tile.fir");

/// Whether the text is changed.
fn is_repaired(text: &str) -> Result<bool, String> {
    let mut program = parse(text);
    let before = program.to_string();
    passes::repair(&mut program).map_err(|error| error.message)?;
    Ok(program.to_string() != before)
}

#[test]
fn only_the_offset_of_a_partial_tile_is_corrected() {
    assert_eq!(is_repaired(TILED), Ok(true));
    assert_eq!(is_repaired(&TILED.replace("(whole_4, residue_5)", "(residue_5, whole_4)")), Ok(true));
    for (old, new) in [
        ("(whole_4, residue_5)", "(whole_4, tile_3)"),
        ("blocksize=tile_3", "blocksize=32i64"),
        ("srem64(width_1, tile_3)", "srem64(width_1, 32i64)"),
        ("eq_i64(residue_5, 0i64)", "eq_i64(residue_5, 1i64)"),
    ] {
        assert_eq!(is_repaired(&TILED.replace(old, new)), Ok(false), "{new}");
    }
}

#[test]
fn an_offset_with_another_use_is_refused() {
    let refusal = is_repaired(&TILED.replace("then {front_13}", "then {offset_8}")).unwrap_err();
    assert!(refusal.contains("`futhark dev --standard`"), "{refusal}");
}

#[test]
fn other_slices_of_a_replicate_keep_their_bounds() {
    let sliced = |count: &str, range: &str| {
        is_repaired(&format!(
            "fun f (n_1 : i64, m_2 : i64) : {{}} = {{ let {{xs_3 : [n_1]i32}} = replicate([n_1], 7i32)
             let {{ys_4 : [{count}]i32}} = xs_3[{range}] in {{}} }}"
        ))
    };
    assert_eq!(sliced("n_1", "0i64 :+ n_1 * 2i64"), Ok(true));
    assert_eq!(sliced("m_2", "0i64 :+ m_2 * 2i64"), Ok(false));
    assert_eq!(sliced("n_1", "1i64 :+ n_1 * 1i64"), Ok(false));
}
