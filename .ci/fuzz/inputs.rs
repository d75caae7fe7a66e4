//! The judges' readers, on any input.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let errors = piles::internal::try_inputs(bytes);
    assert!(!errors.contains('\x1b'), "{errors}");
});
