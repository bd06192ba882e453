//! Button data that reads at all is written so that it reads back the same.
#![no_main]

use damka_fuzz::respell_button;

libfuzzer_sys::fuzz_target!(|data: &str| {
    if let Some(written) = respell_button(data) {
        assert_eq!(respell_button(&written), Some(written));
    }
});
