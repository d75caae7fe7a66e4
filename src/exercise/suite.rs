//! The cases that an exercise is tried on, and how they earn points.

use super::CaseSpec;
use crate::limits;
use crate::syntax::tree::Asked;
use crate::text::{Bilingual, Series, count, messages, number};

/// An exercise with the cases to try it on. It serves any worksheet of the same source and seed.
#[derive(Clone, Debug)]
pub struct TestSuite {
    /// The exercise's place among the worksheet's.
    pub index: usize,
    pub title: Bilingual<String>,
    /// Its task, which may be empty.
    pub task: Bilingual<String>,
    /// The procedures that it asks for.
    pub(super) asked: Vec<Asked>,
    /// The cases to try, in order.
    pub cases: Vec<CaseSpec>,
    /// What they are worth.
    pub scoring: Scoring,
    /// Whether some case has neither a test nor a goal, as in a handout whose tests are all hidden.
    pub(super) is_untested: bool,
}

/// What an exercise's cases are worth.
#[derive(Clone, Debug)]
pub enum Scoring {
    /// So many points for a pass of every case.
    Whole(u64),
    /// So many for each case that passes.
    PerCase(u64),
    /// The points of each setup, and those of the subtasks that a handout lacks.
    Subtasks { setups: Vec<u64>, hidden: Vec<u64> },
}

/// Cases that earn their points together.
pub struct Subtask<'a> {
    pub cases: &'a [CaseSpec],
    pub points: u64,
}

messages! {
    /// What an exercise is worth, as a sentence.
    pub enum Worth {
        Whole { points: u64 } => en("Worth {}.", count(points, "point")) zh("这题 {} 分。", number(points));
        PerCase { points: u64 } =>
            en("Worth {} for each case.", count(points, "point"))
            zh("每个测试点 {} 分。", number(points));
        Subtasks { points: u64, shares: Series } =>
            en("Worth {}: {shares}.", count(points, "point"))
            zh("这题 {} 分：{shares}。", number(points));
    }
}

messages! {
    enum Share {
        Seen { cases: CaseRange, points: u64 } =>
            en("{} for {cases}", number(points))
            zh("{cases} 占 {} 分", number(points));
        Hidden { points: u64 } =>
            en("{} for a hidden subtask", number(points))
            zh("一个隐藏的子任务占 {} 分", number(points));
    }
}

messages! {
    /// Cases by their numbers.
    pub enum CaseRange {
        One { case: usize } => en("case {case}") zh("测试点 {case}");
        Several { first: usize, last: usize } => en("cases {first} to {last}") zh("测试点 {first} 到 {last}");
    }
}

impl Scoring {
    /// Whether an answer that fails may still earn points.
    pub fn has_partial_marks(&self) -> bool {
        !matches!(self, Self::Whole(_))
    }

    /// How many cases may reach a limit before no more are run.
    pub(super) fn most_past_limit(&self) -> usize {
        if let Self::PerCase(_) = self { limits::CASES_PAST_LIMIT } else { usize::MAX }
    }
}

impl Subtask<'_> {
    /// The numbers of its cases.
    pub fn range(&self) -> CaseRange {
        match self.cases {
            [first, .., last] => CaseRange::Several { first: first.number, last: last.number },
            _ => CaseRange::One { case: self.cases[0].number },
        }
    }
}

impl TestSuite {
    /// Its cases, in the groups that earn points. None is empty.
    pub fn subtasks(&self) -> impl Iterator<Item = Subtask<'_>> {
        let are_together = |one: &CaseSpec, other: &CaseSpec| match self.scoring {
            Scoring::Whole(_) => true,
            Scoring::PerCase(_) => false,
            Scoring::Subtasks { .. } => one.setup == other.setup,
        };
        self.cases.chunk_by(are_together).map(|cases| {
            let points = match &self.scoring {
                Scoring::Whole(points) | Scoring::PerCase(points) => *points,
                Scoring::Subtasks { setups, .. } => setups[cases[0].setup],
            };
            Subtask { cases, points }
        })
    }

    /// The points for a pass of all its cases.
    pub fn possible(&self) -> u64 {
        self.subtasks().map(|subtask| subtask.points).fold(0, u64::saturating_add)
    }

    /// What it is worth, with any subtasks that only the teacher has.
    pub fn worth(&self) -> Worth {
        match &self.scoring {
            &Scoring::Whole(points) => Worth::Whole { points },
            &Scoring::PerCase(points) => Worth::PerCase { points },
            Scoring::Subtasks { hidden, .. } => {
                let seen = self
                    .subtasks()
                    .map(|subtask| Share::Seen { cases: subtask.range(), points: subtask.points });
                let shares =
                    Series::list(seen.chain(hidden.iter().map(|&points| Share::Hidden { points })));
                let points = hidden.iter().copied().fold(self.possible(), u64::saturating_add);
                Worth::Subtasks { points, shares }
            }
        }
    }
}
