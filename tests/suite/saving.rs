//! What is saved is never lost, and saving leaves nothing else behind.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{BINARY, Sandbox};

/// Runs a shell line in which `$0` is the binary, and returns all that it says.
fn shell(sandbox: &Sandbox, line: &str) -> String {
    let output = sandbox.command("sh").args(["-c", line, BINARY]).output().unwrap();
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
}

#[test]
fn a_save_that_fails_or_is_killed_midway_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.run(&["-e", "blocks 1; save \"game.piles\""]).exits(0);
    let old = sandbox.read("game.piles");
    sandbox.write("save.piles", "balls 50 by 400; save \"game.piles\"");
    let files = || fs::read_dir(sandbox.path("")).unwrap().count();
    let said = shell(&sandbox, "trap '' XFSZ; ulimit -f 4; \"$0\" save.piles");
    assert!(said.contains("cannot save `game.piles`: file too large"), "{said}");
    assert_eq!(files(), 2);
    shell(&sandbox, "ulimit -c 0; ulimit -f 4; \"$0\" save.piles");
    assert_eq!(sandbox.read("game.piles"), old);
    assert_eq!(files(), 2);
}

#[test]
fn no_signal_that_can_be_caught_leaves_a_draft() {
    use Signal::{SIGALRM, SIGHUP, SIGTERM, SIGUSR1};
    let sandbox = Sandbox::new();
    let files = || fs::read_dir(sandbox.path("")).unwrap().count();
    for signal in [SIGHUP, SIGTERM, SIGALRM, SIGUSR1] {
        let script = "balls 99 by 999; while true { save \"game.in\" }";
        let mut child = sandbox.command(BINARY).args(["-e", script]).spawn().unwrap();
        // A second file is the draft of the next save.
        while files() < 2 {
            assert!(child.try_wait().unwrap().is_none());
        }
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!(files(), 1, "{signal}");
    }
}

#[test]
fn a_signal_that_is_ignored_stays_so() {
    let line = "trap '' HUP; mkfifo in; \"$0\" -e 'blocks 1; save \"a.out\"; load \"in\"' &
        exec 3>in; kill -HUP $!; sleep 0.2; echo 'print 7' >&3; exec 3>&-; wait $!; echo $?";
    assert_eq!(shell(&Sandbox::new(), line), "7\n0\n");
}

#[test]
fn a_save_keeps_links_permissions_and_the_owner() {
    let sandbox = Sandbox::new();
    sandbox.write("real.out", "old");
    let real = sandbox.path("real.out");
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    // Only root may give a file away. For anyone else it stays their own.
    let _ = chown(&real, Some(4321), Some(4321));
    let identity = || real.metadata().map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = identity();
    symlink("real.out", sandbox.path("link.out")).unwrap();
    sandbox.script("blocks 1; save \"link.out\"").exits(0);
    assert_eq!(sandbox.read("real.out"), "0: 0\n");
    assert_eq!(identity(), before);
}

#[test]
fn a_save_follows_links_to_a_file_that_is_not_there_yet() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/other", "");
    symlink("folder/second.out", sandbox.path("first.out")).unwrap();
    symlink("later.out", sandbox.path("folder/second.out")).unwrap();
    symlink("ring.out", sandbox.path("ring.out")).unwrap();
    sandbox.script("blocks 1; save \"first.out\"").exits(0);
    assert_eq!(sandbox.read("folder/later.out"), "0: 0\n");
    sandbox.script("save \"ring.out\"").exits(1).says("cannot save");
    assert!(
        ["first.out", "folder/second.out", "ring.out"]
            .iter()
            .all(|link| sandbox.path(link).is_symlink())
    );
}

#[test]
fn players_at_once_keep_all_of_their_passes() {
    let sandbox = Sandbox::new();
    let exercise = |number| {
        format!("exercise \"E{number}\" {{ setup {{ balls {{ 1: 1; 2: }} }}; goal {{ 2: 1 }} }}\n")
    };
    let sheet: String = (0..40).map(exercise).collect();
    sandbox
        .write("a.piles", &sheet)
        .write("b.piles", &sheet)
        .write("keys", "move 1 to 2\nnext\n".repeat(40));
    shell(&sandbox, "\"$0\" play a.piles <keys & \"$0\" play b.piles <keys; wait");
    assert_eq!(sandbox.read("data/piles/progress.json").matches("\"E").count(), 80);
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    let sandbox = Sandbox::new();
    let status =
        |command: &str| shell(&sandbox, &format!("{{ \"$0\" {command}; echo $? >&2; }} | true"));
    assert_eq!(status("-e 'repeat 999999 { print 1 }; expect false'"), "141\n");
    assert_eq!(status("gen balls 500 500"), "0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_said_once() {
    for command in ["-e 'print 1'", "-e 'while true { print 1 }'", "gen balls 2 2"] {
        let said = shell(&Sandbox::new(), &format!("\"$0\" {command} >/dev/full; echo $?"));
        assert!(said.starts_with("1\n") && said.matches("no space left").count() == 1, "{said}");
    }
}

#[test]
fn an_unwritable_data_folder_costs_only_a_note() {
    Sandbox::new()
        .write("data", "a file")
        .feed(&["play"], "move 1 to 3; move 2 to 1; move 3 to 2")
        .exits(0)
        .says("will not be kept")
        .says("Goal reached");
}

#[test]
fn the_longest_name_can_be_saved_and_saved_again() {
    let sandbox = Sandbox::new();
    let name = "a".repeat(251) + ".out";
    sandbox.script(format!("blocks 2; save \"{name}\"; blocks 1; save \"{name}\"")).exits(0);
    assert_eq!(sandbox.read(&name), "0: 0\n");
}
