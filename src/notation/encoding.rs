//! Turns a file's bytes into text with `\n` line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub(super) fn decode(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // `decode` obeys a byte order mark, whatever the guess.
        detector.guess(None, Utf8Detection::Deny).decode(bytes).0
    });
    // Files that were joined have byte order marks in the middle, and old ones are padded with zeros.
    text.replace(['\u{feff}', '\0'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}
