//! `piles play`: a REPL that sets exercises, gives hints and keeps progress.

mod pages;
mod progress;

use std::path::Path;

use progress::Progress;

use crate::eval::{Host, Permissions, Scope, Stop};
use crate::exercise::{Case, Lesson, Sheet};
use crate::repl::{self, Entry, Prompt};
use crate::screen::Screen;
use crate::terminal::{Console, Exit, Monitor, Outcome, Quiet};
use crate::wording::harmless_lines;
use crate::{limits, view};

/// The fewest lines that a picture is squeezed into, margins included.
const LEAST_HEIGHT: usize = 17;
const COMMANDS: &[&str] = &["next", "list", "submit", "task"];

/// Plays a sheet from the exercise at `first`, or else from the first that is not passed. `key`
/// names the sheet in the progress file.
pub fn run(mut sheet: Sheet, key: String, first: Option<usize>, console: &mut Console) -> Outcome {
    let progress = Progress::open(key, console);
    let unpassed =
        || sheet.exercises.iter().position(|exercise| progress.of(&exercise.title.text).is_none());
    let index = first.or_else(unpassed).unwrap_or(0);
    let turn = Turn::new(&mut sheet, index, console)?;
    let mut player = Player { sheet, progress, turn, scope: Scope::default(), console };
    player.console.print(&player.console.screen().wrap(pages::WELCOME, ""))?;
    player.introduce()?;
    let mut prompt = Prompt::new(COMMANDS, player.console);
    while let Some(entry) = prompt.read("play> ", &player.scope, player.console) {
        Monitor::resume();
        if player.obey(&entry)? == Entry::Quit {
            break;
        }
    }
    Ok(())
}

/// Where the learner is in one exercise.
struct Turn {
    index: usize,
    lesson: Lesson,
    /// The index of the case on the table.
    case: usize,
    hints_given: usize,
    /// The moves with which the goal was last announced, while it still holds.
    announced: Option<usize>,
}

impl Turn {
    fn new(sheet: &mut Sheet, index: usize, console: &mut Console) -> Outcome<Self> {
        match sheet.lesson(index, &mut Quiet(console.error_screen())) {
            Ok(lesson) => Ok(Self { index, lesson, case: 0, hints_given: 0, announced: None }),
            Err(stop) => console.conclude(stop, &sheet.session.sources).and(Err(Exit::Wrong)),
        }
    }

    fn case(&self) -> &Case {
        &self.lesson.cases[self.case]
    }
}

struct Player<'a> {
    sheet: Sheet,
    progress: Progress,
    turn: Turn,
    /// The learner's own names, which last from one exercise to the next.
    scope: Scope,
    console: &'a mut Console,
}

impl Player<'_> {
    fn obey(&mut self, entry: &str) -> Outcome<Entry> {
        let (word, rest) =
            entry.trim().split_once(char::is_whitespace).unwrap_or((entry.trim(), ""));
        let rest = rest.trim().trim_matches(['"', '\'']);
        let is_assignment = ["=", "+=", "-=", "*="].iter().any(|sign| rest.starts_with(sign));
        match (word.to_lowercase().as_str(), rest) {
            ("next", _) if !is_assignment => self.next(rest)?,
            ("submit", "") => {
                self.say("Name the file that holds your program, as in `submit answer.piles`.")?
            }
            ("submit", file) if !is_assignment => self.submit(Path::new(file))?,
            ("list", "") => self.console.print(&pages::list(
                &self.sheet,
                &self.progress,
                self.turn.index,
                self.console.screen(),
            ))?,
            ("task", "") => self.show_task()?,
            ("hint", "") => self.hint()?,
            ("reset", "") => self.restart()?,
            ("help", "") => self.say(pages::HELP)?,
            _ => return self.run_entry(entry),
        }
        Ok(Entry::Done)
    }

    fn say(&mut self, text: &str) -> Outcome {
        let screen = self.console.screen();
        self.console.print(&screen.printable(screen.wrap(&harmless_lines(text), "")))
    }

    /// Reports a failure that ends only the command in hand.
    fn complain(&mut self, stop: Stop) {
        let _ = self.console.conclude(stop, &self.sheet.session.sources);
    }

    fn begin(&mut self, case: usize) {
        (self.turn.case, self.turn.announced) = (case, None);
        self.sheet.begin(self.turn.case(), Permissions::Player);
        self.sheet.session.unseen_change = false;
        self.turn.case().give(&self.scope);
    }

    fn restart(&mut self) -> Outcome {
        self.begin(self.turn.case);
        self.show_board()
    }

    fn introduce(&mut self) -> Outcome {
        self.begin(0);
        self.show_task()
    }

    fn show_task(&mut self) -> Outcome {
        let place = (self.turn.index + 1, self.sheet.exercises.len());
        let page = pages::task(&self.turn.lesson, self.turn.case(), place, self.console.screen());
        self.console.print(&page)?;
        self.show_board_below(page.lines().count())
    }

    fn show_board(&mut self) -> Outcome {
        self.show_board_below(0)
    }

    /// Draws the board, leaving the last `lines` on the screen if it can.
    fn show_board_below(&mut self, lines: usize) -> Outcome {
        let screen = self.console.screen();
        let screen = Screen {
            height: screen.height.saturating_sub(lines).max(screen.height.min(LEAST_HEIGHT)),
            ..screen
        };
        let Some(table) = &self.sheet.session.table else { return Ok(()) };
        self.console.print(&view::picture(&table.game, screen))
    }

    fn run_entry(&mut self, entry: &str) -> Outcome<Entry> {
        let ending = repl::run_entry(entry, &mut self.sheet.session, &self.scope, self.console)?;
        Monitor::resume();
        let reached = self.sheet.meets_goal(&mut Quiet(self.console.error_screen()));
        let moves = self.sheet.session.table.as_ref().map(|table| table.game.history().len());
        let moves = moves.filter(|_| matches!(reached, Ok(true)));
        if let Some(moves) = moves.filter(|_| self.turn.announced != moves) {
            self.announce(moves)?;
        }
        self.turn.announced = moves;
        Ok(ending)
    }

    fn announce(&mut self, moves: usize) -> Outcome {
        let par = self.turn.case().par;
        if self.turn.lesson.cases.len() > 1 {
            let words =
                "That is one case. Put your program in a file, and `submit FILE` to pass them all.";
            return self
                .say(&format!("\nGoal reached in {}. {words}", pages::against_par(moves, par)));
        }
        let star = par.is_some_and(|par| moves <= par);
        let retry = if star || par.is_none() { "" } else { " `reset` lets you try for the star." };
        self.pass(&format!("Goal reached in {}.{retry}", pages::against_par(moves, par)), star)
    }

    fn pass(&mut self, result: &str, star: bool) -> Outcome {
        self.progress.record(&self.turn.lesson.exercise.title.text, star, self.console);
        let is_done = self
            .sheet
            .exercises
            .iter()
            .all(|exercise| self.progress.of(&exercise.title.text).is_some());
        self.say(&pages::passed(result, star, self.turn.lesson.exercise.lesson.as_deref(), is_done))
    }

    fn hint(&mut self) -> Outcome {
        let hints = &self.turn.lesson.exercise.hints;
        if let Some(hint) = hints.get(self.turn.hints_given) {
            self.turn.hints_given += 1;
            return self.say(&format!("Hint {} of {}: {hint}", self.turn.hints_given, hints.len()));
        }
        if self.turn.case().table.condition_span().is_some() {
            self.turn.hints_given = 0;
            return self.say("There are no more hints, and the planner cannot plan for this goal.");
        }
        self.sheet.session.renew();
        match self.sheet.session.with(self.console).next_hint() {
            Ok(hint) => self.console.print(&hint),
            Err(stop) => {
                self.complain(stop);
                self.say("`undo` takes a move back, and `reset` starts again.")
            }
        }
    }

    fn next(&mut self, wanted: &str) -> Outcome {
        let index = match wanted {
            "" if self.turn.index + 1 == self.sheet.exercises.len() => {
                return self.say("This is the last exercise. `list` shows them all, and `next 1` goes to the first.");
            }
            "" => Ok(self.turn.index + 1),
            wanted => {
                self.sheet.find(wanted).map_err(|error| self.console.fail(error, Exit::Usage))
            }
        };
        match index.and_then(|index| Turn::new(&mut self.sheet, index, self.console)) {
            Ok(turn) => self.turn = turn,
            // Making cases may have taken the table.
            Err(Exit::Wrong | Exit::Interrupted) => return self.restart(),
            Err(_) => return Ok(()),
        }
        self.introduce()
    }

    fn submit(&mut self, path: &Path) -> Outcome {
        let path = if path.exists() || path.extension().is_some() {
            path.to_owned()
        } else {
            path.with_extension("piles")
        };
        let Ok(answer) = self.console.open(&path, limits::ANSWER_BYTES) else { return Ok(()) };
        let grades = self.sheet.grade(
            std::slice::from_ref(&self.turn.lesson),
            answer,
            self.console.error_screen(),
        );
        let Some(grade) = grades.and_then(|mut marks| marks.grades.pop()) else {
            return self.restart();
        };
        let at_fault = grade
            .failure
            .as_ref()
            .map(|failure| failure.case)
            .or(grade.over_par.map(|(case, _)| case));
        self.begin(at_fault.map_or(self.turn.case, |case| case - 1));
        let Some(failure) = &grade.failure else {
            return self.pass(&pages::all_cases(&grade, self.turn.case()), grade.star);
        };
        self.console.show_failure(failure);
        self.say(&pages::failed_case(&grade, self.turn.case()))?;
        self.show_board()
    }
}
