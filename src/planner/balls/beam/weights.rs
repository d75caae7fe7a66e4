//! The weights of the beam's score. One unsettled ball costs 1.
//!
//! The presets were found by an evolution strategy, on boards apart from those of the benchmark.

use crate::engine::Random;

/// A colour's *work* measures the digging left before it is complete.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// A ball that rests on another colour.
    pub change: f32,
    /// A ball above dirt on its own home.
    pub own: f32,
    /// The height of `focus × ln(offset + work)`, which favours finishing one colour at a time.
    pub focus: f32,
    pub offset: f32,
    /// The plain cost of a unit of work.
    pub linear: f32,
    /// Work: a ball to be cleared from the home.
    pub dirt: f32,
    /// Work: the home is not clean.
    pub dirty: f32,
    /// Work: an unsettled ball.
    pub fetch: f32,
    /// Work: cover over a ball that is not its colour's deepest on the peg.
    pub shallow: f32,
    /// A ball above a more urgent colour, by a ramp of slope `steep` that is `tie` at equal urgency.
    pub block: f32,
    pub steep: f32,
    pub tie: f32,
    /// The share of that cost for a ball that rests on its own colour.
    pub grouped: f32,
    /// The reward for free room gathered on few pegs.
    pub room: f32,
    /// In choosing a home, how much a ball of dirt takes from the length of its run.
    pub home_dirt: f32,
    /// A dirty home, times its settled share.
    pub soiled: f32,
    /// Work: a ball too low to reach its home in one move.
    pub late: f32,
    /// The plain cost of such a ball.
    pub late_flat: f32,
    /// A dirty home, times `dirt / (dirt + half)`.
    pub closed: f32,
    pub half: f32,
}

/// Colours, height, and the weights in the order of their fields.
#[rustfmt::skip]
const PRESETS: [(f32, f32, [f32; 20]); 8] = [
    (2.0, 20.0, [0.294, 0.106, 2.85, 9.54, 0.00141, 3.64, 0.574, 0.393, 0.207, 0.0628,
        5.5, 0.438, 0.177, 0.378, 0.123, 0.0275, 4.61, 0.162, 2.22, 19.4]),
    (6.0, 6.0, [0.58, 0.253, 11.8, 58.7, 0.000873, 7.94, 0.799, 0.0221, 3.06, 0.0161,
        1.34, 0.576, 13.8, 1.0, 0.126, 0.0892, 1.99, 0.171, 0.422, 19.4]),
    (8.0, 8.0, [0.413, 0.173, 8.7, 152.0, 0.00378, 5.73, 0.781, 0.514, 0.608, 0.00621,
        0.526, 0.712, 0.335, 0.517, 0.189, 0.00764, 1.5, 0.0392, 0.636, 34.7]),
    (10.0, 10.0, [0.466, 0.248, 0.954, 3.43, 0.00321, 3.05, 0.46, 0.0934, 1.4, 0.24,
        1.32, 0.943, 0.423, 0.532, 0.078, 0.00485, 1.05, 0.0388, 4.91, 61.7]),
    (10.0, 20.0, [1.79, 0.122, 35.8, 160.0, 0.0157, 14.9, 0.163, 0.0191, 1.14, 0.012,
        0.993, 0.746, 0.155, 1.09, 0.358, 0.00437, 0.831, 0.0123, 0.765, 6.52]),
    (12.0, 4.0, [0.191, 0.192, 7.8, 16.5, 0.00139, 1.94, 0.246, 0.374, 0.917, 0.0611,
        4.04, 8.8, 1.28, 1.18, 0.0238, 0.0763, 1.51, 0.226, 1.31, 3.73]),
    (20.0, 10.0, [0.687, 0.0224, 13.0, 54.5, 0.00148, 5.18, 0.524, 0.524, 0.614, 0.111,
        2.8, 0.709, 2.9, 0.937, 0.207, 0.0327, 0.732, 0.103, 0.956, 25.4]),
    (50.0, 4.0, [0.0766, 0.0639, 6.25, 13.5, 0.00371, 2.63, 0.0647, 0.65, 0.262, 0.397,
        2.63, 0.86, 0.0627, 1.05, 0.161, 0.0154, 0.798, 0.0713, 0.36, 4.18]),
];

/// How much more a difference in height counts than one in colours, in finding the nearest preset.
const HEIGHT_IMPORTANCE: f32 = 1.5;
/// A shake multiplies a weight by up to e to this power, either way.
const SHAKE: f32 = 1.7;

impl Weights {
    /// The preset for the nearest size.
    pub fn for_size(colours: usize, capacity: usize) -> Self {
        let distance = |&(own_colours, own_capacity, _): &(f32, f32, _)| {
            let apart = |size: usize, own: f32| libm::logf(size as f32 / own);
            libm::hypotf(
                apart(colours, own_colours),
                HEIGHT_IMPORTANCE * apart(capacity, own_capacity),
            )
        };
        let nearest = PRESETS.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let [change, own, focus, offset, linear, dirt, dirty, fetch, shallow, block, rest @ ..] =
            nearest.unwrap_or(&PRESETS[0]).2;
        let [steep, tie, grouped, room, home_dirt, soiled, late, late_flat, closed, half] = rest;
        Self {
            change,
            own,
            focus,
            offset,
            linear,
            dirt,
            dirty,
            fetch,
            shallow,
            block,
            steep,
            tie,
            grouped,
            room,
            home_dirt,
            soiled,
            late,
            late_flat,
            closed,
            half,
        }
    }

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
