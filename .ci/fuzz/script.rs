//! The parser, the evaluator and the planners, on any script.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let errors = piles::internal::try_script(bytes);
    assert!(!errors.contains("error: piles::plan::faulty") && !errors.contains('\x1b'), "{errors}");
});
