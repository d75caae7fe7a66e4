//! All the code that differs between Unix and Windows.

pub use system::*;

#[cfg(unix)]
mod system {
    use atomic_write_file::unix::OpenOptionsExt;
    use nix::sys::signal::killpg;
    use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
    use nix::unistd::Pid;
    use process_wrap::std::{ChildWrapper, CommandWrapper, ProcessGroup};
    use std::io;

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

    /// How to replace a file: it keeps its owner, or else is not replaced.
    pub fn replacement_options() -> atomic_write_file::OpenOptions {
        let mut options = atomic_write_file::OpenOptions::new();
        options.preserve_owner(true);
        options
    }

    /// While this lives, what is typed is kept for the next prompt but not shown.
    pub struct HiddenTyping(Option<Termios>);

    impl HiddenTyping {
        pub fn start() -> Self {
            let usual = tcgetattr(io::stdin()).ok();
            if let Some(mut hidden) = usual.clone() {
                hidden.local_flags.remove(LocalFlags::ECHO | LocalFlags::ECHONL);
                let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &hidden);
            }
            Self(usual)
        }
    }

    impl Drop for HiddenTyping {
        fn drop(&mut self) {
            if let Some(usual) = &self.0 {
                let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, usual);
            }
        }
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

    /// A pipe may be read in any code page, and the old console's Chinese fonts draw our signs two
    /// columns wide.
    pub fn draws_unicode(is_terminal: bool) -> bool {
        is_terminal && supports_unicode::supports_unicode()
    }

    /// How to replace a file.
    pub fn replacement_options() -> atomic_write_file::OpenOptions {
        atomic_write_file::OpenOptions::new()
    }

    /// The console shows what is typed only once a program reads it.
    pub struct HiddenTyping;

    impl HiddenTyping {
        pub fn start() -> Self {
            Self
        }
    }
}
