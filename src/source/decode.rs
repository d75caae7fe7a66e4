//! Turns a file's bytes into text, however it was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// What stands in for bytes that are not text.
pub const DAMAGED: char = char::REPLACEMENT_CHARACTER;

/// The text with plain line ends, and whether any bytes had to be replaced.
pub fn decode(bytes: Vec<u8>) -> (String, bool) {
    let (text, damaged) = match Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes)) {
        Some((encoding, mark)) => decode_as(encoding, &bytes[mark..]),
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(error) => decode_as(UTF_8, error.as_bytes()),
        },
    };
    (plain_line_ends(text), damaged)
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> (String, bool) {
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    (text.into_owned(), damaged)
}

/// No valid file holds a zero byte, so zeros beside the first two characters can only be UTF-16.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=127, 0, 1..=127, ..] => Some((UTF_16BE, 0)),
        _ => None,
    }
}

fn plain_line_ends(mut text: String) -> String {
    // DOS editors end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_way_of_saving_gives_one_text() {
        let forms: [&[u8]; 6] = [
            b"a\r\nb",
            b"a\rb",
            b"\xef\xbb\xbfa\nb",
            b"\xff\xfea\0\n\0b\0",
            b"\0a\0\n\0b",
            b"a\nb\x1a",
        ];
        for form in forms {
            assert_eq!(decode(form.to_vec()), ("a\nb".to_owned(), false), "{form:?}");
        }
    }

    #[test]
    fn other_encodings_are_marked() {
        assert_eq!(decode(b"#\xbb\n".to_vec()), ("#\u{fffd}\n".to_owned(), true));
    }
}
