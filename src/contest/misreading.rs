//! The usual misreadings of UVa 101, each played out so that a wrong output can be recognised.

use strum::VariantArray;

use crate::engine::{Form, Move, Piece, Place, Row, Verb};
use crate::formats::uva::UvaCase;
use crate::text::messages;

messages! {
    /// A way to get the rules wrong. The narrower of two that often agree comes first.
    #[derive(Copy, PartialEq, Eq, VariantArray)]
    pub enum Misreading {
        TrailingSpaces =>
            en("trailing spaces: a line ends right after its last block, or after the colon")
            zh("行末多了空格。最后一个方块之后要直接换行，空位置的冒号之后也一样");
        SamePile =>
            en("same-pile commands are not ignored: one whose blocks share a pile must do nothing at all")
            zh("没有忽略同一堆里的操作。两个方块在同一堆时，什么都不能做");
        OntoAsOver =>
            en("`onto` is treated as `over`: it must first send home the blocks above the target")
            zh("把 `onto` 当成了 `over`。`onto` 要先把目标上面的方块放回原位");
        MoveAsPile =>
            en("`move` is treated as `pile`: the blocks above the moved one must be sent home, not carried")
            zh("把 `move` 当成了 `pile`。被移动的方块上面的那些要放回原位，不能一起搬走");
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
    }
}

impl Misreading {
    /// Every misreading.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether `output` is what a program with this misreading prints for `case`.
    pub fn explains(self, case: &UvaCase, output: &str) -> bool {
        let mut rows = case.start.rows().to_vec();
        for &command in &case.commands {
            self.play(&mut rows, command);
        }
        let line = |(position, row): (usize, &Row)| {
            row.iter().fold(format!("{position}:"), |line, block| format!("{line} {block}"))
        };
        let is_spaced = output.lines().any(|line| line.ends_with(' '));
        rows.iter().enumerate().map(line).eq(output.lines().map(str::trim_end))
            && (is_spaced || self != Self::TrailingSpaces)
    }

    /// The engine cannot be used here, since these boards break its rules.
    fn play(self, rows: &mut [Row], Move { form, source, target }: Move) -> Option<()> {
        use Misreading::*;
        let Form::Block(verb, place) = form else { return None };
        if source == target || (self != SamePile && find(rows, source)?.0 == find(rows, target)?.0)
        {
            return None;
        }
        let never = matches!(self, NeverHome | LeftBehind | SlippedIn);
        let uncovers =
            [verb == Verb::Move && self != MoveAsPile, place == Place::Onto && self != OntoAsOver];
        for (block, _) in
            [source, target].into_iter().zip(uncovers).filter(|&(_, uncovers)| uncovers && !never)
        {
            let (position, level) = find(rows, block)?;
            let uncovered = rows[position].split_off(level + 1);
            if self != Lost {
                uncovered.into_iter().for_each(|above| rows[above as usize].push(above));
            }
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
}

fn find(rows: &[Row], block: Piece) -> Option<(usize, usize)> {
    rows.iter()
        .enumerate()
        .find_map(|(position, row)| Some((position, row.iter().position(|&other| other == block)?)))
}
