//! What the page may ask of the core, and what it gets back. `web/src/core/protocol.ts` is generated from
//! these types. A `file` is one of the virtual files, and a place in a text counts UTF-16 units.

use serde::{Deserialize, Serialize};

use super::editing::{Completions, HoverText};
use super::grading::{ClassChoice, ClassList, MarksFiles, StudentMarks};
pub use super::log::LogLine;
use super::notice::TextRange;
use super::scene::{Clicks, Scene};
use super::teaching::{PrintedExercise, StudentsCopy};
use crate::controller::PageCommand;
use crate::course::Passes;
use crate::ide::Highlight;
use crate::view::Article;

/// Any request.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Request {
    Workspace(WorkspaceRequest),
    Editor(EditorRequest),
    Teacher(TeacherRequest),
}

/// A request that changes the board, and is answered with the scene.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum WorkspaceRequest {
    Open(OpenRequest),
    Input(InputRequest),
    Command(PageCommand),
}

/// A request that starts afresh, with a new controller.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum OpenRequest {
    /// Opens nothing, and so leaves no board and no names.
    Clear,
    /// Opens a run of a script, or solves a judge's input.
    Run { file: String },
    /// Checks a program's output for a judge's input.
    Verify { input: String, output: String },
    /// Opens an exercise of a worksheet, or of the built-in course if there is no file. Without the
    /// title or the number of one, it opens the first that is not passed.
    Open { file: Option<String>, seed: i64, passes: Passes, title: Option<String> },
}

/// What a user has typed or clicked.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum InputRequest {
    /// Does what was typed at the prompt.
    Enter { entry: String },
    /// Plays the move that has been clicked.
    Play { clicks: Clicks },
}

/// A request about a text, which needs no board.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum EditorRequest {
    /// Gives a file's text, in whatever encoding it has.
    Decode { file: String },
    /// Gives the parts of a text to colour.
    Highlight { text: String },
    /// Logs the mistakes of a file, in which `given` are variables.
    Review { file: String, given: Vec<String> },
    /// Gives what could be typed at a place in a text that stands beside `file`.
    Complete { file: String, text: String, offset: usize, given: Vec<String> },
    /// Gives what the word at a place in a file means.
    Hover { file: String, offset: usize, given: Vec<String> },
    /// Gives a file's text, formatted.
    Format { file: String },
    /// Gives whether an entry needs more lines.
    IsUnfinished { text: String },
    /// Gives the name and the signature of each `def` in some programs. A later one replaces its namesake.
    Procedures { programs: Vec<String> },
    /// Gives the code to put before the program `into`, so that it can call one of those procedures.
    CopyProcedure { programs: Vec<String>, name: String, into: String },
    /// Makes one answer file of each title and its program.
    Gather { answers: Vec<(String, String)> },
    /// Gives the help on every word, by group.
    Words,
    /// Gives each colour that has a name, with its fill and its ink.
    Paints,
}

/// A request of a worksheet's author.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum TeacherRequest {
    /// Gives the text of a new worksheet.
    Template,
    /// Gives the text of the built-in course.
    Course,
    /// Gives what `piles check` prints.
    Check { file: String },
    /// Gives the students' copy.
    Handout { file: String },
    /// Gives what to print of each exercise.
    Print { file: String },
    /// Gives one text for all the worksheets in a folder.
    Combine { folder: String },
    /// Gives how many bytes of each of a class's files grading will read.
    BytesNeeded { paths: Vec<String> },
    /// Makes the cases, and lists the students.
    StartGrading { file: String, seed: Option<i64>, choice: ClassChoice },
    /// Grades the first student who is not done.
    GradeNext,
    /// Ends the grading, and gives its spreadsheets and its summary.
    FinishGrading,
}

/// The value that a request asks for, under the request's name. If it is null, the log says why.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", content = "value", rename_all = "camelCase")]
pub enum Value {
    Scene(Box<Scene>),
    Decode(Option<String>),
    Highlight(Vec<(TextRange, Highlight)>),
    Review(()),
    Complete(Option<Completions>),
    Hover(Option<HoverText>),
    Format(Option<String>),
    IsUnfinished(bool),
    Procedures(Vec<(String, String)>),
    CopyProcedure(String),
    Gather(String),
    Words(Vec<(String, Vec<Article>)>),
    Paints(Vec<[String; 3]>),
    Template(&'static str),
    Course(&'static str),
    Check(Option<String>),
    Handout(Option<StudentsCopy>),
    Print(Option<Vec<PrintedExercise>>),
    Combine(Option<String>),
    BytesNeeded(Vec<usize>),
    StartGrading(Option<ClassList>),
    GradeNext(Option<StudentMarks>),
    FinishGrading(Option<MarksFiles>),
}

/// The value that a request asks for, and all that was shown on the way.
#[derive(Serialize)]
pub struct Response {
    #[serde(flatten)]
    pub value: Value,
    pub log: Vec<LogLine>,
}
