//! Tables of messages.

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
            fn say(&self, voice: $crate::text::Voice) -> String {
                match (self, voice.language) {$(
                    (Self::$variant $({ $($field),* })?, $crate::text::Language::English) => {
                        $($(let $field = $crate::text::Said($field, voice);)*)?
                        $crate::text::filled!(voice, $english)
                    }
                    (Self::$variant $({ $($field),* })?, $crate::text::Language::Chinese) => {
                        $($(let $field = $crate::text::Said($field, voice);)*)?
                        $crate::text::filled!(voice, $chinese)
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
            fn say(&self, voice: $crate::text::Voice) -> String {
                let (en, zh) = match (self, voice.frontend) {$(
                    (Self::$variant, $crate::text::FrontendKind::Terminal) => ($typed_en, $typed_zh),
                    #[cfg(feature = "web")]
                    (Self::$variant, $crate::text::FrontendKind::Page) => ($clicked_en, $clicked_zh),
                )*};
                $crate::text::Sentence { en, zh }.get(voice.language).to_string()
            }
        }
    };
}

/// A table's sentence with its arguments filled in.
macro_rules! filled {
    ($voice:ident, ($sentence:literal $(, $argument:expr)* $(,)?)) => {
        format!($sentence $(, $crate::text::Said(&$argument, $voice))*)
    };
}

pub(crate) use {actions, filled, messages};
