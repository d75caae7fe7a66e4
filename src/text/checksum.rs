//! Hashes of text that are the same everywhere and for good.

/// A short mark that changes with a text, but not with its blanks and line ends.
pub fn checksum(body: &str) -> String {
    let words: Vec<_> = body.split_whitespace().collect();
    format!("({:06x})", stable_hash(&words.join(" ")) >> 40)
}

/// FNV-1a, which unlike the standard hasher is the same everywhere and for good.
pub fn stable_hash(text: &str) -> u64 {
    let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, hash)
}
