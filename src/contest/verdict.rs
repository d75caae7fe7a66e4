//! What a checker says of an output.

/// A checker's verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output is right. For balls, it takes so many moves.
    Accepted(Option<usize>),
    /// It is well formed, but wrong.
    Wrong(Rejection),
    /// It is not in the judge's format.
    Malformed(Rejection),
}

/// Why an output is rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// One line.
    pub reason: String,
    /// Whole lines that show the fault, or none.
    pub picture: String,
}

impl Rejection {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), picture: String::new() }
    }

    /// The rejection of bytes that no judge would read as text, if `output` starts with or holds any.
    pub(super) fn of_encoding(output: &[u8]) -> Option<Self> {
        match output {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some(Self::new(
                "the output is UTF-16, as PowerShell's `>` writes; the judge reads ASCII",
            )),
            [0xef, 0xbb, 0xbf, ..] => Some(Self::new(
                "the output starts with a byte-order mark; the judge reads plain ASCII",
            )),
            _ if output.iter().any(|byte| !byte.is_ascii_graphic() && !is_blank(*byte)) => {
                Some(Self::new("the output holds bytes that are not plain ASCII text"))
            }
            _ => None,
        }
    }
}

/// The bytes that may separate tokens.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// A token's value, if it is written as a judge's checker demands: no `+`, no leading zero.
pub(super) fn strict_number(token: &[u8]) -> Option<i32> {
    let number: i32 = std::str::from_utf8(token).ok()?.parse().ok()?;
    (itoa::Buffer::new().format(number).as_bytes() == token).then_some(number)
}
