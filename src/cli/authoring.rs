//! `piles new` and `piles handout`.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::Destination;
use super::terminal::{Console, Exit, Outcome, OutputKind, saving};
use crate::exercise::{Handout, PUZZLE_TEMPLATE, TEMPLATE, WorksheetSource, answer_form};
use crate::limits;
use crate::source::{FileError, WrittenKind, shown};
use crate::supervision::Supervisor;
use crate::text::messages;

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
    }
}

#[derive(clap::Args)]
pub struct NewCommand {
    /// The file to write, without `.piles`. It is never overwritten
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: String,
    /// Start from a puzzle of your own, with an exercise on it
    #[arg(long)]
    puzzle: bool,
}

impl NewCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let name = format!("{}.piles", self.name.trim_end_matches(".piles"));
        let path = PathBuf::from(&name);
        let templates = if self.puzzle { PUZZLE_TEMPLATE } else { TEMPLATE };
        let template = templates.get(console.file_locale().language);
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
    /// A file of exercises, or a folder of such files
    exercises: PathBuf,
    /// Print an answer file to fill in instead
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    destination: Destination,
}

impl HandoutCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let source = Arc::new(console.open_exercises(&self.exercises, limits::SOURCE_BYTES)?);
        let worksheet = WorksheetSource::read(&source, &Supervisor::default(), console);
        let worksheet = worksheet.map_err(|unusable| console.refuse(&unusable, Exit::Wrong))?;
        let kind = if self.answers { WrittenKind::AnswerForm } else { WrittenKind::Handout };
        let inputs = worksheet.files().filter_map(|file| file.path.as_ref());
        self.destination.check_can_write(OutputKind::Written(kind), inputs, console)?;
        if self.answers {
            let form = answer_form(&worksheet, console.file_locale());
            return self.destination.write(&form, console);
        }
        let handout = Handout::of(&worksheet);
        handout.tell(console);
        if handout.is_self_contained() {
            let tried = handout.try_out(&Supervisor::default());
            tried.map_err(|(stop, sources)| console.conclude(stop, &sources))?;
        }
        self.destination.write(&handout.text(), console)
    }
}
