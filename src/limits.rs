//! Every size limit, in one place. They are the same in debug and release builds. Those on memory
//! are lower in a browser's tab.

/// The first value, or in a tab the second.
const fn or_in_tab(usual: usize, in_tab: usize) -> usize {
    if cfg!(target_family = "wasm") { in_tab } else { usual }
}

/// The unit of the byte limits.
pub const MEGABYTE: usize = 1 << 20;
/// Bytes in one script.
pub const SOURCE_BYTES: usize = or_in_tab(64, 16) * MEGABYTE;
/// Bytes in a judge's file: room for the longest history as NOIP output.
pub const JUDGE_FILE_BYTES: usize = or_in_tab(1024, 64) * MEGABYTE;
/// Words, numbers and signs in one statement: room for the largest board as a list.
pub const STATEMENT_TOKENS: usize = 2_500_000;
/// Words, signs and ends of statements in a script with its imports. A plain move counts as one, so
/// there is room for the longest saved game.
pub const SCRIPT_TOKENS: usize = 6_500_000;
/// The most bytes that one of those takes once it is parsed and compiled.
pub const TOKEN_BYTES: usize = 240;
/// Depth of blocks, of brackets with their operators, of lists in lists, and of files in files.
pub const NESTING: usize = 200;
/// Procedure calls in progress at once.
pub const CALL_DEPTH: usize = 100_000;
/// Blocks on a board.
pub const BLOCKS: usize = 100_000;
/// Pegs or stacks on a board.
pub const PEGS: usize = 1_000;
/// Balls on a board, or pieces on stacks.
pub const BALLS: usize = 1_000_000;
/// Discs on a board.
pub const DISCS: usize = 64;
/// Actions in a puzzle.
pub const ACTIONS: usize = 1_000;
/// Parameters of an action. Its arguments share 64 bits.
pub const ACTION_PARAMETERS: usize = 8;
/// Moves that `legal()` or a search tries in one position.
pub const CANDIDATES: usize = 1_000_000;
/// Moves in the history.
pub const HISTORY: usize = or_in_tab(100_000_000, 6_000_000);
/// Bytes that a run's values, moves, plans and loaded files may hold together. With what is not counted,
/// that stays within 2 GB.
pub const MEMORY: usize = or_in_tab(1650, 1500) * MEGABYTE;
/// Bytes that a worker of the page may allocate, counted or not. Past that it fails, and its tab lives.
#[cfg(all(feature = "web", target_family = "wasm"))]
pub const WORKER_BYTES: usize = 2048 * MEGABYTE;
/// Bytes of [`MEMORY`] that the planner may need for a search.
pub const PLANNER_BYTES: usize = 1000 * MEGABYTE;
/// Moves in a replay that is saved.
pub const REPLAY_MOVES: usize = 10_000_000;
/// Mistakes reported for one file.
pub const REPORTED_MISTAKES: usize = 20;
/// Warnings shown in one run.
pub const REPORTED_WARNINGS: usize = 100;
/// Bytes in a graded answer.
pub const ANSWER_BYTES: usize = MEGABYTE;
/// Bytes of output that `printed()` can give.
pub const PRINTED_BYTES: usize = MEGABYTE;
/// Cases that may reach a limit, where each case has points of its own, before the rest are not run.
pub const CASES_PAST_LIMIT: usize = 10;
/// Top-level statements of an answer that may fail in one case, before the rest are not run.
pub const PASSED_OVER: usize = 100;
/// Files that are graded for one student.
pub const STUDENT_FILES: usize = 100;
/// Files and folders in an archive, with those of the archives in it.
pub const ARCHIVE_ENTRIES: usize = 20_000;
/// Bytes in those files, once they are unpacked.
pub const ARCHIVE_BYTES: usize = 500 * MEGABYTE;
/// Archives that may lie one within another.
pub const ARCHIVE_DEPTH: usize = 2;
/// Bytes in a roster or in Gradescope's list of submitters, once it is unpacked.
pub const ROSTER_BYTES: usize = 32 * MEGABYTE;
/// Students on a roster.
pub const ROSTER_STUDENTS: usize = 20_000;
/// Others who are listed for one student as having similar answers.
pub const SIMILAR_STUDENTS: usize = 100;
/// Lines of an answer's code or output on a student's page.
pub const FEEDBACK_LINES: usize = 500;
/// Moves in a replay on a student's page.
pub const FEEDBACK_MOVES: usize = 10_000;
/// `answer` blocks of one file whose names are checked. Each is compiled with the file's top level.
pub const CHECKED_ANSWERS: usize = 100;
/// Bytes in a file that the language server follows as it is typed.
pub const EDITED_BYTES: usize = MEGABYTE;
/// Files and folders that the language server looks through for the scripts that import a name.
pub const SEARCHED_FILES: usize = 20_000;
/// Cases in one exercise.
pub const CASES: usize = 10_000;
/// Cases of an exercise that has no setup, and whose tests draw random numbers.
pub const RANDOM_TEST_CASES: i64 = 20;
/// Bytes of cases that one thread keeps. Any more are made again for each answer.
pub const CACHED_CASE_BYTES: usize = 32 * MEGABYTE;
/// Bytes in all the files that scripts have saved in a browser's tab.
#[cfg(feature = "web")]
pub const SAVED_IN_TAB_BYTES: usize = 64 * MEGABYTE;
/// Notes that a tab keeps from one entry.
#[cfg(feature = "web")]
pub const NOTES_IN_TAB: usize = 1_000;
/// Moves that NOIP 2020 allows.
pub const CONTEST_MOVES: usize = 820_000;

/// The room to add to a buffer of `length` items that lacks it for `more`. Doubling a large one
/// would take up to twice the memory that the limits count.
pub fn growth(length: usize, more: usize) -> usize {
    const SMALL: usize = 64;
    more.max(if length < SMALL { length.max(4) } else { SMALL.max(length / 8) })
}

/// Makes room for `more` items, by [`growth`].
#[inline]
pub fn grow<Item>(items: &mut Vec<Item>, more: usize) {
    if items.capacity() - items.len() < more {
        items.reserve_exact(growth(items.len(), more));
    }
}

/// Makes room for `more` bytes, by [`growth`].
#[inline]
pub fn grow_text(text: &mut String, more: usize) {
    if text.capacity() - text.len() < more {
        text.reserve_exact(growth(text.len(), more));
    }
}

/// The limits that differ between a script and a graded answer.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// Units of work: loop passes, calls, and items copied, compared, printed or moved.
    pub steps: u64,
    /// Bytes held in lists and strings at once.
    pub value_bytes: usize,
    /// Bytes printed.
    pub output_bytes: usize,
    /// Whether any more output is dropped. Otherwise it is an error.
    pub drops_output: bool,
    /// Bytes that the history of moves holds, beside [`HISTORY`].
    pub history_bytes: usize,
}

impl Quota {
    /// What an ordinary script gets.
    pub const SCRIPT: Self = Self {
        steps: u64::MAX,
        value_bytes: or_in_tab(1024, 256) * MEGABYTE,
        output_bytes: or_in_tab(usize::MAX, 16 * MEGABYTE),
        drops_output: false,
        history_bytes: usize::MAX,
    };
    /// What a graded answer gets in each case.
    pub const ANSWER: Self = Self {
        steps: 20_000_000,
        value_bytes: 64 * MEGABYTE,
        output_bytes: 64 << 10,
        drops_output: true,
        history_bytes: 64 * MEGABYTE,
    };

    /// What an exercise's own code gets for each setup or goal, so that a mistake in it cannot hang.
    pub const AUTHOR: Self = Self { steps: 200_000_000, ..Self::SCRIPT };

    /// What a puzzle's code gets for one action, range, goal or bound, on a board of so many pieces.
    /// A large board needs more, or a goal could not even look at them all.
    pub fn for_puzzle(pieces: usize) -> Self {
        Self { steps: (100 * pieces as u64).max(1_000_000), ..Self::SCRIPT }
    }
}
