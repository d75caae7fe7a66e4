//! Messages. Each is a value, defined in a table beside its sentence in each language, and is put into
//! words only when it is shown.

use std::fmt::{self, Debug, Display};
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Language, Locale, Sign};

/// Something that can be put into words. The bounds let the Rust API's errors hold one.
pub trait Phrase: Debug + Send + Sync + RefUnwindSafe {
    fn say(&self, locale: Locale) -> String;
}

/// Any phrase, kept for later.
#[derive(Clone, Debug)]
pub struct Message(Arc<dyn Phrase>);

impl Message {
    /// Keeps `phrase`.
    pub fn new(phrase: impl Phrase + 'static) -> Self {
        Self(Arc::new(phrase))
    }
}

impl Phrase for Message {
    fn say(&self, locale: Locale) -> String {
        self.0.say(locale)
    }
}

/// One text in each language: a message with no arguments, or text that is worded already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bilingual<Words = &'static str> {
    pub en: Words,
    pub zh: Words,
}

impl<Words> Bilingual<Words> {
    /// What `word` gives for each language.
    pub fn of(word: impl Fn(Language) -> Words) -> Self {
        Self { en: word(Language::English), zh: word(Language::Chinese) }
    }

    /// Applies `change` to the text in each language.
    pub fn map<Other>(&self, change: impl Fn(&Words) -> Other) -> Bilingual<Other> {
        Bilingual { en: change(&self.en), zh: change(&self.zh) }
    }

    /// The text in `language`.
    pub fn get(&self, language: Language) -> &Words {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

/// English texts, each with its translation.
pub type Glossary = &'static [Bilingual];

impl<Words: Phrase> Phrase for Bilingual<Words> {
    fn say(&self, locale: Locale) -> String {
        self.get(locale.language).say(locale)
    }
}

/// A value inside a sentence: it formats as its words, and dereferences to itself.
#[derive(Debug)]
pub struct Argument<'a, Value>(pub &'a Value, pub Locale);

impl<Value> Clone for Argument<'_, Value> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Value> Copy for Argument<'_, Value> {}

impl<Value> Deref for Argument<'_, Value> {
    type Target = Value;

    fn deref(&self) -> &Value {
        self.0
    }
}

impl<Value: Phrase> Display for Argument<'_, Value> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.say(self.1))
    }
}

impl<Value: Phrase> Phrase for Argument<'_, Value> {
    fn say(&self, locale: Locale) -> String {
        self.0.say(locale)
    }
}

/// Code that we wrote.
impl Phrase for &'static str {
    fn say(&self, locale: Locale) -> String {
        our_code(self, locale)
    }
}

impl<Inner: Phrase> Phrase for Box<Inner> {
    fn say(&self, locale: Locale) -> String {
        Inner::say(self, locale)
    }
}

/// What is absent says nothing.
impl<Present: Phrase> Phrase for Option<Present> {
    fn say(&self, locale: Locale) -> String {
        self.as_ref().map(|present| present.say(locale)).unwrap_or_default()
    }
}

macro_rules! said_as_written {
    ($($type:ty),*) => {$(
        impl Phrase for $type {
            fn say(&self, _: Locale) -> String {
                self.to_string()
            }
        }
    )*};
}

said_as_written!(String, char, usize, u32, u64, i64, i128);

/// Defines an enum whose variants are messages, each beside its whole sentence in each language.
///
/// A sentence is a format string. It names the variant's fields, and may take further phrases as
/// arguments. A missing sentence does not compile, nor does one that leaves a field out.
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$variant_attribute:meta])*
            $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?
                => en $english:tt zh $chinese:tt;
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility enum $name {$(
            $(#[$variant_attribute])*
            $variant $({ $($field: $type),* })?,
        )*}

        impl $crate::text::Phrase for $name {
            #[deny(unused_variables)]
            fn say(&self, locale: $crate::text::Locale) -> String {
                match (self, locale.language) {$(
                    (Self::$variant $({ $($field),* })?, $crate::text::Language::English) => {
                        $($(let $field = $crate::text::Argument($field, locale);)*)?
                        $crate::text::filled!(locale, $english)
                    }
                    (Self::$variant $({ $($field),* })?, $crate::text::Language::Chinese) => {
                        $($(let $field = $crate::text::Argument($field, locale);)*)?
                        $crate::text::filled!(locale, $chinese)
                    }
                )*}
            }
        }

        impl From<$name> for $crate::text::Message {
            fn from(message: $name) -> Self {
                Self::new(message)
            }
        }
    };
}

/// Defines an enum of things that a message can tell its reader to do. Each has one wording for the
/// terminal, which names a command, and one for the page, which names a button.
macro_rules! actions {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $variant:ident =>
                terminal { en($typed_en:literal) zh($typed_zh:literal) }
                page { en($clicked_en:literal) zh($clicked_zh:literal) }
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {$($variant,)*}

        impl $crate::text::Phrase for $name {
            fn say(&self, locale: $crate::text::Locale) -> String {
                let (en, zh) = match (self, locale.frontend) {$(
                    (Self::$variant, $crate::text::FrontendKind::Terminal) => ($typed_en, $typed_zh),
                    #[cfg(feature = "web")]
                    (Self::$variant, $crate::text::FrontendKind::Page) => ($clicked_en, $clicked_zh),
                )*};
                $crate::text::Bilingual { en, zh }.get(locale.language).to_string()
            }
        }
    };
}

/// A table's sentence with its arguments filled in.
macro_rules! filled {
    ($locale:ident, ($sentence:literal $(, $argument:expr)* $(,)?)) => {
        format!($sentence $(, $crate::text::Argument(&$argument, $locale))*)
    };
}

pub(crate) use {actions, filled, messages};

/// Each placeholder of a statement's or a command's usage, and its Chinese.
const PLACEHOLDERS: &[(&str, &str)] = &[
    ("ANSWER", "答案"),
    ("ARGUMENT", "参数"),
    ("CODE", "代码"),
    ("COMMAND", "命令"),
    ("COMMANDS", "操作数"),
    ("CONDITION", "条件"),
    ("EXERCISES", "题目文件"),
    ("FIELDS", "各项设置"),
    ("FILE", "文件"),
    ("FIRST", "起点"),
    ("FOLDER", "文件夹"),
    ("FORMAT", "格式"),
    ("KIND", "种类"),
    ("LANGUAGE", "语言"),
    ("LAST", "终点"),
    ("LIST", "列表"),
    ("MESSAGE", "说明"),
    ("METHOD", "方法"),
    ("NAME", "名字"),
    ("OPTIONS", "选项"),
    ("PROBLEM", "题目"),
    ("PROGRAM", "程序"),
    ("ROWS", "布局"),
    ("SECONDS", "秒数"),
    ("SHAPE", "类型"),
    ("STEP", "步长"),
    ("STYLE", "约定"),
    ("TEXT", "文字"),
    ("TITLE", "标题"),
    ("TOWERS", "各堆"),
    ("VALUE", "值"),
    ("WHEN", "何时"),
    ("WORD", "单词"),
];

/// `code` with its placeholders in the reader's language, and a `…` that they can be shown.
pub fn our_code(code: &str, locale: Locale) -> String {
    let code = code.replace('…', Sign::Ellipsis.drawn(locale));
    match locale.language {
        Language::English => code,
        Language::Chinese => with_chinese_placeholders(&code),
    }
}

fn with_chinese_placeholders(code: &str) -> String {
    let is_break = |character: char| !character.is_ascii_alphabetic();
    let mut translated = String::new();
    for piece in code.split_inclusive(is_break) {
        let word = piece.trim_end_matches(is_break);
        let placeholder = PLACEHOLDERS.iter().find(|(english, _)| *english == word);
        translated += placeholder.map_or(word, |(_, chinese)| chinese);
        translated += &piece[word.len()..];
    }
    translated
}

impl Phrase for Sign {
    fn say(&self, locale: Locale) -> String {
        self.drawn(locale).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::clip_to;

    messages! {
        enum Sample {
            Quote { typed: Message } =>
                en("`{typed}` is not `{}`", "f(…)")
                zh("`{typed}` 不是 `{}`", "f(…)");
        }
    }

    #[test]
    fn only_our_own_signs_become_plain() {
        let plain = Locale { unicode: false, ..Locale::ENGLISH };
        let sample = Sample::Quote { typed: Message::new(clip_to("3 × … 4444", 8)) };
        assert_eq!(sample.say(Locale::ENGLISH), "`3 × … 4…` is not `f(…)`");
        assert_eq!(sample.say(plain), "`3 × … 4~` is not `f(~)`");
    }

    #[test]
    fn only_whole_placeholders_are_translated() {
        let code = our_code(
            "for NAME in A to LASTLY [by STEP] { … }",
            Locale::for_file(Language::Chinese),
        );
        assert_eq!(code, "for 名字 in A to LASTLY [by 步长] { … }");
    }
}
