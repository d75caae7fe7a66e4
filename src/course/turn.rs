//! Where a learner is in one exercise.

use std::rc::Rc;

use super::Page;
use super::words::Term;
use crate::diagnostic::Stop;
use crate::engine::{Forms, Game};
use crate::exercise::{Case, CaseTerms, Lesson, Sheet, Submission};
use crate::host::{Backstage, Host};
use crate::text::{Excerpt, Message, Series};

pub struct Turn {
    pub lesson: Lesson,
    /// The case on the table.
    pub case: Rc<Case>,
    pub terms: CaseTerms,
    pub hints_given: usize,
    pub has_had_every_hint: bool,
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

    /// The statement of the task, which is one of so many, above `game`.
    pub fn task<'a>(&self, exercises: usize, game: &'a Game) -> Page<'a> {
        let Lesson { index, title, cases } = &self.lesson;
        let title = title.map(|title| Excerpt::whole(title));
        let heading = Term::Heading { number: index + 1, last: exercises, title };
        let mut paragraphs =
            vec![Message::new(self.case.brief.task.clone()), Message::new(self.conditions())];
        if cases.len() > 1 {
            paragraphs
                .push(Term::OneOfSeveral { case: self.terms.number, cases: cases.len() }.into());
        }
        Page::Task { heading: heading.into(), paragraphs, game }
    }

    fn conditions(&self) -> Series {
        let Case { exercise, table, .. } = &*self.case;
        let is_sorting = !table.has_stated_goal() && exercise.texts.task.is_empty();
        let terms = [
            is_sorting.then_some(Term::Sort),
            (exercise.allowed != Forms::ALL).then_some(Term::Allowed { forms: exercise.allowed }),
            self.terms.par.map(|moves| Term::Par { moves }),
            table.limit.map(|moves| Term::Limit { moves }),
            self.given(),
        ];
        Series::sentences(terms.into_iter().flatten())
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
