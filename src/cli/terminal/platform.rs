//! All the code that differs between Unix and Windows.

pub use system::*;

#[cfg(unix)]
mod system {
    use nix::sys::signal::killpg;
    use nix::unistd::Pid;
    use process_wrap::std::{ChildWrapper, CommandWrapper, ProcessGroup};
    use std::os::unix::fs::PermissionsExt;

    /// What holds a program and its children, so that they can be ended together.
    pub fn family() -> impl CommandWrapper {
        ProcessGroup::leader()
    }

    /// Whether any process of a program's group is left.
    pub fn has_family(child: &dyn ChildWrapper) -> bool {
        killpg(Pid::from_raw(child.id() as i32), None).is_ok()
    }

    /// Whether a stream can be given more than ASCII. A pipe can, unless a locale says otherwise.
    pub fn draws_unicode(is_terminal: bool) -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|locale| !locale.is_empty());
        let has_locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().any(is_set);
        supports_unicode::supports_unicode() || !(is_terminal || has_locale)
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
    use process_wrap::std::{ChildWrapper, CommandWrapper, JobObject};

    /// What holds a program and its children, so that they can be ended together.
    pub fn family() -> impl CommandWrapper {
        JobObject
    }

    /// Children that outlive a program cannot be found here.
    pub fn has_family(_child: &dyn ChildWrapper) -> bool {
        false
    }

    /// The console takes Unicode, but a pipe may be read in any code page.
    pub fn draws_unicode(is_terminal: bool) -> bool {
        is_terminal
    }

    /// A builder of temporary files.
    pub fn ordinary_temporary_file() -> tempfile::Builder<'static, 'static> {
        tempfile::Builder::new()
    }
}
