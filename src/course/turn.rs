//! Where a learner is in one exercise.

use std::rc::Rc;

use super::Page;
use super::words::Term;
use crate::compile::Setup;
use crate::diagnostic::Stop;
use crate::engine::{Forms, Puzzle};
use crate::exercise::{Case, CaseTerms, Lesson, Sheet, Submission};
use crate::host::{Backstage, Host};
use crate::source::Sources;
use crate::text::{Backticked, Excerpt, Message, Series};

pub struct Turn {
    pub lesson: Lesson,
    /// The case on the table.
    pub case: Rc<Case>,
    pub terms: CaseTerms,
    pub hints_given: usize,
    pub has_had_every_hint: bool,
    /// For each case that the last submission ran on, its moves if it passed.
    pub outcomes: Vec<Option<usize>>,
    /// The last submission if it failed, and the number of that case.
    pub failed: Option<(Submission, usize)>,
    /// The moves with which the goal was last announced, while it still holds.
    pub announced: Option<usize>,
}

impl Turn {
    /// The first case of the exercise at `index`.
    pub fn new(sheet: &mut Sheet, index: usize, host: &mut dyn Host) -> Result<Self, Stop> {
        let host = &mut Backstage(host);
        let lesson = sheet.lesson(index, host)?;
        let terms = lesson.cases[0];
        let case = sheet.case(index, &terms, host)?;
        Ok(Self {
            lesson,
            case,
            terms,
            hints_given: 0,
            has_had_every_hint: false,
            outcomes: Vec::new(),
            failed: None,
            announced: None,
        })
    }

    /// Goes to the case with this number.
    pub fn switch_to(
        &mut self,
        number: usize,
        sheet: &mut Sheet,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        let terms = self.lesson.cases[number - 1];
        self.case = sheet.case(self.lesson.index, &terms, &mut Backstage(host))?;
        self.terms = terms;
        Ok(())
    }

    /// The statement of the task, above the board as it stands.
    pub fn task<'a>(&self, sheet: &'a Sheet) -> Page<'a> {
        let Lesson { index, title, .. } = &self.lesson;
        let title = title.map(|title| Excerpt::whole(title));
        let heading = Term::Heading { number: index + 1, last: sheet.exercises.len(), title };
        let paragraphs = vec![
            Message::new(self.case.brief.task.clone()),
            Message::new(self.conditions(sheet.session.sources())),
            Message::new(self.directions(sheet)),
        ];
        let game = sheet.session.game();
        Page::Task { heading: heading.into(), paragraphs, game }
    }

    pub fn conditions(&self, sources: &Sources) -> Series {
        let Case { exercise, table, .. } = &*self.case;
        let unexplained = table.as_ref().filter(|table| {
            table.has_goal() && !table.has_stated_goal() && exercise.texts.task.is_empty()
        });
        let demands = [
            (exercise.has_more_cases && !exercise.asks()).then_some(Term::MoreCases),
            unexplained.and_then(|table| own_goal(table.game.board().puzzle())),
            (exercise.allowed != Forms::ALL).then_some(Term::Allowed { forms: exercise.allowed }),
        ];
        let rules = exercise
            .rules
            .iter()
            .map(|rule| Term::Rule { code: Excerpt::whole(sources.text(rule.span)) });
        // A procedure that only computes has no moves to count.
        let par = self.terms.par.filter(|&moves| moves > 0 || !exercise.asks());
        let figures = [
            par.map(|moves| Term::Par { moves }),
            table.as_ref().and_then(|table| table.limit).map(|moves| Term::Limit { moves }),
            exercise.points.map(|_| Term::Points { points: self.lesson.points }),
            self.given(),
        ];
        Series::sentences(
            demands.into_iter().flatten().chain(rules).chain(figures.into_iter().flatten()),
        )
    }

    /// How to answer, unless that is by typing moves.
    fn directions(&self, sheet: &Sheet) -> Series {
        let exercise = &self.case.exercise;
        let case = self.terms.number;
        let cases = self.lesson.cases.len();
        if !exercise.asks() {
            let several = (cases > 1).then_some(Term::OneOfSeveral { case, cases });
            let notepad = (cases > 1 && self.follows_only_moves(sheet)).then_some(Term::Notepad);
            return Series::sentences(several.into_iter().chain(notepad));
        }
        let headings =
            Series::all(exercise.asked.iter().map(|asked| Backticked(asked.to_string())));
        let shown = (cases > 1).then_some(Term::Shown { case, cases });
        Series::sentences([Term::Asks { headings }].into_iter().chain(shown))
    }

    /// Whether every earlier exercise has one case, and so takes no program.
    fn follows_only_moves(&self, sheet: &Sheet) -> bool {
        let earlier = &sheet.exercises[..self.lesson.index];
        let has_one_case = |setups: &[Setup]| matches!(setups, [Setup { times: None, .. }]);
        !earlier.is_empty() && earlier.iter().all(|exercise| has_one_case(&exercise.setups))
    }

    /// The values that the case gives.
    pub fn given(&self) -> Option<Term> {
        let given = &self.case.given;
        let values = given.iter().map(|(name, value)| {
            let name = name.to_string();
            let value = value.preview();
            if value.is_cut() {
                Term::LongValue { name, value }
            } else {
                Term::Value { name, value }
            }
        });
        (!given.is_empty()).then(|| Term::Given { values: Series::list(values) })
    }
}

/// What a puzzle asks for when no goal is stated.
fn own_goal(puzzle: Puzzle) -> Option<Term> {
    match puzzle {
        Puzzle::Balls => Some(Term::Sort),
        Puzzle::Water => Some(Term::Separate),
        Puzzle::Discs => Some(Term::Carry),
        Puzzle::Blocks | Puzzle::Classic => None,
    }
}
