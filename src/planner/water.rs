//! What is particular to Water Sort: its lower bound, and its plans in words. The search is the balls'.

use super::Plan;
use super::messages::MethodText;
use super::plan::{Milestone, milestones};
use crate::engine::{Balls, Board, Move, RowGoal};
use crate::text::{Bilingual, Excerpt, Message, count, messages, number};

messages! {
    enum PhaseText {
        Method =>
            en("A run of one colour pours as a whole. Every run that lies on another colour must be poured, \
                and of a colour's bottom runs, only one can stay for each tube that it ends in. A search looked \
                for the order that needs the fewest pours beyond those.")
            zh("连在一起的同色水会整段倒出。压在别的颜色上面的每一段，都至少要倒一次；一种颜色最后占几根试管，\
                它在管底的就只能留下几段。搜索要找的，就是除此之外多倒的次数最少的顺序。");
        Complete { colour: Bilingual<Excerpt>, tube: usize } =>
            en("Fill tube {tube} with `{colour}`")
            zh("把 {tube} 号试管装满 `{colour}`");
        Finish { tube: usize } => en("Finish tube {tube}") zh("整理好 {tube} 号试管");
        Empty { tube: usize } => en("Empty tube {tube}") zh("倒空 {tube} 号试管");
        Joining =>
            en("Every pour here joins two runs into one.")
            zh("这里每倒一次，都把两段同色的水并成了一段。");
        Digging { pours: usize } =>
            en("To uncover colours or make room, this spends {} on an empty tube or on part of a run. Any \
                other pour joins two runs into one.", count(pours, "pour"))
            zh("为了露出下面的颜色或者腾地方，有 {} 次是倒进空试管，或者只倒了一段里的一部分。其余每倒一次，\
                都把两段同色的水并成了一段。", number(pours));
    }
}

messages! {
    /// Why a hinted pour is made.
    pub enum PourPurpose {
        Completes { colour: Bilingual<Excerpt>, tube: usize } =>
            en("this fills tube {tube} with `{colour}`")
            zh("这一下正好把 {tube} 号试管装满 `{colour}`");
        Empties { colour: Bilingual<Excerpt>, tube: usize } =>
            en("pouring the `{colour}` empties tube {tube}")
            zh("倒出 `{colour}`，{tube} 号试管就空了");
        Uncovers { colour: Bilingual<Excerpt>, under: Bilingual<Excerpt> } =>
            en("pouring the `{colour}` uncovers the `{under}`")
            zh("倒出 `{colour}`，露出下面的 `{under}`");
        MakesRoom { colour: Bilingual<Excerpt>, tube: usize } =>
            en("only some of the `{colour}` fits, but that makes room in tube {tube}")
            zh("`{colour}` 只倒得过去一部分，不过能给 {tube} 号试管腾出空位");
    }
}

/// How many runs of one colour a tube holds.
fn runs<Unit: PartialEq>(tube: &[Unit]) -> usize {
    tube.chunk_by(PartialEq::eq).count()
}

/// The pours that sorting needs at least: the runs, less those at a bottom that can stay. Of a colour,
/// the `fewest` tubes that hold it can. A pour lowers that by one at most, since only one into an empty
/// tube can give a colour a new bottom, and that one joins no runs.
pub fn bound<'a>(tubes: impl Iterator<Item = &'a [u16]>, fewest: &[usize]) -> usize {
    let mut bottoms_wanted = fewest.to_vec();
    let mut pours = 0;
    for tube in tubes.filter(|tube| !tube.is_empty()) {
        let wanted = &mut bottoms_wanted[usize::from(tube[0])];
        let stays = usize::from(*wanted > 0);
        *wanted -= stays;
        pours += runs(tube) - stays;
    }
    pours
}

/// The plan of `moves`, with a phase for each tube as it reaches its final state.
pub fn name_phases(start: &Balls, goal: Option<&RowGoal>, moves: Vec<Move>) -> Plan {
    let mut board = Board::Balls(start.clone());
    let idea: Message =
        if goal.is_some() { MethodText::BestFirst.into() } else { PhaseText::Method.into() };
    let mut plan = Plan { idea, ..Plan::default() };
    let mut first = 0;
    for Milestone { moves: end, row } in milestones(&moves, start.rows().len(), goal) {
        let digging = moves[first..end].iter().filter(|&&next| !pour_joins(&mut board, next));
        let way = match digging.count() {
            0 => PhaseText::Joining,
            pours => PhaseText::Digging { pours },
        };
        plan.end_phase(end, aim(&board, row), way);
        first = end;
    }
    Plan { moves, ..plan }
}

/// Makes a pour, and returns whether that joined two runs into one.
fn pour_joins(board: &mut Board, next: Move) -> bool {
    let (source, target) = board.rows_of(next);
    let both = |board: &Board| runs(&board.rows()[source]) + runs(&board.rows()[target]);
    let before = both(board);
    board.play(next).is_ok() && both(board) < before
}

fn aim(board: &Board, index: usize) -> PhaseText {
    let tube = index + 1;
    match complete_colour(board, index) {
        Some(colour) => PhaseText::Complete { colour, tube },
        None if board.rows()[index].is_empty() => PhaseText::Empty { tube },
        None => PhaseText::Finish { tube },
    }
}

/// The colour that fills a tube, if one does.
fn complete_colour(board: &Board, index: usize) -> Option<Bilingual<Excerpt>> {
    let tube = &board.rows()[index];
    let is_full = board.row_limit(index) == Some(tube.len());
    (is_full && runs(tube) == 1).then(|| board.quoted_label(tube[0]))
}

/// Why a legal pour is made.
pub fn purpose(board: &Board, next: Move) -> PourPurpose {
    let (source, target) = board.rows_of(next);
    let top = |board: &Board| board.rows()[source].last().copied();
    let name = |colour| board.quoted_label(colour);
    let colour = top(board).map(name).unwrap_or_default();
    let mut after = board.clone();
    if after.play(next).is_ok() && complete_colour(&after, target).is_some() {
        return PourPurpose::Completes { colour, tube: target + 1 };
    }
    match top(&after) {
        None => PourPurpose::Empties { colour, tube: source + 1 },
        same if same == top(board) => PourPurpose::MakesRoom { colour, tube: source + 1 },
        Some(under) => PourPurpose::Uncovers { colour, under: name(under) },
    }
}
