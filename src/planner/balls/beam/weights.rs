//! The weights of the beam's score. One unsettled ball costs 1.

use crate::engine::Random;
use crate::planner::balls::named::named_numbers;

named_numbers! {
    /// A colour's *work* measures the digging left before it is complete.
    Weights {
        /// A ball that rests on another colour.
        change,
        /// A ball above dirt on its own home.
        own,
        /// The height of `focus × ln(offset + work)`, which favours finishing one colour at a time.
        focus,
        /// The work below which that curve is nearly straight.
        offset,
        /// The plain cost of a unit of work.
        linear,
        /// Work: a ball to be cleared from the home.
        dirt,
        /// Work: the home is not clean.
        dirty,
        /// Work: an unsettled ball.
        fetch,
        /// Work: cover over a ball that is not its colour's deepest on the peg.
        shallow,
        /// A ball above a more urgent colour, times a ramp from 0 to 1.
        block,
        /// The slope of the ramp that `block` is multiplied by.
        steep,
        /// Its height at equal urgency.
        tie,
        /// The share of that cost for a ball that rests on its own colour.
        grouped,
        /// The reward for free room gathered on few pegs.
        room,
        /// In choosing a home, how much a ball of dirt takes from the length of its run.
        home_dirt,
        /// A dirty home, times its settled share.
        soiled,
        /// Work: a ball too low to reach its home in one move.
        late,
        /// The plain cost of such a ball.
        late_flat,
        /// A dirty home, times `dirt / (dirt + half)`.
        closed,
        /// The dirt at which that cost is half.
        half,
        /// Not part of the score: what a child pays for the better ones of its family in the pool.
        crowding,
    }
}

/// The weights that the tuner found for one size of board.
pub struct Preset {
    pub colours: usize,
    pub height: usize,
    pub weights: Weights,
}

/// A shake multiplies a weight by up to e to this power, either way.
const SHAKE: f32 = 1.7;

impl Weights {
    /// Nearby weights, which send a pass down other paths. `strength` runs up to 1.
    pub fn shaken(mut self, strength: f32, random: &mut Random) -> Self {
        let Self {
            change,
            own,
            focus,
            offset,
            dirt,
            block,
            room,
            home_dirt,
            late,
            late_flat,
            closed,
            ..
        } = &mut self;
        for weight in
            [change, own, focus, offset, dirt, block, room, home_dirt, late, late_flat, closed]
        {
            *weight *=
                libm::expf(strength * SHAKE * (random.fraction() - random.fraction()) as f32);
        }
        self
    }

    /// Weights for getting out of a stall, which care less for keeping homes clean.
    pub fn loosened(mut self, random: &mut Random) -> Self {
        for (weight, most) in [
            (&mut self.dirt, 1.0),
            (&mut self.closed, 1.0),
            (&mut self.change, 2.0),
            (&mut self.room, 2.0),
        ] {
            *weight *= most * random.fraction() as f32;
        }
        self
    }
}
