//! All the code that differs between Unix and Windows.

pub use system::*;

#[cfg(unix)]
mod system {
    use std::os::unix::fs::PermissionsExt;

    /// Whether a stream can be given more than ASCII, going by the locale.
    pub fn draws_unicode(is_terminal: bool) -> bool {
        let mut settings =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        settings
            .find(|locale| !locale.is_empty())
            .map_or(!is_terminal, |locale| locale.to_lowercase().contains("utf"))
    }

    /// A builder of temporary files that others may read, as they may a file made the usual way.
    pub fn ordinary_temporary_file() -> tempfile::Builder<'static, 'static> {
        let mut builder = tempfile::Builder::new();
        builder.permissions(std::fs::Permissions::from_mode(0o666));
        builder
    }
}

#[cfg(not(unix))]
mod system {
    /// The console takes Unicode, but a pipe may be read in any code page.
    pub fn draws_unicode(is_terminal: bool) -> bool {
        is_terminal
    }

    /// A builder of temporary files.
    pub fn ordinary_temporary_file() -> tempfile::Builder<'static, 'static> {
        tempfile::Builder::new()
    }
}
