//! The shuffles that do an `Op::Compress` where no instruction does.

/// For each set of lanes as a mask's bits, the positions of those lanes' parts. A vector has `PARTS` parts.
const fn shuffles<const MASKS: usize, const PARTS: usize>() -> [[u8; PARTS]; MASKS] {
    let (mut table, parts_per_lane) = ([[0; PARTS]; MASKS], PARTS / MASKS.ilog2() as usize);
    let mut mask = 0;
    while mask < MASKS {
        let (mut part, mut kept) = (0, 0);
        while part < PARTS {
            table[mask][kept] = part as u8;
            kept += mask >> (part / parts_per_lane) & 1;
            part += 1;
        }
        mask += 1;
    }
    table
}

/// The address of the table for 128-bit vectors, whose parts are bytes.
pub fn byte_shuffles(has_wide_lanes: bool) -> i64 {
    static NARROW: [[u8; 16]; 16] = shuffles();
    static WIDE: [[u8; 16]; 4] = shuffles();
    (if has_wide_lanes { WIDE.as_ptr() } else { NARROW.as_ptr() }) as i64
}

/// The address of the table for 256-bit vectors, whose parts are 32-bit words.
pub fn word_shuffles(has_wide_lanes: bool) -> i64 {
    static NARROW: [[u8; 8]; 256] = shuffles();
    static WIDE: [[u8; 8]; 16] = shuffles();
    (if has_wide_lanes { WIDE.as_ptr() } else { NARROW.as_ptr() }) as i64
}
