//! `piles new` and `piles handout`.

use std::path::PathBuf;

use super::destination::Destination;
use super::terminal::{Console, Exit, Outcome, saving};
use crate::exercise::{self, TEMPLATE};
use crate::limits;
use crate::source::{FileError, Sources, shown};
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
        let script = exercise::read_worksheet(&sources, id)
            .map_err(|stop| console.conclude(stop, &sources))?;
        let source = sources.get(id);
        if self.answers {
            let form = exercise::answer_form(&source.text, &script, console.written_voice());
            return self.destination.write(&form, console);
        }
        exercise::tell_of_handout(source, &script, console)
            .map_err(|stop| console.conclude(stop, &sources))?;
        self.destination.write(&exercise::handout(&source.text, &script), console)
    }
}
