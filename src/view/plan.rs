//! Plans and hints as text.

use super::Screen;
use crate::engine::WrittenMove;
use crate::planner::{Hint, Origin, Phase, Plan};
use crate::text::{Message, count, messages, number};

messages! {
    enum PlanLine {
        Planned { length: Length } => en("planned {length}") zh("找到方案了，共 {length}");
        Solved { length: Length } => en("solved in {length}") zh("解出来了，用了 {length}");
        Opening { length: Length, idea: Message } =>
            en("The plan takes {length}. {idea}")
            zh("这个方案共 {length}。{idea}");
        OneMove { place: usize } => en(" (1 move: {})", number(place))
            zh("（第 {} 步）", number(place));
        Moves { moves: usize, first: usize, last: usize } =>
            en(" ({}: {} to {})", count(moves, "move"), number(first), number(last))
            zh("（第 {} 到 {} 步，共 {} 步）", number(first), number(last), number(moves));
        /// The move is a statement and the rest its comment, so that it can be pasted.
        Hint { next: WrittenMove, purpose: Message, left: usize } =>
            en("{next}  # {purpose}; {} to go", count(left, "move"))
            zh("{next}  # {purpose}；还要 {} 步", number(left));
        NoHint => en("the goal is reached: no move is needed") zh("目标已经达成，不用再移动了");
    }
}

messages! {
    /// A plan's length, beside what is proven.
    enum Length {
        Shortest { moves: usize } =>
            en("{}, proven shortest", count(moves, "move"))
            zh("{} 步，已证明是最少的", number(moves));
        ShortestByBound { moves: usize } =>
            en("{}, proven shortest given the puzzle's `bound`", count(moves, "move"))
            zh("{} 步；只要谜题的 `bound` 没写错，就是最少的", number(moves));
        BoundedByBound { moves: usize, bound: usize } =>
            en("{}; given the puzzle's `bound`, any plan needs at least {}", count(moves, "move"), number(bound))
            zh("{} 步；按谜题的 `bound`，任何方案都至少要 {} 步", number(moves), number(bound));
        Bounded { moves: usize, bound: usize } =>
            en("{}; any plan needs at least {}", count(moves, "move"), number(bound))
            zh("{} 步；任何方案都至少要 {} 步", number(moves), number(bound));
    }
}

fn length(plan: &Plan) -> Length {
    let moves = plan.moves.len();
    match (plan.is_shortest(), plan.origin == Origin::BoundedSearch) {
        (true, false) => Length::Shortest { moves },
        (true, true) => Length::ShortestByBound { moves },
        (false, false) => Length::Bounded { moves, bound: plan.bound },
        (false, true) => Length::BoundedByBound { moves, bound: plan.bound },
    }
}

/// How long a plan is, beside what is proven.
pub fn summary(plan: &Plan) -> Message {
    PlanLine::Planned { length: length(plan) }.into()
}

pub fn planned(plan: &Plan, screen: Screen) -> String {
    screen.say(&summary(plan)) + "\n"
}

pub fn solved(plan: &Plan, screen: Screen) -> String {
    screen.say(&PlanLine::Solved { length: length(plan) }) + "\n"
}

pub fn hint(hint: Option<&Hint>, screen: Screen) -> String {
    let line = hint.map_or(PlanLine::NoHint, |hint| PlanLine::Hint {
        next: hint.next.clone(),
        purpose: hint.purpose.clone(),
        left: hint.left,
    });
    screen.say(&line) + "\n"
}

pub fn explanation(plan: &Plan, screen: Screen) -> String {
    let opening = PlanLine::Opening { length: length(plan), idea: plan.idea.clone() };
    let phases = plan.phases.iter().zip(1..).map(|(each, number)| phase(each, number, screen));
    screen.wrap(&screen.say(&opening), "") + &phases.collect::<String>()
}

fn phase(Phase { aim, way, moves }: &Phase, number: usize, screen: Screen) -> String {
    let heading = screen.bold(&format!("{number}. {}", screen.say(aim)));
    let place = match moves.len() {
        1 => PlanLine::OneMove { place: moves.end },
        length => PlanLine::Moves { moves: length, first: moves.start + 1, last: moves.end },
    };
    format!("\n{heading}{}\n{}", screen.say(&place), screen.wrap(&screen.say(way), "   "))
}
