//! Turns the bytes of a file or of its name into text, however it was saved.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR_STR, Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::limits::MEGABYTE;
use crate::text::is_hanzi;

/// What stands in for bytes that are not text.
pub const DAMAGED: char = char::REPLACEMENT_CHARACTER;

/// Where our users' files come from, which settles a guess that the bytes leave open.
const COUNTRY: &[u8] = b"cn";
/// How far past its ASCII start a file is read for the guess, which is too slow for all of a huge one.
const SAMPLE_BYTES: usize = MEGABYTE;

/// The text with plain line ends, and whether any bytes had to be replaced.
pub fn decode(bytes: Vec<u8>) -> (String, bool) {
    let (text, _, damaged) = guess(&bytes).decode(&bytes);
    let text = match text {
        // A judge's input may be huge, so text that needs no change is not copied.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    };
    (plain_line_ends(text), damaged)
}

/// The encoding that [`decode`] reads a file in, and the length of its byte-order mark.
pub fn sniff(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0))
}

/// A file's name or a line of output, in whatever encoding it has.
pub fn legible(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode_without_bom_handling(bytes).0
}

/// A path as text. An archive from Windows may leave GBK names in a folder that has a UTF-8 one.
pub fn legible_path(path: impl AsRef<OsStr>) -> String {
    let path = Path::new(&path);
    if let Some(text) = path.to_str() {
        return text.to_owned();
    }
    let bytes = path.as_os_str().as_encoded_bytes();
    let names = bytes.split(|&byte| MAIN_SEPARATOR_STR.as_bytes() == [byte]);
    names.map(legible).collect::<Vec<_>>().join(MAIN_SEPARATOR_STR)
}

/// The encoding of the names in one folder or archive. A short name alone may be valid in several, so
/// one guess is made from them all.
#[derive(Clone, Copy)]
pub struct NameEncoding(&'static Encoding);

impl NameEncoding {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let open: Vec<_> = names.into_iter().filter(|name| plainly_utf8(name).is_none()).collect();
        Self(guess(&open.join(&b'\n')))
    }

    pub fn decode(self, name: &[u8]) -> Cow<'_, str> {
        plainly_utf8(name).map_or_else(|| self.0.decode_without_bom_handling(name).0, Cow::from)
    }
}

/// Files from several computers meet in a class's folder, and Chinese in UTF-8 is hardly ever an accident.
fn plainly_utf8(name: &[u8]) -> Option<&str> {
    str::from_utf8(name).ok().filter(|text| text.contains(is_hanzi))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(COUNTRY), Utf8Detection::Allow)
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
            b"\xfe\xff\0a\0\n\0b",
            b"a\nb\x1a",
        ];
        for form in forms {
            assert_eq!(decode(form.to_vec()), ("a\nb".to_owned(), false), "{form:?}");
        }
    }

    #[test]
    fn bytes_that_break_a_marked_encoding_are_damage() {
        assert_eq!(decode(b"\xef\xbb\xbf#\xbb\n".to_vec()), ("#\u{fffd}\n".to_owned(), true));
    }
}
