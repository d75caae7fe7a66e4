//! `piles new` and `piles handout`.

use std::path::PathBuf;

use super::destination::Destination;
use super::terminal::{Console, Disk, Exit, Outcome, saving};
use crate::diagnostic::Stop;
use crate::exercise::{self, ExerciseError, TEMPLATE};
use crate::host::{Host, Remark};
use crate::limits;
use crate::source::{FileError, Sources, shown};
use crate::supervision::{Interrupt, Supervisor};
use crate::syntax::{mistakes, parse};
use crate::text::{clip, messages};

messages! {
    enum AuthorNote {
        Wrote { name: String } => en("\
wrote {name}. Edit it, and then:
  piles check {name}  # proves it sound
  piles play {name}  # tries it as a learner
  piles handout {name} --output students.piles  # writes the students' copy
  piles grade {name} ANSWERS  # grades files or folders")
            zh("\
已生成 {name}。改好以后：
  piles check {name}  # 检查题目有没有问题
  piles play {name}  # 像学生那样试做
  piles handout {name} --output 学生版.piles  # 生成学生版
  piles grade {name} 答案  # 批改答案文件或整个文件夹");
        HiddenPar =>
            en("an exercise whose par comes from its solution has none in the handout; a `par` field is kept")
            zh("有的题用标程的步数作标准步数，学生版里没有标程，也就没有标准步数；想保留它，请写上 `par`");
    }
}

#[derive(clap::Args)]
pub struct NewCommand {
    /// The file to write, without `.piles`. It is never overwritten
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: String,
}

impl NewCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let name = format!("{}.piles", self.name.trim_end_matches(".piles"));
        let path = PathBuf::from(&name);
        let template = TEMPLATE.get(console.written_voice().language);
        saving::create(&path, template.as_bytes()).map_err(|error| {
            console.fail(
                FileError::Create { path: shown(&path), reason: (&error).into() },
                Exit::Usage,
            )
        })?;
        console.say(&AuthorNote::Wrote { name })
    }
}

#[derive(clap::Args)]
pub struct HandoutCommand {
    /// A file of exercises
    exercises: PathBuf,
    /// Print an answer file to fill in instead
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    destination: Destination,
}

impl HandoutCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.destination.check([&self.exercises], console)?;
        let mut sources = Sources::default();
        let id = sources.add(console.open(&self.exercises, limits::SOURCE_BYTES)?);
        let script = parse(&sources, id, limits::REPORTED_MISTAKES, &Interrupt::default())
            .map_err(|stop| console.conclude(stop, &sources))?;
        // A solution that does not parse could not be told from the rest.
        let problems = mistakes(&script);
        let source = sources.get(id);
        if !problems.is_empty() {
            return Err(console.conclude(Stop::Failed(problems), &sources));
        }
        if script.iter().all(|statement| statement.exercise().is_none()) {
            return Err(
                console.fail(ExerciseError::NoExercise { file: clip(&source.name) }, Exit::Wrong)
            );
        }
        if self.answers {
            let form = exercise::answer_form(&source.text, &script, console.written_voice());
            return self.destination.write(&form, console);
        }
        let warnings = exercise::exposures(source, &Supervisor::default(), &mut Disk)
            .map_err(|stop| console.conclude(stop, &sources))?;
        warnings.iter().for_each(|warning| console.remark(Remark::Report(warning)));
        if exercise::has_hidden_par(&script) {
            console.note(&AuthorNote::HiddenPar);
        }
        self.destination.write(&exercise::handout(&source.text, &script), console)
    }
}
