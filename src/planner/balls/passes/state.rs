//! The board between rounds, and what each peg is taken to hold.

use std::ops::Range;
use std::sync::Arc;

use super::classes::{Class, Classes, RAW};
use crate::planner::balls::pegs::Pegs;

/// Up to this many colours a plan has few rounds, so rollouts are cheap and each choice counts for
/// much. Such boards draw from wider ranges, and vary how the plan ends.
pub const FEW_COLOURS: usize = 12;

/// The ranges that settings are drawn from.
struct Ranges {
    /// How far the number of groups lies above the square root of the number of colours.
    extra_groups: Range<f64>,
    ripe: Range<f64>,
    /// The last direct round of pass 1, as a share of the number of colours.
    direct_share: Range<f64>,
}

const USUAL: Ranges = Ranges { extra_groups: 0.0..1.8, ripe: 0.35..0.7, direct_share: 0.0..0.4 };
const WIDE: Ranges = Ranges { extra_groups: 0.0..3.0, ripe: 0.1..0.7, direct_share: 0.0..1.0 };
/// The square of this draw is how far the reserve falls short of the number of groups: not at all
/// half of the time, and by 3 at most.
const RESERVE_SHORTFALL: Range<f64> = 0.0..2.0;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub groups: usize,
    /// Raw pegs that are kept until the last colours need empty pegs.
    pub reserve: usize,
    /// The share of a peg that a group must have waiting before pass 1 banks it.
    pub ripe: f64,
    /// The last round in which a group's balls may be poured straight onto the empty peg.
    pub last_direct_round: usize,
    /// Whether pegs that start mostly sorted are labelled so.
    pub trusts_start: bool,
}

impl Settings {
    /// Settings for at least two colours. `fraction` gives each draw's place in its range.
    pub fn draw(colours: usize, trusts_start: bool, mut fraction: impl FnMut() -> f64) -> Self {
        let mut draw = |range: Range<f64>| range.start + (range.end - range.start) * fraction();
        let ranges = if colours <= FEW_COLOURS { WIDE } else { USUAL };
        let groups =
            (((colours as f64).sqrt() + draw(ranges.extra_groups)) as usize).clamp(2, colours);
        let shortfall = draw(RESERVE_SHORTFALL);
        Self {
            groups,
            reserve: groups.saturating_sub((shortfall * shortfall) as usize),
            ripe: draw(ranges.ripe),
            last_direct_round: (draw(ranges.direct_share) * colours as f64) as usize,
            trusts_start,
        }
    }
}

/// A peg from the bottom up: a base, perhaps dirt, and perhaps a run.
#[derive(Clone, Debug, Default)]
pub struct PegRole {
    pub label: Class,
    /// The bottom balls that belong to `label`.
    pub base: usize,
    /// The class for which the top balls are waiting.
    pub run: Option<Class>,
    pub run_length: usize,
    /// The base's balls by the parts of `label`, most first.
    pub needs: Vec<Need>,
    /// A second empty peg, which the rounds leave for the finisher.
    idle: bool,
}

impl PegRole {
    /// The class of its run, unless that is `banked`.
    pub fn run_other_than(&self, banked: Option<Class>) -> Option<Class> {
        self.run.filter(|&run| Some(run) != banked)
    }
}

/// So many balls of a class need somewhere to go.
#[derive(Clone, Copy, Debug)]
pub struct Need {
    pub count: usize,
    pub class: Class,
}

/// Puts the largest first, and drops those that are met.
pub fn sort_needs(needs: &mut Vec<Need>) {
    needs.retain(|need| need.count > 0);
    needs.sort_by_key(|need| std::cmp::Reverse(need.count));
}

/// For each class, how many balls wait for it and how many pegs it labels.
pub struct ClassCounts {
    pub waiting: Vec<usize>,
    pub pegs: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayedRound {
    pub choice: Choice,
    pub stage: Class,
    /// The moves up to its end.
    pub end: usize,
}

#[derive(Clone, Debug)]
pub struct State {
    pub pegs: Pegs,
    pub roles: Vec<PegRole>,
    pub settings: Settings,
    pub classes: Arc<Classes>,
    /// There is none after a skim.
    pub empty: Option<usize>,
    /// The class being split. Past the last group comes closing, which splits raw pegs again.
    pub stage: Class,
    pub rounds: Vec<PlayedRound>,
    /// Effort spent, in rough units of one move.
    pub work: u64,
}

impl State {
    /// Starts on a board whose pegs are all full or empty.
    pub fn new(pegs: Pegs, settings: Settings) -> Self {
        let mut state = Self {
            roles: vec![PegRole::default(); pegs.count()],
            classes: Arc::new(Classes::new(pegs.colours, settings.groups)),
            empty: pegs.all().find(|&peg| pegs.height(peg) == 0),
            pegs,
            settings,
            stage: RAW,
            rounds: Vec::new(),
            work: 0,
        };
        for peg in state.pegs.all() {
            match state.pegs.height(peg) {
                0 => state.roles[peg].idle = state.empty != Some(peg),
                _ => state.recognise(peg),
            }
        }
        state
    }

    /// Notes any order that a peg already has. Over three quarters of one class earn that label, as
    /// the rest then cost less as dirt than a pass over all would. A top run counts if it is half as
    /// long as a pour would make it, and too long to be chance.
    fn recognise(&mut self, peg: usize) {
        let balls = &self.pegs[peg];
        let classes = &self.classes;
        let capacity = self.pegs.capacity;
        let is_mostly = |&class: &Class| {
            4 * balls.iter().filter(|&&ball| classes.holds(class, ball)).count() > 3 * capacity
        };
        let labels = [classes.single(balls[0]), classes.group(balls[0])];
        let label =
            if self.settings.trusts_start { labels.into_iter().find(is_mostly) } else { None };
        let group = classes.group(self.pegs.top(peg));
        let is_long = self.top_run(peg, group) > (capacity / (2 * classes.groups)).max(2);
        self.roles[peg].label = label.unwrap_or(RAW);
        self.refresh(peg, (label.is_none() && is_long).then_some(group));
    }

    /// The pegs that hold balls, with their roles.
    pub fn holders(&self) -> impl Iterator<Item = (usize, &PegRole)> {
        self.roles.iter().enumerate().filter(|&(peg, role)| !role.idle && self.empty != Some(peg))
    }

    pub fn is_closing(&self) -> bool {
        self.stage > self.classes.groups
    }

    fn top_run(&self, peg: usize, class: Class) -> usize {
        let colours = self.classes.colours(class);
        self.pegs.top_run(peg, |ball| colours.contains(&ball))
    }

    /// Works out a peg's role again from its balls, with its top balls waiting for `run`.
    pub fn refresh(&mut self, peg: usize, run: Option<Class>) {
        let balls = &self.pegs[peg];
        let label = self.roles[peg].label;
        let colours = self.classes.colours(label);
        let pure = if label == RAW {
            balls.len()
        } else {
            balls.iter().take_while(|ball| colours.contains(ball)).count()
        };
        let run = run.filter(|&run| run != label || pure < balls.len());
        let run_length = run.map_or(0, |run| self.top_run(peg, run));
        self.work += (balls.len() / 4) as u64;

        let role = &mut self.roles[peg];
        role.run = if run_length > 0 { run } else { None };
        role.run_length = run_length;
        role.base = pure.min(balls.len() - run_length);
        role.needs.clear();
        if !self.classes.is_colour(label) {
            let parts = self.classes.parts(label);
            role.needs.extend(parts.clone().map(|class| Need { count: 0, class }));
            for &ball in &balls[..role.base] {
                role.needs[self.classes.part(label, ball) - parts.start].count += 1;
            }
            sort_needs(&mut role.needs);
        }
    }

    /// Counts the classes, and moves on past every stage that has no source left.
    pub fn take_class_counts(&mut self) -> ClassCounts {
        let mut class_counts = ClassCounts {
            waiting: vec![0; self.classes.count()],
            pegs: vec![0; self.classes.count()],
        };
        for (_, role) in self.holders() {
            class_counts.pegs[role.label] += 1;
            class_counts.waiting[role.run.unwrap_or(RAW)] += role.run_length;
        }
        self.work += self.pegs.count() as u64;
        if self.stage == RAW && class_counts.pegs[RAW] <= self.settings.reserve {
            self.stage += 1;
        }
        while self.stage != RAW
            && !self.is_closing()
            && (self.classes.is_colour(self.stage) || class_counts.pegs[self.stage] == 0)
        {
            if !self.classes.is_colour(self.stage) {
                self.release_stragglers();
            }
            self.stage += 1;
        }
        class_counts
    }

    /// Runs that missed their group's stage become dirt, which frees their pegs for other runs.
    fn release_stragglers(&mut self) {
        for peg in self.pegs.all() {
            if self.roles[peg].run == Some(self.stage) {
                self.refresh(peg, None);
            }
        }
    }
}

/// What a round does.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The class that the empty peg collects, if there is an empty peg.
    pub bank: Option<Class>,
    /// The peg that is poured out. Without one the round is a skim, which pours the tops of several.
    pub source: Option<usize>,
    /// Whether the source's balls of the banked class go straight onto the empty peg.
    pub direct: bool,
}
