//! Plans and hints for classic blocks, in words.

use super::TargetPosition;
use crate::engine::{Board, Classic, Move, Piece};
use crate::planner::Plan;
use crate::text::{Excerpt, count, messages};

/// With more phases than this, the later ones share one.
const MOST_PHASES: usize = 12;

messages! {
    enum PhaseText {
        Method { misplaced: usize, parked: usize } =>
            en("A block that is misplaced, or lies on one that is, must move: here that is {}. Such a block moves \
                twice only to break a deadlock, in which blocks each wait for the next to move first. That takes {} more.",
                count(misplaced, "block"), count(parked, "move"))
            zh("放错了的积木，还有压在它上面的积木，都至少要移一次，这里一共 {misplaced} 个。只有出现死锁，\
                也就是几个积木互相等着对方先动时，才有积木要移两次。为此多用了 {parked} 步。");
        Direct =>
            en("A block that is misplaced, or lies on one that is, must move. In the right order, each of them goes \
                straight to its place, so a tower is built only on blocks that will not move again.")
            zh("放错了的积木，还有压在它上面的积木，都至少要移一次。只要顺序对，每个都能一步到位：\
                下面的积木不会再动了，才往上搭。");
        Park { block: Excerpt } => en("Put `{block}` on the table for now") zh("把 `{block}` 暂放到桌面上");
        ParkSeveral { blocks: usize } =>
            en("Put {} on the table for now", count(blocks, "block"))
            zh("把 {blocks} 个积木暂放到桌面上");
        Build { bottom: Excerpt } => en("Build the tower of `{bottom}`") zh("搭 `{bottom}` 这一堆");
        Rest => en("Build the rest") zh("搭好其余各堆");
        Deadlock =>
            en("No block can go to its place: whatever is uncovered lies in the way of what it waits for, or waits \
                for another that does.")
            zh("这时没有一个积木能到位：露在上面的积木，要么自己就挡着它要等的积木，要么在等另一个挡路的积木。");
        Final =>
            en("Each block here goes to its final place, on the table or on blocks that stay.")
            zh("这里每个积木都一步到位：要么放在桌面上，要么放在不会再动的积木上。");
        Likewise =>
            en("As before, a block goes to its place whenever it can, and waits on the table only when none can.")
            zh("和前面一样：有积木能到位就让它到位，都不能时才把一个暂放到桌面上。");
    }
}

messages! {
    /// Why a hinted block moves.
    pub enum LiftPurpose {
        Waits { block: Excerpt } =>
            en("`{block}` is in the way and its own place is not ready, so it waits on the table")
            zh("`{block}` 挡着路，它该去的地方又还没搭好，所以先放到桌面上");
        Lands { block: Excerpt } =>
            en("`{block}` can stay on the table")
            zh("`{block}` 放到桌面上，就不用再动了");
        Arrives { block: Excerpt, support: Excerpt } =>
            en("`{support}` will not move again, so `{block}` reaches its final place")
            zh("`{support}` 不会再动了，所以 `{block}` 一步到位");
    }
}

/// The plan of `moves`, in phases that each park blocks or add to one tower.
pub fn name_phases(blocks: &Classic, target_position: &TargetPosition, moves: Vec<Move>) -> Plan {
    let quote = |block| blocks.name(block).clipped();
    let tower_of = |next: &Move| -> Option<Piece> {
        let block = next.source as usize;
        (next.landing() == target_position.supports[block])
            .then_some(target_position.places[block].0)
    };
    let misplaced = target_position.misplaced();
    let idea = match moves.len() - misplaced {
        0 => PhaseText::Direct,
        parked => PhaseText::Method { misplaced, parked },
    };
    let mut plan = Plan { idea: idea.into(), ..Plan::default() };
    let mut done = 0;
    for stretch in moves.chunk_by(|one, other| tower_of(one) == tower_of(other)).take(MOST_PHASES) {
        done += stretch.len();
        let (aim, way) = match (tower_of(&stretch[0]), stretch) {
            (Some(bottom), _) => (PhaseText::Build { bottom: quote(bottom) }, PhaseText::Final),
            (None, [only]) => (PhaseText::Park { block: quote(only.source) }, PhaseText::Deadlock),
            (None, _) => (PhaseText::ParkSeveral { blocks: stretch.len() }, PhaseText::Deadlock),
        };
        plan.end_phase(done, aim, way);
    }
    plan.end_phase(moves.len(), PhaseText::Rest, PhaseText::Likewise);
    Plan { moves, ..plan }
}

/// Why the first of `moves` is made.
pub fn purpose(board: &Board, moves: &[Move]) -> LiftPurpose {
    let next = moves[0];
    let block = board.label(next.source).clipped();
    match next.landing() {
        Some(support) => LiftPurpose::Arrives { block, support: board.label(support).clipped() },
        None if moves[1..].iter().any(|later| later.source == next.source) => {
            LiftPurpose::Waits { block }
        }
        None => LiftPurpose::Lands { block },
    }
}
