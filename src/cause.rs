//! What every stage's errors have in common, and the tables that define them.

use std::any::Any;

use crate::text::{Locale, Phrase};

/// What went wrong. As a phrase, it is the line that says so.
pub trait Cause: Phrase + Any {
    /// Its stable code.
    fn code(&self) -> Code;

    fn severity(&self) -> Severity;

    fn words(&self, locale: Locale) -> Wording;
}

/// A cause in words.
pub struct Wording {
    pub message: String,
    /// What to do about it. It is empty if there is nothing to add.
    pub help: String,
}

/// Whether a cause stops the work. Programs read its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Error,
    /// The work goes on.
    Warning,
}

/// The name by which programs know a kind of error. It is promised for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("piles::{category}::{name}")]
pub struct Code {
    /// The family that the code belongs to, such as `syntax`.
    pub category: Category,
    /// Its name in that family.
    pub name: &'static str,
}

/// A family of codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Answer,
    Board,
    Exercise,
    File,
    Input,
    Limit,
    Name,
    Plan,
    Puzzle,
    Run,
    Save,
    Syntax,
}

/// Defines an enum of causes, each with its severity, its code, its message and any help.
///
/// Sentences are written as in [`crate::text::messages`]. Each `also Variant(Other)` adds a variant
/// that stands for any cause of another table.
macro_rules! errors {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$variant_attribute:meta])*
            $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?
                => $severity:ident($category:ident::$code:ident), en $english:tt zh $chinese:tt
                $(en_help $english_help:tt zh_help $chinese_help:tt)?;
        )*}
        $(also $wrapper:ident($wrapped:ty))*
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant $({ $($field: $type),* })?,)*
            $($wrapper($wrapped),)*
        }

        impl $crate::cause::Cause for $name {
            fn code(&self) -> $crate::cause::Code {
                match self {
                    $(Self::$variant { .. } => $crate::cause::Code {
                        category: $crate::cause::Category::$category,
                        name: stringify!($code),
                    },)*
                    $(Self::$wrapper(cause) => $crate::cause::Cause::code(cause),)*
                }
            }

            fn severity(&self) -> $crate::cause::Severity {
                match self {
                    $(Self::$variant { .. } => $crate::cause::Severity::$severity,)*
                    $(Self::$wrapper(cause) => $crate::cause::Cause::severity(cause),)*
                }
            }

            #[deny(unused_variables)]
            fn words(&self, locale: $crate::text::Locale) -> $crate::cause::Wording {
                match (self, locale.language) {
                    $((Self::$variant $({ $($field),* })?, $crate::text::Language::English) => {
                        $($(let $field = $crate::text::Argument($field, locale);)*)?
                        $crate::cause::Wording {
                            message: $crate::text::filled!(locale, $english),
                            help: String::new() $(+ &$crate::text::filled!(locale, $english_help))?,
                        }
                    })*
                    $((Self::$variant $({ $($field),* })?, $crate::text::Language::Chinese) => {
                        $($(let $field = $crate::text::Argument($field, locale);)*)?
                        $crate::cause::Wording {
                            message: $crate::text::filled!(locale, $chinese),
                            help: String::new() $(+ &$crate::text::filled!(locale, $chinese_help))?,
                        }
                    })*
                    $((Self::$wrapper(cause), _) => $crate::cause::Cause::words(cause, locale),)*
                }
            }
        }

        impl $crate::text::Phrase for $name {
            fn say(&self, locale: $crate::text::Locale) -> String {
                $crate::cause::Cause::words(self, locale).message
            }
        }

        $(impl From<$wrapped> for $name {
            fn from(cause: $wrapped) -> Self {
                Self::$wrapper(cause)
            }
        })*
    };
}

pub(crate) use errors;
