//! The numbers that the estimate is made from. Lengths are in pegfuls, and a band's *mix* is the
//! logarithm of its number of colours. The factors only bring each number to about the same size.

use super::bands::Bands;
use super::scale::{Scale, soft_root};
use super::tree::{ClassId, MOST_CLASSES, MOST_COLOURS};
use crate::planner::balls::named::named_numbers;
use crate::planner::balls::pegs::float;

named_numbers! {
    /// What one peg holds. The first twelve are sums over its loose bands, mostly by length.
    PegFeatures {
        loose,
        mix,
        mixed,
        raw,
        depth,
        mix_by_depth,
        scatter,
        scatter_by_depth,
        bands,
        band_roots,
        rank,
        /// How far apart in the tree neighbouring bands are.
        clash,
        /// How far in the tree the loose bands are from the base, and how much has its colour.
        apart_from_base,
        like_base,
        lowest,
        lowest_mix,
        base,
        base_unfilled,
        base_rank,
        base_by_loose,
        has_base,
        room,
        room_root,
        room_squared,
        /// Room with no loose band under it.
        clean_room_root,
        loose_root,
        has_loose,
        top,
        top_root,
        top_unfilled,
        top_is_colour,
        top_is_raw,
    }
}

impl PegFeatures {
    pub fn new(peg: &Bands, scale: &Scale) -> Self {
        let mut features = Self::default();
        features.add_loose_bands(peg, scale);
        features.add_base(peg, scale);
        features.add_top(peg, scale);
        features
    }

    fn add_loose_bands(&mut self, peg: &Bands, scale: &Scale) {
        let tree = &scale.tree;
        let mut foot = 1.0 - scale.measure(peg.base().map_or(0, |base| base.length())).pegfuls;
        for band in peg.loose() {
            let measure = scale.measure(band.length());
            let length = measure.pegfuls;
            let mix = length * scale.mix(band.variety());
            let depth = foot - length / 2.0;
            foot -= length;
            self.loose += length;
            self.mix += mix;
            self.mixed += length * f32::from(!band.class.is_colour());
            self.raw += length * f32::from(band.class == ClassId::RAW);
            self.depth += length * depth;
            self.mix_by_depth += mix * depth;
            self.scatter += measure.scatter;
            self.scatter_by_depth += measure.scatter * depth;
            self.bands += 0.1;
            self.band_roots += measure.root;
            self.rank += length * tree.node(band.class).rank;
        }
        for [under, over] in peg.loose().array_windows() {
            let own_mix = tree.node(under.class).mix.midpoint(tree.node(over.class).mix);
            let joint_mix = tree.node(tree.class_of(under.colours | over.colours)).mix;
            let shorter = scale.measure(under.length().min(over.length())).pegfuls;
            self.clash += shorter * (joint_mix - own_mix);
        }
        if let Some(lowest) = peg.loose().first() {
            self.lowest = scale.measure(lowest.length()).pegfuls;
            self.lowest_mix = self.lowest * scale.mix(lowest.variety());
        }
    }

    fn add_base(&mut self, peg: &Bands, scale: &Scale) {
        let Some(base) = peg.base() else { return };
        let tree = &scale.tree;
        self.base = scale.measure(base.length()).pegfuls;
        self.base_unfilled = self.base * (1.0 - self.base);
        self.base_rank = self.base * tree.node(base.class).rank;
        self.base_by_loose = self.base * self.loose;
        self.has_base = 0.3;
        for band in peg.loose() {
            let length = scale.measure(band.length()).pegfuls;
            self.apart_from_base +=
                length * tree.node(tree.class_of(band.colours | base.colours)).mix;
            self.like_base += length * f32::from(band.class == base.class);
        }
    }

    fn add_top(&mut self, peg: &Bands, scale: &Scale) {
        let room = scale.measure(scale.capacity - peg.height);
        self.room = room.pegfuls;
        self.room_root = room.root;
        self.room_squared = room.pegfuls * room.pegfuls;
        let Some(top) = peg.loose().last() else {
            self.clean_room_root = room.root;
            return;
        };
        let measure = scale.measure(top.length());
        self.loose_root = soft_root(self.loose);
        self.has_loose = 0.3;
        self.top = measure.pegfuls;
        self.top_root = measure.root;
        self.top_unfilled = measure.pegfuls * (1.0 - measure.pegfuls);
        self.top_is_colour = 0.3 * f32::from(top.class.is_colour());
        self.top_is_raw = 0.3 * f32::from(top.class == ClassId::RAW);
    }
}

/// The loose bands of each class, wherever they lie.
#[derive(Clone)]
pub struct LooseBands {
    loose: [f32; MOST_CLASSES],
    /// Only the top bands.
    tops: [f32; MOST_CLASSES],
    /// Weighted by nearness to the top, and by the balls above.
    near: [f32; MOST_CLASSES],
    covered: [f32; MOST_CLASSES],
}

impl LooseBands {
    /// Under this much of a peg, a band is no longer near the top.
    const NEAR: f32 = 0.25;

    pub fn new(pegs: &[Bands], scale: &Scale) -> Self {
        let mut loose_bands =
            Self { loose: [0.0; _], tops: [0.0; _], near: [0.0; _], covered: [0.0; _] };
        pegs.iter().for_each(|peg| loose_bands.add(peg, 1.0, scale));
        loose_bands
    }

    /// Counts a peg's bands so many `times`, which may be -1.
    pub fn add(&mut self, peg: &Bands, times: f32, scale: &Scale) {
        let mut cover = 0.0;
        for band in peg.loose().iter().rev() {
            let length = scale.measure(band.length()).pegfuls;
            let counted = times * length;
            let class = band.class.index();
            self.loose[class] += counted;
            self.tops[class] += counted * f32::from(cover == 0.0);
            self.near[class] += counted * (1.0 - lesser(1.0, cover / Self::NEAR));
            self.covered[class] += counted * cover;
            cover += length;
        }
    }
}

/// Each colour's *home*, which is the peg with its longest base.
pub struct Homes {
    base: [f32; MOST_COLOURS],
    /// The balls above the base; and if there are none, the room.
    dirt: [f32; MOST_COLOURS],
    opening: [f32; MOST_COLOURS],
    /// The balls in those bases, and in all others.
    pub settled: usize,
    astray: usize,
}

impl Homes {
    pub fn new(pegs: &[Bands], scale: &Scale) -> Self {
        let mut homes =
            Self { base: [0.0; _], dirt: [0.0; _], opening: [0.0; _], settled: 0, astray: 0 };
        let mut longest = [0_u16; MOST_COLOURS];
        for (peg, base) in pegs.iter().filter_map(|peg| Some((peg, peg.base()?))) {
            let colour = base.class.index();
            let known = usize::from(longest[colour]);
            homes.astray += base.length().min(known);
            if base.length() > known {
                longest[colour] = base.length() as u16;
                homes.settled += base.length() - known;
                homes.base[colour] = scale.measure(base.length()).pegfuls;
                homes.dirt[colour] = scale.measure(peg.height - base.length()).pegfuls;
                homes.opening[colour] = (1.0 - homes.base[colour]) * f32::from(peg.is_open());
            }
        }
        homes
    }
}

named_numbers! {
    /// How the loose bands stand to the homes, summed over the colours or the groups.
    ClassFeatures {
        loose_root,
        /// A colour's balls that are separated, times those that are not.
        half_separated,
        /// Balls that could go to an open home.
        tops_to_open_home,
        near_to_open_home,
        loose_to_open_home,
        covered_by_opening,
        near_by_base,
        covered_by_base,
        near_by_dirt,
        homeless_loose,
        homeless_near_squared,
        digging_root,
        bases_astray,
        group_loose_root,
        group_tops_root,
        group_covered_root,
    }
}

impl ClassFeatures {
    pub fn new(loose_bands: &LooseBands, homes: &Homes, scale: &Scale) -> Self {
        let LooseBands { loose, tops, near, covered } = loose_bands;
        let Homes { base, dirt, opening, .. } = homes;
        let count = scale.colours;
        let homeless = |colour: usize| if base[colour] == 0.0 { 1.0 } else { 0.0 };
        let separated = |colour: usize| base[colour] + loose[colour];
        // The root is no group: raw balls have features of their own.
        let group_roots = |lengths: &[f32; MOST_CLASSES]| {
            let groups = &lengths[ClassId::RAW.index()..];
            total(count, |group| soft_root(groups[group])) - soft_root(groups[0])
        };
        Self {
            loose_root: total(count, |colour| soft_root(loose[colour])),
            half_separated: total(count, |colour| separated(colour) * (1.0 - separated(colour))),
            tops_to_open_home: total(count, |colour| lesser(tops[colour], opening[colour])),
            near_to_open_home: total(count, |colour| lesser(near[colour], opening[colour])),
            loose_to_open_home: total(count, |colour| lesser(loose[colour], opening[colour])),
            covered_by_opening: total(count, |colour| covered[colour] * opening[colour]),
            near_by_base: total(count, |colour| near[colour] * base[colour]),
            covered_by_base: total(count, |colour| covered[colour] * base[colour]),
            near_by_dirt: total(count, |colour| near[colour] * dirt[colour]),
            homeless_loose: total(count, |colour| homeless(colour) * loose[colour]),
            homeless_near_squared: total(count, |colour| {
                homeless(colour) * near[colour] * near[colour]
            }),
            digging_root: total(count, |colour| {
                soft_root(covered[colour] + dirt[colour] + 0.2 * loose[colour])
            }),
            bases_astray: float(homes.astray) / float(scale.capacity),
            group_loose_root: group_roots(loose),
            group_tops_root: group_roots(tops),
            group_covered_root: group_roots(covered),
        }
    }
}

named_numbers! {
    /// The size of the board and how far its sorting has come, each centred near zero.
    Situation {
        always,
        done,
        halfway,
        still_raw,
        little_mixed,
        nearly_done,
        colours,
        colours_by_undone,
        shortness,
        room_scattered,
    }
}

impl Situation {
    /// `pegs` is the sum of every peg's features.
    pub fn new(pegs: &PegFeatures, homes: &Homes, scale: &Scale) -> Self {
        let colours = float(scale.colours);
        let capacity = float(scale.capacity);
        let left = colours - float(homes.settled) / capacity;
        let done = 1.0 - left / colours;
        let size = scale.mix(scale.colours) - std::f32::consts::LN_10;
        Self {
            always: 1.0,
            done: done - 0.4,
            halfway: 4.0 * done * (1.0 - done) - 0.6,
            still_raw: pegs.raw / colours - 0.4,
            little_mixed: 0.5 / (pegs.mix + 0.5),
            nearly_done: 2.0 / (left + 2.0),
            colours: size,
            colours_by_undone: size * (0.5 - done),
            shortness: 2.0 * (colours / capacity).sqrt() - 0.5,
            room_scattered: pegs.room_root / colours.sqrt() - 0.5,
        }
    }
}

/// Quicker than `f32::min`, which must allow for values that are not numbers.
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// Sums `term` over the first `count` indices, and up to three more, for which it must be zero.
/// Four sums run side by side, which is quick and yet rounds alike on every platform.
#[inline]
pub fn total(count: usize, term: impl Fn(usize) -> f32) -> f32 {
    let mut sums = [0.0; 4];
    for chunk in 0..count.div_ceil(4) {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum += term(4 * chunk + lane);
        }
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}
