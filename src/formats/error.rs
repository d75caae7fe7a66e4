//! What can be wrong with a judge's file.

use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, bytes, count, messages};

errors! {
    /// A fault in a judge's file, or a game that a format cannot hold.
    pub enum FormatError {
        Unexpected { expected: Part, found: Excerpt, outline: Outline } => Error(Input::unexpected),
            en("expected {expected}, but found `{found}`")
            help("{outline}");
        EndsEarly { expected: Part, outline: Outline } => Error(Input::unexpected),
            en("expected {expected}, but found the end of the file")
            help("{outline}");
        NotText => Error(Input::not_text),
            en("this is not plain text")
            help("save the file as plain text, in the UTF-8 encoding");
        RowLength { peg: usize, found: usize, height: usize } => Error(Input::row_length),
            en("peg {peg} has {}, but every peg starts with {height}", count(found, "ball"))
            help("each peg stands on a line of its own, bottom to top");
        NoSuchColour { colour: i64, colours: usize } => Error(Input::no_such_colour),
            en("there is no colour {colour}")
            help("the first line sets the colours to 1 to {colours}");
        ColourCount { colour: i64, height: usize } => Error(Input::colour_count),
            en("this is one ball of colour {colour} too many")
            help("every colour has exactly {}", count(height, "ball"));
        Output => Error(Input::output),
            en("this is a judge's output, which describes no game by itself")
            help("load its input; for balls, `load moves FILE` then queues the answer");
        SeveralCases => Error(Input::several_cases),
            en("this file holds more than one case")
            help("`load` takes one board; `piles judge blocks` runs them all");
        HugeOutput => Error(Limit::judge_output),
            en("the output is past the limit of {}", bytes(limits::JUDGE_FILE_BYTES))
            help("split the cases over several files");
        NotForJudge { reason: Misfit } => Error(Save::not_for_judge),
            en("a judge's file cannot hold this game: {reason}")
            help("a `.piles` file holds any game");
    }
}

messages! {
    /// What should come next in a file.
    #[derive(Copy)]
    pub enum Part {
        BlockCount => en("the number of blocks");
        Verb => en("`move`, `pile` or `quit`");
        Place => en("`onto` or `over`");
        Block => en("a block's number");
        ColourCount => en("the number of colours");
        Height => en("the number of balls on a peg");
        Colour => en("a ball's colour");
        MoveCount => en("the number of moves");
        Peg => en("a peg's number");
        End => en("the end of the file");
    }
}

messages! {
    /// How a file should look.
    #[derive(Copy)]
    pub enum Outline {
        BlocksInput => en("a UVa 101 input is the number of blocks, then commands like `move 9 onto 1`, then `quit`");
        BallsInput => en("a ball game's input is `n m`, then n lines of m colours, each peg from bottom to top");
        BallsOutput => en("a ball game's answer is the number of moves, then a line `x y` for each");
    }
}

messages! {
    /// Why no judge could have set a game.
    pub enum Misfit {
        Matching => en("the contest has no `matching` rule");
        Colours => en("its colours must be the numbers from 1 up");
        Pegs => en("it must start with full pegs and then one empty peg");
        Piles => en("it must start with every block at home");
    }
}
