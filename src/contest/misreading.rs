//! The usual misreadings of UVa 101, each played out so that a wrong output can be recognised.

use strum::VariantArray;

use super::shrink;
use crate::engine::{Blocks, Form, Move, Piece, Place, Row, Verb};
use crate::formats::uva::UvaCase;
use crate::text::messages;

messages! {
    /// A way to get the rules wrong. The narrower of two that often agree comes first.
    #[derive(Copy, PartialEq, Eq, VariantArray)]
    pub enum Misreading {
        SamePile =>
            en("same-pile commands are not ignored: one whose blocks share a pile, or are the same block, must do nothing at all")
            zh("没有忽略同一堆里的操作。两个方块在同一堆，或者就是同一个方块时，什么都不能做");
        OntoAsOver =>
            en("`onto` is treated as `over`: it must first send home the blocks above the target")
            zh("把 `onto` 当成了 `over`。`onto` 要先把目标上面的方块放回原位");
        OverAsOnto =>
            en("`over` is treated as `onto`: the blocks above the target must stay, and the moved ones go on top of them")
            zh("把 `over` 当成了 `onto`。目标上面的方块不能动，搬来的方块要放在它们上面");
        MoveAsPile =>
            en("`move` is treated as `pile`: the blocks above the moved one must be sent home, not carried")
            zh("把 `move` 当成了 `pile`。被移动的方块上面的那些要放回原位，不能一起搬走");
        PileAsMove =>
            en("`pile` is treated as `move`: the blocks above the moved one must be carried, not sent home")
            zh("把 `pile` 当成了 `move`。被移动的方块上面的那些要一起搬走，不能放回原位");
        /// Nothing uncovers, and what is above a moved block comes along.
        NeverHome =>
            en("blocks are not sent home: `move` and `onto` must each return the blocks in the way")
            zh("方块没有放回原位。`move` 和 `onto` 都要先把压在上面的方块放回去");
        LeftBehind =>
            en("blocks are not sent home: those above a moved block stay behind in its pile")
            zh("方块没有放回原位，被移动的方块上面的那些留在了原来的堆里");
        SlippedIn =>
            en("blocks are not sent home: they stay in their piles, and the moved block is slipped in under them")
            zh("方块没有放回原位，而是留在堆里，被移动的方块插到了它们下面");
        Lost =>
            en("blocks are not sent home: they are taken off their pile and lost")
            zh("方块没有放回原位，从堆里拿掉以后就丢了");
        Reversed =>
            en("a pile is reversed: `pile` must keep the order of the blocks that it carries")
            zh("整堆方块被倒了过来。`pile` 搬动时，方块的上下顺序不能变");
        TopDown =>
            en("piles are printed from the top down: the bottom block comes first")
            zh("每一堆是从上往下输出的，应该先输出最底下的方块");
        StopsEarly =>
            en("it stops at a command that it should ignore: the later ones must still be obeyed")
            zh("遇到该忽略的操作就停下了。后面的操作还要继续执行，是不是把 `continue` 写成了 `break`");
        SkipCovered =>
            en("a command is skipped when a block is covered: the blocks above it must be sent home, and then it goes ahead")
            zh("方块被压住时，整条操作被跳过了。应该先把压在上面的方块放回原位，再照常执行");
        TargetHome =>
            en("`onto` sends the target itself home: only the blocks above it go, and it stays where it is")
            zh("`onto` 把目标方块自己也放回了原位。只有它上面的方块要放回去，它自己不动");
    }
}

messages! {
    /// A way to get the spacing wrong.
    #[derive(Copy, VariantArray)]
    pub enum Misspacing {
        TrailingSpaces =>
            en("trailing spaces: a line ends right after its last block, or after the colon")
            zh("行末多了空格。最后一个方块之后要直接换行，空位置的冒号之后也一样");
        Padded =>
            en("position numbers are padded: a line starts with the bare number and its colon, as `%d:` prints")
            zh("位置的编号补了空格或 0。每行直接以编号和冒号开头，用 `%d:` 输出就行");
    }
}

impl Misspacing {
    /// The spacing mistakes that an output shows.
    pub fn shown_in(output: &str) -> impl Iterator<Item = Self> {
        let is_shown = move |slip: &Self| output.lines().any(|line| slip.is_in(line));
        Self::VARIANTS.iter().copied().filter(is_shown)
    }

    fn is_in(self, line: &str) -> bool {
        let Some((head, _)) = line.split_once(':') else { return false };
        let Ok(position) = head.trim().parse::<usize>() else { return false };
        match self {
            Self::TrailingSpaces => line.ends_with(' '),
            Self::Padded => head != position.to_string(),
        }
    }
}

/// The numbers on a line of output, however they are spaced.
pub fn numbers(line: &str) -> Option<Vec<Piece>> {
    let words = line.split([' ', '\t', ':']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// Whether `output` has the right piles for `case`, however they are spaced, and whatever else it has.
pub fn has_right_piles(case: &UvaCase, output: &str) -> bool {
    shows(output, case.outcome().rows())
}

/// The first line of an output that is no pile, if it has any piles.
pub fn extra_line(output: &str) -> Option<&str> {
    let (piles, others) = piles_and_other_lines(output);
    others.first().copied().filter(|_| !piles.is_empty())
}

/// The first block that an output has not exactly once, and how often it has it. That is told only of
/// an output with a line for each position.
pub fn miscounted_block(case: &UvaCase, output: &str) -> Option<(Piece, usize)> {
    let (lines, _) = piles_and_other_lines(output);
    let piles: Vec<_> = lines.iter().copied().filter_map(numbers).collect();
    let positions = || 0..case.start.size() as Piece;
    if !piles.iter().map(|pile| pile.first().copied()).eq(positions().map(Some)) {
        return None;
    }
    // Numbers that are run together, as in `0:01`, are all there.
    let wanted: String = positions().map(|block| block.to_string().repeat(2)).collect();
    if sorted_digits(&lines.concat()) == sorted_digits(&wanted) {
        return None;
    }
    let times =
        |block| piles.iter().flat_map(|pile| &pile[1..]).filter(|&&other| other == block).count();
    positions().map(|block| (block, times(block))).find(|(_, times)| *times != 1)
}

fn sorted_digits(text: &str) -> Vec<u8> {
    let mut digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).collect();
    digits.sort_unstable();
    digits
}

/// The lines of an output that are piles, and the others that are not blank. If any has a colon, a line
/// of bare numbers is no pile.
fn piles_and_other_lines(output: &str) -> (Vec<&str>, Vec<&str>) {
    let lines = || output.lines().filter(|line| !line.trim().is_empty());
    let has_colons = lines().any(|line| line.contains(':') && numbers(line).is_some());
    lines().partition(|line| numbers(line).is_some() && line.contains(':') == has_colons)
}

fn shows(output: &str, rows: &[Row]) -> bool {
    let found = piles_and_other_lines(output).0.into_iter().map(numbers);
    found.eq((0..).zip(rows).map(|(position, row)| Some([&[position], &row[..]].concat())))
}

/// Inputs that tell whether a program fails to ignore a command.
pub struct IgnoringTest {
    /// The command, on its board as built without sending a block home. Such a program fails.
    pub ignored: UvaCase,
    /// The board without the command, and a command of its form that is not ignored. Such a program
    /// passes both.
    pub obeyed: [UvaCase; 2],
}

impl IgnoringTest {
    /// The test of the last command of a case, if that must be ignored.
    pub fn of(case: &UvaCase) -> Option<Self> {
        let &last = case.commands.last()?;
        let before = shrink::prefix(case, case.commands.len() - 1).outcome();
        let rows = before.rows();
        if find(rows, last.source)?.0 != find(rows, last.target)?.0 {
            return None;
        }
        let form = Form::Block(Verb::Pile, Place::Over);
        let stacking = rows.iter().flat_map(|row| row.windows(2));
        let building = stacking.map(|pair| Move { form, source: pair[1], target: pair[0] });
        let plain = Move { source: 1, target: 0, ..last };
        let ignored =
            UvaCase { start: case.start.clone(), commands: building.chain([last]).collect() };
        let built = shrink::prefix(&ignored, ignored.commands.len() - 1);
        Some(Self {
            ignored,
            obeyed: [built, UvaCase { start: Blocks::at_home(2).ok()?, commands: vec![plain] }],
        })
    }
}

impl Misreading {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether `output` has the piles that a program with this misreading prints for `case`.
    pub fn explains(self, case: &UvaCase, output: &str) -> bool {
        let mut rows = case.start.rows().to_vec();
        for &command in &case.commands {
            let is_ignored = self.play(&mut rows, command).is_none();
            if is_ignored && self == Self::StopsEarly {
                break;
            }
        }
        if self == Self::TopDown {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        shows(output, &rows)
    }

    /// The engine cannot be used here, since these boards break its rules.
    fn play(self, rows: &mut [Row], Move { form, source, target }: Move) -> Option<()> {
        use Misreading::*;
        let Form::Block(verb, place) = form else { return None };
        if source == target || (self != SamePile && find(rows, source)?.0 == find(rows, target)?.0)
        {
            return None;
        }
        let is_move = if verb == Verb::Move { self != MoveAsPile } else { self == PileAsMove };
        let is_onto = if place == Place::Onto { self != OntoAsOver } else { self == OverAsOnto };
        let uncovers = [is_move, is_onto];
        let cleared = [source, target].into_iter().zip(uncovers).filter(|(_, uncovers)| *uncovers);
        let cleared: Vec<Piece> = cleared.map(|(block, _)| block).collect();
        let is_on_top = |block: &Piece| rows.iter().any(|row| row.last() == Some(block));
        if self == SkipCovered && !cleared.iter().all(is_on_top) {
            return None;
        }
        for block in cleared {
            self.uncover(rows, block, block == target)?;
        }
        let (from, level) = find(rows, source)?;
        let (to, target_level) = find(rows, target)?;
        let is_pulled_out = verb == Verb::Move && matches!(self, LeftBehind | SlippedIn);
        let end = if is_pulled_out { level + 1 } else { rows[from].len() };
        let mut carried: Row = rows[from].drain(level..end).collect();
        if self == Reversed {
            carried.reverse();
        }
        let landing = if self == SlippedIn && place == Place::Onto {
            target_level + 1
        } else {
            rows[to].len()
        };
        rows[to].splice(landing..landing, carried);
        Some(())
    }

    fn uncover(self, rows: &mut [Row], block: Piece, is_target: bool) -> Option<()> {
        use Misreading::*;
        let (position, level) = find(rows, block)?;
        let kept = match self {
            NeverHome | LeftBehind | SlippedIn => rows[position].len(),
            TargetHome if is_target => level,
            _ => level + 1,
        };
        let lifted = rows[position].split_off(kept);
        if self != Lost {
            lifted.into_iter().for_each(|block| rows[block as usize].push(block));
        }
        Some(())
    }
}

fn find(rows: &[Row], block: Piece) -> Option<(usize, usize)> {
    rows.iter()
        .enumerate()
        .find_map(|(position, row)| Some((position, row.iter().position(|&other| other == block)?)))
}
