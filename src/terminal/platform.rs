//! All the code that differs between Unix and Windows.

pub use system::*;

#[cfg(unix)]
mod system {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    /// Makes a program start a process group, so that its children can be ended with it.
    pub fn found_family(command: &mut Command) {
        command.process_group(0);
    }

    /// Whether any process of a program's group is left.
    pub fn has_family(child: &Child) -> bool {
        killpg(Pid::from_raw(child.id() as i32), None).is_ok()
    }

    /// Ends a program and its group.
    pub fn end_family(child: &mut Child) {
        let _ = killpg(Pid::from_raw(child.id() as i32), Signal::SIGKILL);
        let _ = child.kill();
    }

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
    use std::process::{Child, Command, Stdio};

    /// There are no process groups here.
    pub fn found_family(_command: &mut Command) {}

    /// Children that outlive a program cannot be found here.
    pub fn has_family(_child: &Child) -> bool {
        false
    }

    /// Ends a program that is still running, and its children.
    pub fn end_family(child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            let arguments = ["/T", "/F", "/PID", &child.id().to_string()];
            let _ = Command::new("taskkill")
                .args(arguments)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
            let _ = child.kill();
        }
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
