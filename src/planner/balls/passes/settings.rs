//! The choices that shape a whole plan. No one setting suits every board, so the search draws them.

use std::ops::Range;

/// Up to this many colours a plan has few rounds, so rollouts are cheap and each choice counts for
/// much. Such boards draw from wider ranges, and vary how the plan ends.
pub const FEW_COLOURS: usize = 12;

/// The ranges that settings are drawn from.
struct Ranges {
    /// How far the number of groups lies above the square root of the number of colours.
    extra_groups: Range<f64>,
    ripe: Range<f64>,
    /// The last direct round of pass 1, as a share of the number of colours.
    direct_share: Range<f64>,
}

const USUAL: Ranges = Ranges { extra_groups: 0.0..1.8, ripe: 0.35..0.7, direct_share: 0.0..0.4 };
const WIDE: Ranges = Ranges { extra_groups: 0.0..3.0, ripe: 0.1..0.7, direct_share: 0.0..1.0 };
/// The square of this draw is how far the reserve falls short of the number of groups: not at all
/// half of the time, and by 3 at most.
const RESERVE_SHORTFALL: Range<f64> = 0.0..2.0;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub groups: usize,
    /// Raw pegs that are kept until the last colours need empty pegs.
    pub reserve: usize,
    /// The share of a peg that a group must have waiting before pass 1 banks it.
    pub ripe: f64,
    /// The last round in which a group's balls may be poured straight onto the empty peg.
    pub last_direct_round: usize,
    /// Whether pegs that start mostly sorted are labelled so.
    pub trusts_start: bool,
}

impl Settings {
    /// Settings for at least two colours. `fraction` gives each draw's place in its range.
    pub fn draw(colours: usize, trusts_start: bool, mut fraction: impl FnMut() -> f64) -> Self {
        let mut draw = |range: Range<f64>| range.start + (range.end - range.start) * fraction();
        let ranges = if colours <= FEW_COLOURS { WIDE } else { USUAL };
        let groups =
            (((colours as f64).sqrt() + draw(ranges.extra_groups)) as usize).clamp(2, colours);
        let shortfall = draw(RESERVE_SHORTFALL);
        Self {
            groups,
            reserve: groups.saturating_sub((shortfall * shortfall) as usize),
            ripe: draw(ranges.ripe),
            last_direct_round: (draw(ranges.direct_share) * colours as f64) as usize,
            trusts_start,
        }
    }
}
