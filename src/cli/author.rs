//! `piles new` and `piles handout`.

use std::path::PathBuf;

use crate::eval::Host;
use crate::exercise::{self, ExerciseError, TEMPLATE};
use crate::limits;
use crate::source::Sources;
use crate::syntax::tree::StatementKind;
use crate::syntax::{mistakes, parse};
use crate::terminal::files::{self, FileError};
use crate::terminal::{Console, Exit, Outcome};

#[derive(clap::Args)]
pub struct New {
    /// The file to write, without `.piles`. It is never overwritten
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: String,
}

impl New {
    pub fn run(self, console: &mut Console) -> Outcome {
        let name = format!("{}.piles", self.name.trim_end_matches(".piles"));
        let path = PathBuf::from(&name);
        files::create(&path, TEMPLATE.as_bytes())
            .map_err(|error| console.fail(FileError::of("create", &path)(error), Exit::Usage))?;
        let uses = [
            ("check", "", "proves it sound"),
            ("play", "", "tries it as a learner"),
            ("handout", "", "prints the students' copy"),
            ("grade", " ANSWERS", "grades files or folders"),
        ];
        let uses =
            uses.map(|(command, rest, job)| format!("  piles {command} {name}{rest}  # {job}\n"));
        console.print(&format!("wrote {name}. Edit it, and then:\n{}", uses.concat()))
    }
}

#[derive(clap::Args)]
pub struct Handout {
    /// A file of exercises
    exercises: PathBuf,
    /// Print an answer file to fill in instead
    #[arg(long)]
    answers: bool,
}

impl Handout {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut sources = Sources::default();
        let id = sources.add(console.open(&self.exercises, limits::SOURCE_BYTES)?);
        let script = parse(&sources, id, limits::REPORTED_MISTAKES)
            .map_err(|problems| console.reject(problems, &sources))?;
        // A solution that does not parse could not be told from the rest.
        let (problems, source) = (mistakes(&script), sources.get(id));
        if !problems.is_empty() {
            return Err(console.reject(problems, &sources));
        }
        if !script.iter().any(|statement| matches!(statement.kind, StatementKind::Exercise(_))) {
            return Err(console.fail(ExerciseError::NoExercise(source.name.clone()), Exit::Wrong));
        }
        if !self.answers && exercise::has_hidden_par(&script) {
            console.note("an exercise whose par comes from its solution has none in the handout; a `par` field is kept");
        }
        console.print(&if self.answers {
            exercise::answer_form(&script)
        } else {
            exercise::handout(&source.text, &script)
        })
    }
}
