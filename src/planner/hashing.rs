//! Hashes of boards. They break ties between plans, so they must be the same on every platform.

/// An odd number and its inverse modulo 2⁶⁴.
pub const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
pub const INVERSE: u64 = 0xF1DE_83E1_9937_733D;
const _: () = assert!(MULTIPLIER.wrapping_mul(INVERSE) == 1);

/// Spreads a key's bits, so that sums of keys seldom collide.
pub fn mix(key: u64) -> u64 {
    let key = (key ^ key >> 31).wrapping_mul(MULTIPLIER);
    let key = (key ^ key >> 29).wrapping_mul(INVERSE);
    key ^ key >> 32
}

/// The hash of a sequence, from that of all but its last value.
pub fn chain(hash: u64, value: u64) -> u64 {
    mix(hash.wrapping_mul(MULTIPLIER).wrapping_add(value))
}
