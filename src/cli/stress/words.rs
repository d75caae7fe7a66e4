//! What `stress` says.

use crate::contest::misreading::Misreading;
use crate::contest::{Flaw, InputSize};
use crate::engine::Move;
use crate::text::{Sign, bytes, count, messages, number};

messages! {
    /// A line of the account.
    pub enum StressLine {
        Testing => en("testing");
        Shrinking { size: InputSize } => en("shrinking {size}");
        Passed { runs: u32, seed: i64 } => en("passed all {} (seed {seed})", count(runs, "run"));
        Failed { run: usize, runs: u32, seed: i64 } => en("failed on run {run} of {runs} (seed {seed})");
        Longest { moves: usize, size: InputSize, limit: usize } =>
            en("its longest plan has {} on {size}; the limit is {}", count(moves, "move"), number(limit));
        LongestBesideOurs { moves: usize, size: InputSize, limit: usize, ours: usize } =>
            en("its longest plan has {} on {size}; the limit is {}, and piles takes {}",
                count(moves, "move"), number(limit), number(ours));
        HowToSave => en("`--save FILE` writes this input to a file");
        Smallest { size: InputSize } => en("The smallest failing input found has {size}:");
        SmallestInTime { size: InputSize } => en("The smallest failing input found in time has {size}:");
        Rejected { heading: &'static str, flaw: Flaw } => en("{heading}: {flaw}");
        Crash { status: String } => en("crash: it ended with {status}");
        Timeout { after: String } => en("time-out: it was still running after {after}");
        Flood { limit: usize } => en("flood: it wrote more than {}", bytes(*limit));
        StrayChild => en("stray child: it left a process running");
        Printed => en("It printed:");
        Errors => en("Its error stream ends with:");
        More { lines: usize } => en("{} at least {} more", Sign::Ellipsis, count(lines, "line"));
        Expected => en("expected");
        Actual => en("actual");
        NoCommands => en("It fails even with no commands.");
        FirstBad { number: usize, command: Move } => en("It first goes wrong at command {number}, `{command}`, on this board:");
        Known { misreading: Misreading } => en("This matches a known misreading: {misreading}.");
    }
}
