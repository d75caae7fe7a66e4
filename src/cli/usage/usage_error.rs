//! What can be wrong with a command line.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::text::{Backticked, Excerpt, Locale, Phrase, Series, clip, messages, number, our_code};

messages! {
    /// Why a command line cannot be obeyed.
    pub enum UsageError {
        Unexpected { word: Excerpt } => en("`{word}` is not expected here") zh("这里不该有 `{word}`");
        Misspelt { word: Excerpt, meant: String } =>
            en("`{word}` is not expected here; did you mean `{meant}`?")
            zh("这里不该有 `{word}`；是不是想写 `{meant}`？");
        Missing { arguments: Series } => en("{arguments} must be given") zh("缺少 {arguments}");
        NoValue { argument: ArgumentName } => en("`{argument}` needs a value") zh("`{argument}` 缺少一个值");
        NoChoice { argument: ArgumentName, value: Excerpt, choices: Series } =>
            en("`{argument}` takes {choices}, not `{value}`")
            zh("`{argument}` 只能是 {choices}，不能是 `{value}`");
        Unsuitable { argument: ArgumentName, value: Excerpt, fault: BadValue } =>
            en("`{argument}` cannot be `{value}`: {fault}")
            zh("`{argument}` 不能是 `{value}`：{fault}");
        Repeated { argument: ArgumentName } => en("`{argument}` is given twice") zh("`{argument}` 写了两次");
        CommandLate =>
            en("a command comes first, before its options and files")
            zh("命令要写在最前面，它的选项和文件写在后面");
        NotText => en("an argument is not UTF-8 text") zh("有一个参数不是 UTF-8 文字");
        Other => en("these arguments do not fit together") zh("这些参数不能这样搭配");
    }
}

messages! {
    /// Why an argument cannot have some value.
    #[derive(Copy, derive_more::Display)]
    #[display("{}", self.say(Locale::ENGLISH))]
    pub enum BadValue {
        NotNumber => en("give a whole number, in plain digits") zh("请用半角数字写一个整数");
        Zero => en("give a number from 1 up") zh("至少要是 1");
        Huge => en("the number is too large") zh("这个数太大了");
        TooMany { most: usize } => en("the most is {}", number(most)) zh("最多是 {}", number(most));
        Effort => en("effort runs from 0 to 9") zh("搜索力度的范围是 0 到 9");
        Seconds => en("give a number of seconds above 0") zh("请写一个大于 0 的秒数");
        FileNames =>
            en("give a plain name, such as `ball`, or two files, such as `input.txt,output.txt`")
            zh("请只写名字，比如 `ball`；或者写两个不同的文件名，比如 `input.txt,output.txt`");
        Language => en("give `en` or `zh`") zh("请写 `en` 或 `zh`");
    }
}

/// An argument as its command's usage shows it.
#[derive(Clone, Debug)]
pub struct ArgumentName(String);

impl Phrase for ArgumentName {
    fn say(&self, locale: Locale) -> String {
        our_code(&self.0, locale)
    }
}

impl From<&clap::Error> for UsageError {
    fn from(error: &clap::Error) -> Self {
        let first = |kind| context(error, kind).into_iter().next();
        let written = first(ContextKind::InvalidArg).unwrap_or_default();
        let argument = ArgumentName(written.clone());
        let value = first(ContextKind::InvalidValue).unwrap_or_default();
        match error.kind() {
            ErrorKind::UnknownArgument => unexpected(&written, first(ContextKind::SuggestedArg)),
            ErrorKind::TooManyValues => unexpected(&value, None),
            ErrorKind::InvalidSubcommand => {
                let word = first(ContextKind::InvalidSubcommand).unwrap_or_default();
                unexpected(&word, context(error, ContextKind::SuggestedSubcommand).pop())
            }
            ErrorKind::MissingRequiredArgument => {
                let needs = context(error, ContextKind::InvalidArg);
                Self::Missing {
                    arguments: Series::all(needs.iter().map(|need| alternatives(need))),
                }
            }
            ErrorKind::InvalidValue if value.is_empty() => Self::NoValue { argument },
            ErrorKind::InvalidValue => {
                let choices = context(error, ContextKind::ValidValue).into_iter().map(Backticked);
                Self::NoChoice { argument, value: clip(&value), choices: Series::any(choices) }
            }
            ErrorKind::ValueValidation => {
                Self::Unsuitable { argument, value: clip(&value), fault: fault(error) }
            }
            ErrorKind::ArgumentConflict if first(ContextKind::PriorArg) == Some(written) => {
                Self::Repeated { argument }
            }
            ErrorKind::InvalidUtf8 => Self::NotText,
            _ => Self::Other,
        }
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}

/// clap writes a need that any of several arguments meets as `<A|B>`.
fn alternatives(need: &str) -> Series {
    let group = need.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let names = group.filter(|names| names.contains('|')).unwrap_or(need).split('|');
    Series::any(names.map(|name| Backticked(ArgumentName(name.to_owned()))))
}

fn unexpected(word: &str, meant: Option<String>) -> UsageError {
    let word = clip(word);
    match meant {
        Some(meant) => UsageError::Misspelt { word, meant },
        None => UsageError::Unexpected { word },
    }
}

/// Every value is read either by a function of ours or as a number.
fn fault(error: &clap::Error) -> BadValue {
    let source = error.source();
    let ours = source.and_then(|source| source.downcast_ref::<BadValue>().copied());
    let of_number = source.and_then(|source| source.downcast_ref::<ParseIntError>());
    ours.or(of_number.map(BadValue::from)).unwrap_or(BadValue::NotNumber)
}

impl From<&ParseIntError> for BadValue {
    fn from(error: &ParseIntError) -> Self {
        match error.kind() {
            IntErrorKind::Zero => Self::Zero,
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Self::Huge,
            _ => Self::NotNumber,
        }
    }
}

/// clap hands on only what is an [`Error`].
impl Error for BadValue {}
