//! What the planner has to say of its methods, its phases and its hints.

use crate::text::{Excerpt, count, messages};

messages! {
    /// The method behind a plan, in a sentence or two.
    #[derive(Copy, Default, PartialEq, Eq)]
    pub enum Idea {
        #[default]
        Nothing => en("The goal already holds.");
        NewPairs => en("A move makes just one new pair of a block resting on another, so each pair that the goal \
            lacks takes a move. Any other move gets a block home or out of the way.");
        BestFirst => en("A search tried positions in the order of their moves so far plus the fewest that they \
            could still need.");
        Halving => en("Two colours are easy once every peg is in two runs, because a run then behaves like one big \
            ball. More colours are no harder: call half of them low and the rest high, separate those two, and \
            repeat in each half.");
        Twins => en("A ball whose twin is also on top goes to the empty peg. Each lone ball is then covered with \
            its twin, for as long as a twin is on top, and the last two lone balls share a peg.");
        Spread => en("With several spare pegs, a peg can be dealt straight onto them, one part of the colours to each.");
        Passes => en("One empty peg is enough, because the top of every peg can hold a run of one kind. So a peg \
            can be dealt out many ways at once, and two passes of two moves a ball sort the board.");
        Mending => en("Much is already in place, so each colour keeps the peg on which it has its longest bottom run.");
        Beam => en("A beam search tried every move on its most promising boards, level by level. It favours \
            finishing one colour at a time and keeping the free room together.");
        Counting => en("Counting shows that no plan is shorter. Every ball must move, but for one bottom run of each \
            colour, and a ball that cannot go straight to its final place must move twice.");
        Unsorting => en("Every move can be taken back. So the plan sorts the balls, and then plays the sorting of the \
            goal's board backwards.");
        Exhaustive => en("An exhaustive search ruled out every shorter plan. A ball that cannot go straight to its \
            final place must move twice, so the plan opens the pegs in the order that parks the fewest.");
    }
}

messages! {
    /// What a phase achieves.
    pub enum Aim {
        Build { position: usize } => en("Build at position {position}");
        BuildOthers => en("Build the other piles");
        Clear => en("Clear the way");
        MakeRoom => en("Make room");
        Place => en("Put each colour on its peg");
        BuildRows => en("Build the rows");
        Gather { round: u32 } => en("Round {round}: gather");
        Merge { round: u32 } => en("Round {round}: merge");
        Split { groups: usize } => en("Split the colours into {}", count(groups, "group"));
        Complete { colour: Excerpt, peg: usize } => en("Complete `{colour}` on peg {peg}");
        Finish { peg: usize } => en("Finish peg {peg}");
        DealByColour => en("Deal the pegs out by colour");
        DealLast => en("Deal out the last mixed pegs");
        Separate { colours: ColourRange } => en("Separate {colours}");
        Sweep => en("Sweep the runs home");
        MendRest => en("Mend what is left");
        Mend => en("Mend the pegs");
    }
}

messages! {
    /// How a phase goes about it.
    pub enum Way {
        LastLift => en("Each block is picked up for the last time.");
        BottomUp => en("Each is built from the bottom up, in the same way.");
        SendHome => en("These moves send blocks home, or lift one off the pile that it must return to.");
        Pack => en("The lowest pegs are emptied onto the others, so that all the room is in one place.");
        PourWhole => en("Whole pegs are poured to where the goal needs them.");
        Unsort => en("These are the moves that would sort the goal's board, taken back from last to first.");
        Gather { halves: Halves } => en("{halves} One peg at a time is put in two runs. A helper peg lends as many \
            balls to the empty peg as there are of the rarer kind. The peg is dealt out, one kind on the helper and \
            the other on the empty peg, and taken back kind by kind. The lent balls then return in reverse, so the \
            helper is just as it was and no earlier work is spoilt.");
        GatherAgain { halves: Halves } => en("{halves} Each peg is put in two runs again.");
        Merge => en("Pegs of two runs are merged in pairs. Each is turned over, if need be, to put the pair's rarer \
            kind on top. Both top runs wait on the empty peg, one peg is filled with the other kind, and the waiting \
            balls go back on the second. That peg is in two runs again, ready for the next pair.");
        MergeAgain => en("Pegs are merged in pairs, until each holds one half of its group.");
        Spread => en("Each peg is dealt out. When a peg is full, an emptied one takes its place.");
        Straight => en("Every move here puts a ball in its final place.");
        Parking { balls: usize } => en("This parks {} to dig or to make room. Every other move puts a ball in its \
            final place.", count(balls, "ball"));
        ColourRounds { rounds: usize } => en("{} This takes {}.", Self::Round, count(rounds, "round"));
        GroupRounds { rounds: usize } => en("{} Here a kind is a group; this takes {}.", Self::Round, count(rounds, "round"));
        Round => en("In each round the runs of one kind are collected on the empty peg, which frees the tops that \
            held them. A mixed peg is then dealt onto those tops, one kind to each, and becomes the empty peg.");
        Reserve => en("A few pegs were kept back. Dealing them out by group gives the last colours their pegs.");
        Separating { rounds: usize } => en("The pegs of this group are dealt out by colour, and each colour is \
            collected on a peg, in {}.", count(rounds, "round"));
        Sweep => en("Group by group, the colours' pegs are uncovered and the waiting runs are poured onto them.");
        Mend => en("Each colour's peg is cleared of stray balls, and the colour's own balls are dug out and brought to it.");
    }
}

messages! {
    /// Some consecutive colours.
    pub enum ColourRange {
        One { colour: Excerpt } => en("`{colour}`");
        Several { first: Excerpt, last: Excerpt } => en("`{first}` to `{last}`");
    }
}

messages! {
    /// How a round of halving divides the colours.
    pub enum Halves {
        OfOneGroup { low: ColourRange, high: ColourRange } => en("Low is {low} and high is {high}.");
        OfSeveral { low: ColourRange, high: ColourRange, others: usize } =>
            en("Low is {low} and high is {high}, and likewise in {}.", count(others, "other group"));
    }
}

messages! {
    /// Why a hinted move is made.
    pub enum Purpose {
        StepsAside { block: u32 } => en("block {block} gets out of the way for now");
        LastLift { block: u32 } => en("this is the last time that block {block} has to be picked up");
        Arrives { ball: Excerpt } => en("the `{ball}` ball reaches its final place");
        Uncovers { ball: Excerpt, under: Excerpt } =>
            en("the `{ball}` ball waits there, which uncovers a `{under}` and makes room");
        Empties { ball: Excerpt, peg: u32 } => en("the `{ball}` ball waits there, which empties peg {peg}");
    }
}

messages! {
    /// What the planner is busy with.
    #[derive(Copy)]
    pub enum Activity {
        Planning => en("planning");
        Searching => en("searching");
        Proving => en("proving");
        Halving => en("halving");
    }
}
