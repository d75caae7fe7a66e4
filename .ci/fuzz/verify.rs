//! `verify`, on any input and output, with `|` between them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'|');
    piles::internal::try_verify(parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
});
