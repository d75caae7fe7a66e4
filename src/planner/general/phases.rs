//! Tells what the moves of any plan are for, by the pieces that they put where those stay.

use crate::engine::{Board, Game, Move, Row, RowName};
use crate::planner::plan::{Origin, Plan};
use crate::text::{Bilingual, Excerpt, Message, count, messages, number};

/// With more pieces to settle, a phase takes in several.
const MOST_PHASES: usize = 12;

messages! {
    enum PhaseText {
        Exhaustive { positions: usize } =>
            en("A search reached {}, the nearest first, and so ruled out every shorter plan.", count(positions, "position"))
            zh("按步数从少到多搜索了 {} 个局面，更短的方案都已经排除了。", number(positions));
        Bounded { positions: usize } =>
            en("A search reached {}, in the order of their moves so far plus the puzzle's `bound`. That rules out \
                every shorter plan, if the bound is as its author promises; it was, on every move tried.", count(positions, "position"))
            zh("搜索按“已走的步数加上谜题的 `bound`”从小到大，走到了 {} 个局面。只要这个下界没写错，就不会有更短的方案；\
                试过的每一步都符合它。", number(positions));
        Hasty =>
            en("The search for a shortest plan ran out of work. A second one went first for the positions that seem nearest the goal.")
            zh("找最短方案的搜索没能算完，于是换了一种搜法：哪个局面看起来离目标近，就先试哪个。");
        Settle { place: FinalPlace } => en("Put {place}") zh("把 {place}");
        Finish => en("Reach the goal") zh("达成目标");
        AtOnce => en("One move does that, and no later one disturbs it.") zh("一步就能做到，以后也不会再动它。");
        Prepared { moves: usize } =>
            en("The last move here does that, after {} to prepare it. No later move disturbs it.", count(moves, "move"))
            zh("先用 {} 步做准备，最后一步把它放好，以后不会再动它。", number(moves));
        Rest => en("The last of these moves does that.") zh("走完这几步就做到了。");
    }
}

messages! {
    enum FinalPlace {
        InRow { piece: Bilingual<Excerpt>, row: RowName } =>
            en("`{piece}` in its final place on {row}")
            zh("`{piece}` 放到 {row}上的最终位置");
        OnTable { piece: Bilingual<Excerpt> } => en("`{piece}` in its final place") zh("`{piece}` 放到最终位置");
    }
}

messages! {
    /// Why a hinted move is made.
    enum Purpose {
        Settles { place: FinalPlace } => en("this puts {place}") zh("这一步把 {place}");
        Prepares { place: FinalPlace } => en("this prepares to put {place}") zh("这是在做准备，好把 {place}");
        Reaches => en("this reaches the goal") zh("走完这一步就达成目标了");
        Nears => en("this leads towards the goal") zh("这一步离目标更近了");
    }
}

/// Where each move of a plan changes the rows.
pub struct Changes {
    rows: Vec<Row>,
    moves: usize,
    changes: Vec<Change>,
    /// Whether pieces have appeared or vanished, so that none can be said to have a final place.
    has_passing_pieces: bool,
}

/// The move that makes the plan so long changes a row from a level up.
#[derive(Clone, Copy)]
struct Change {
    moves: u32,
    row: u32,
    level: u32,
}

impl Changes {
    pub fn new(start: &Board) -> Self {
        Self {
            rows: start.rows().to_vec(),
            moves: 0,
            changes: Vec::new(),
            has_passing_pieces: false,
        }
    }

    /// Notes the board after the next move.
    pub fn note(&mut self, board: &Board) {
        self.moves += 1;
        self.has_passing_pieces |= self.rows.iter().map(Vec::len).sum::<usize>() != board.pieces();
        for (row, (before, after)) in (0..).zip(self.rows.iter_mut().zip(board.rows())) {
            let level = before.iter().zip(after).take_while(|(own, other)| own == other).count();
            if level < before.len().max(after.len()) {
                self.changes.push(Change { moves: self.moves as u32, row, level: level as u32 });
                before.clone_from(after);
            }
        }
    }

    /// For each move that puts a piece where it stays, the length of the plan by then and that piece.
    /// `game` is at the plan's end.
    fn settled(&self, game: &Game) -> Vec<(usize, FinalPlace)> {
        if self.has_passing_pieces && game.goal().is_none() {
            return Vec::new();
        }
        let board = game.board();
        let matters = |row: usize| {
            !board.puzzle().numbers_rows() || game.goal().is_none_or(|goal| goal.row(row).is_some())
        };
        // The lowest level of each row that a later move changes.
        let mut floors: Vec<usize> = self.rows.iter().map(Vec::len).collect();
        let mut settled = Vec::new();
        for change in self.changes.iter().rev() {
            let (row, level) = (change.row as usize, change.level as usize);
            if level < floors[row] && matters(row) {
                floors[row] = level;
                settled.push((change.moves as usize, final_place(board, row, level)));
            }
        }
        settled.dedup_by_key(|(moves, _)| *moves);
        settled.reverse();
        settled
    }

    /// Gives a plan its idea and its phases. The search for it reached so many `positions`.
    pub fn explain(&self, plan: &mut Plan, game: &Game, positions: usize) {
        plan.idea = match plan.origin {
            _ if self.moves == 0 => return,
            _ if !plan.is_shortest() => PhaseText::Hasty.into(),
            Origin::BoundedSearch => PhaseText::Bounded { positions }.into(),
            _ => PhaseText::Exhaustive { positions }.into(),
        };
        let settled = self.settled(game);
        let mut start = 0;
        for group in settled.chunks(settled.len().div_ceil(MOST_PHASES).max(1)) {
            let (end, place) = group[group.len() - 1].clone();
            let way = match end - std::mem::replace(&mut start, end) - 1 {
                0 => PhaseText::AtOnce,
                moves => PhaseText::Prepared { moves },
            };
            plan.end_phase(end, PhaseText::Settle { place }, way);
        }
        plan.end_phase(self.moves, PhaseText::Finish, PhaseText::Rest);
    }
}

fn final_place(board: &Board, row: usize, level: usize) -> FinalPlace {
    let piece = board.quoted_label(board.rows()[row][level]);
    if board.puzzle().numbers_rows() {
        FinalPlace::InRow { piece, row: board.puzzle().row_name(board.row_number(row) as i64) }
    } else {
        FinalPlace::OnTable { piece }
    }
}

/// Why the first of `moves`, which reach the goal of `game`, is made.
pub fn purpose(game: &Game, moves: &[Move]) -> Message {
    let mut game = game.continued();
    let mut changes = Changes::new(game.board());
    for &next in moves {
        game.replay(&[next]);
        changes.note(game.board());
    }
    match changes.settled(&game).into_iter().next() {
        Some((1, place)) => Purpose::Settles { place },
        _ if moves.len() == 1 => Purpose::Reaches,
        Some((_, place)) if game.goal().is_some() => Purpose::Prepares { place },
        _ => Purpose::Nears,
    }
    .into()
}
