//! Turns the bytes of a file or of its name into text, however it was saved, and text back into such bytes.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR_STR, Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, GBK, UTF_16BE, UTF_16LE};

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
    // A judge's input may be huge, so UTF-8 is checked once and not copied.
    let (text, damaged) = match String::from_utf8(bytes) {
        Ok(text) => (text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text), false),
        Err(error) => {
            let (text, _, damaged) = guess(error.as_bytes()).decode(error.as_bytes());
            (text.into_owned(), damaged)
        }
    };
    (plain_line_ends(text), damaged)
}

/// The encoding that [`decode`] reads a file in, and the length of its byte-order mark.
pub fn sniff(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0))
}

/// A file's name or a line of output, in whatever encoding it has.
pub fn decode_name(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode_without_bom_handling(bytes).0
}

/// A path as text. An archive from Windows may leave GBK names in a folder that has a UTF-8 one.
pub fn path_text(path: impl AsRef<OsStr>) -> String {
    let path = Path::new(&path);
    if let Some(text) = path.to_str() {
        return text.to_owned();
    }
    let bytes = path.as_os_str().as_encoded_bytes();
    let names = bytes.split(|&byte| MAIN_SEPARATOR_STR.as_bytes() == [byte]);
    names.map(decode_name).collect::<Vec<_>>().join(MAIN_SEPARATOR_STR)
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

/// A file's encoding and line ends.
#[derive(Clone)]
pub struct TextFormat {
    encoding: &'static Encoding,
    /// The byte-order mark, or nothing.
    mark: Vec<u8>,
    line_end: &'static str,
}

impl TextFormat {
    /// The format of a file with these bytes. Its first line end is taken for all of them.
    pub fn of(bytes: &[u8]) -> Self {
        let (encoding, mark) = sniff(bytes);
        let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let line_end = match text.find(['\r', '\n']).map(|end| &text[end..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        };
        Self { encoding, mark: bytes[..mark].to_vec(), line_end }
    }

    /// `text` with these line ends.
    pub fn with_line_ends(&self, text: &str) -> String {
        text.replace('\n', self.line_end)
    }

    /// The bytes that are read as `text`: saved in this way if they would be, and else as UTF-8.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let lines = self.with_line_ends(text);
        let bytes = [&self.mark[..], &encode_as(self.encoding, &lines)].concat();
        if decode(bytes.clone()).0 == text { bytes } else { lines.into_bytes() }
    }
}

fn encode_as(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    // encoding_rs writes no UTF-16, and its GBK writes less than it reads.
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ if encoding == GBK => GB18030.encode(text).0.into_owned(),
        _ => encoding.encode(text).0.into_owned(),
    }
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
