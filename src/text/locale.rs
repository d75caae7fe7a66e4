//! Who is spoken to: their language, and the signs that they can be shown.

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language of a tag or a locale, such as `zh`, `zh-Hans-CN` or `en_GB.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_', '.']).next()?;
        match primary.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// Its tag in HTML and SVG, from which a browser picks its fonts.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

/// How messages are put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub language: Language,
    /// Whether our own signs may be more than ASCII. A user's text is never changed.
    pub unicode: bool,
    /// Where they are read, which decides whether they name commands or buttons.
    pub frontend: FrontendKind,
}

/// Which front end a user works in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontendKind {
    /// The `piles` command, where everything is typed.
    Terminal,
    /// The web page, which has buttons, an editor and a timeline.
    #[cfg(feature = "web")]
    Page,
}

impl Locale {
    /// For those who name no language, such as the Rust API.
    pub const ENGLISH: Self = Self::for_file(Language::English);

    /// The locale for text that is written to a file, where Unicode is always safe.
    pub const fn for_file(language: Language) -> Self {
        Self { language, unicode: true, frontend: FrontendKind::Terminal }
    }

    /// The first sign if it can be shown, else the second.
    pub fn sign(self, fine: &'static str, plain: &'static str) -> &'static str {
        if self.unicode { fine } else { plain }
    }
}

/// One of our own signs. Its plain form is as wide as its fine one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Something is left out.
    Ellipsis,
    /// Within par.
    Star,
    /// Passed.
    Tick,
    /// Wrong.
    Cross,
}

impl Sign {
    /// The sign as `locale` can show it.
    pub fn drawn(self, locale: Locale) -> &'static str {
        match self {
            Self::Ellipsis => locale.sign("…", "~"),
            Self::Star => locale.sign("★", "*"),
            Self::Tick => locale.sign("✓", "+"),
            Self::Cross => locale.sign("✗", "x"),
        }
    }
}
