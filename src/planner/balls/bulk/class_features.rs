//! What the estimate sees of each class, wherever its bands lie. Lengths are in pegfuls.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::bands::Bands;
use super::network::LANES;
use super::scale::{SOFTENING, Scale};
use super::tree::{ClassId, MOST_CLASSES, MOST_COLOURS};
use crate::planner::balls::named::named_numbers;
use crate::planner::balls::pegs::float;

/// The loose bands of each class.
#[derive(Clone)]
pub struct LooseBands {
    loose: [f32; MOST_CLASSES],
    count: [f32; MOST_CLASSES],
    /// Weighted by nearness to the top, and by the balls above.
    near: [f32; MOST_CLASSES],
    covered: [f32; MOST_CLASSES],
    /// Only the top bands, and the room above those.
    tops: [f32; MOST_CLASSES],
    room: [f32; MOST_CLASSES],
}

impl LooseBands {
    /// Under this much of a peg, a band is no longer near the top.
    const NEAR: f32 = 0.25;

    pub fn new(pegs: &[Bands], scale: &Scale) -> Self {
        let none = [0.0; _];
        let mut loose_bands =
            Self { loose: none, count: none, near: none, covered: none, tops: none, room: none };
        pegs.iter().for_each(|peg| loose_bands.add(peg, 1.0, scale));
        loose_bands
    }

    /// Counts a peg's bands so many `times`, which may be -1.
    #[inline(always)]
    pub fn add(&mut self, peg: &Bands, times: f32, scale: &Scale) {
        let Some(top) = peg.loose().last() else { return };
        self.tops[top.class.index()] += times * scale.measure(top.length()).pegfuls;
        self.room[top.class.index()] += times * scale.measure(scale.capacity - peg.height).pegfuls;
        let mut cover = 0.0_f32;
        for band in peg.loose().iter().rev() {
            let length = scale.measure(band.length()).pegfuls;
            let counted = times * length;
            let class = band.class.index();
            self.loose[class] += counted;
            self.count[class] += times;
            self.near[class] += counted * (1.0 - cover / Self::NEAR).max(0.0);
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
    #[inline(always)]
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
    /// How the loose bands of one colour stand to its home.
    ColourFeatures {
        loose_root,
        count_root,
        covered_root,
        digging_root,
        tops_squared,
        near_squared,
        /// Its balls that are separated, times those that are not.
        half_separated,
        /// The room that awaits it, on its tops and on its home.
        room_root,
        /// Balls that could go to another top of the colour, or to an open home.
        tops_to_room,
        tops_to_open_home,
        near_to_open_home,
        loose_to_open_home,
        covered_by_opening,
        tops_by_base,
        near_by_base,
        loose_by_base,
        covered_by_base,
        tops_by_dirt,
        near_by_dirt,
        loose_by_dirt,
        homeless_loose,
        homeless_tops_squared,
        homeless_near_squared,
    }
}

impl<S: Simd> ColourFeatures<f32x8<S>> {
    /// The features of the eight colours from `first` on.
    #[inline(always)]
    fn new(simd: S, first: usize, bands: &LooseBands, homes: &Homes) -> Self {
        let loose = load(simd, &bands.loose, first);
        let near = load(simd, &bands.near, first);
        let covered = load(simd, &bands.covered, first);
        let tops = load(simd, &bands.tops, first);
        let room = load(simd, &bands.room, first);
        let base = load(simd, &homes.base, first);
        let dirt = load(simd, &homes.dirt, first);
        let opening = load(simd, &homes.opening, first);
        let homeless = base.simd_eq(0.0).select(f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0));
        Self {
            loose_root: soft_root(loose),
            count_root: soft_root(load(simd, &bands.count, first) * 0.1),
            covered_root: soft_root(covered),
            digging_root: soft_root(covered + dirt + loose * 0.2),
            tops_squared: tops * tops,
            near_squared: near * near,
            half_separated: (base + loose) * (1.0 - base - loose),
            room_root: soft_root(room + opening),
            tops_to_room: tops.min(room),
            tops_to_open_home: tops.min(opening),
            near_to_open_home: near.min(opening),
            loose_to_open_home: loose.min(opening),
            covered_by_opening: covered * opening,
            tops_by_base: tops * base,
            near_by_base: near * base,
            loose_by_base: loose * base,
            covered_by_base: covered * base,
            tops_by_dirt: tops * dirt,
            near_by_dirt: near * dirt,
            loose_by_dirt: loose * dirt,
            homeless_loose: homeless * loose,
            homeless_tops_squared: homeless * tops * tops,
            homeless_near_squared: homeless * near * near,
        }
    }
}

named_numbers! {
    /// The loose bands of one group of colours.
    GroupFeatures {
        group_loose_root,
        group_loose_excess,
        group_covered_root,
        group_tops_root,
        group_tops_squared,
        group_near_squared,
        group_room_root,
        /// Its top balls that the room of its colours could take.
        group_tops_to_room,
    }
}

impl<S: Simd> GroupFeatures<f32x8<S>> {
    /// The features of the eight groups from `first` on.
    #[inline(always)]
    fn new(simd: S, first: usize, bands: &LooseBands, awaiting: &[f32; MOST_CLASSES]) -> Self {
        let loose = load(simd, &bands.loose, first);
        let tops = load(simd, &bands.tops, first).min(1.0);
        let near = load(simd, &bands.near, first).min(1.0);
        Self {
            group_loose_root: soft_root(loose),
            group_loose_excess: loose * loose / (loose + 1.0),
            group_covered_root: soft_root(load(simd, &bands.covered, first)),
            group_tops_root: soft_root(tops),
            group_tops_squared: tops * tops,
            group_near_squared: near * near,
            group_room_root: soft_root(load(simd, &bands.room, first)),
            group_tops_to_room: tops.min(load(simd, awaiting, first)),
        }
    }
}

const COLOUR_TERMS: usize = ColourFeatures::NAMES.len();
/// The features of the colours, those of the groups, and the balls in bases that are not homes.
pub const CLASS_TERMS: usize = COLOUR_TERMS + GroupFeatures::NAMES.len() + 1;

/// The names of those terms, in order.
pub fn class_term_names() -> impl Iterator<Item = &'static str> {
    [ColourFeatures::NAMES, GroupFeatures::NAMES, &["bases_astray"]].into_iter().flatten().copied()
}

/// Sums each feature over the classes. One that the board lacks has no bands, and so adds nothing.
#[inline(always)]
pub fn class_terms<S: Simd>(
    simd: S,
    bands: &mut LooseBands,
    homes: &Homes,
    scale: &Scale,
) -> [f32; CLASS_TERMS] {
    // The root is no group: raw balls have features of their own.
    let raw = ClassId::RAW.index();
    let LooseBands { loose, near, covered, tops, room, .. } = bands;
    [loose, near, covered, tops, room].into_iter().for_each(|lengths| lengths[raw] = 0.0);
    let awaiting = room_of_groups(bands, homes, scale);

    let mut sums = [f32x8::splat(simd, 0.0); CLASS_TERMS - 1];
    let (of_colours, of_groups) = sums.split_at_mut(COLOUR_TERMS);
    for first in (0..scale.colours.min(MOST_COLOURS)).step_by(LANES) {
        add(of_colours, ColourFeatures::new(simd, first, bands, homes).values());
        add(of_groups, GroupFeatures::new(simd, raw + first, bands, &awaiting).values());
    }
    let mut terms = [float(homes.astray) / float(scale.capacity); CLASS_TERMS];
    for (term, sum) in terms.iter_mut().zip(sums) {
        *term = sum.reduce_sum();
    }
    terms
}

/// For each group, the room that awaits its colours.
#[inline(always)]
fn room_of_groups(bands: &LooseBands, homes: &Homes, scale: &Scale) -> [f32; MOST_CLASSES] {
    let mut room = [0.0; MOST_CLASSES];
    for ((room, on_tops), at_home) in room.iter_mut().zip(bands.room).zip(homes.opening) {
        *room = on_tops + at_home;
    }
    for &(group, [lower, upper]) in scale.tree.groups.iter().rev() {
        room[group.index()] = room[lower.index()] + room[upper.index()];
    }
    room
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &[f32], first: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &values[first..first + LANES])
}

#[inline(always)]
fn add<S: Simd, const TERMS: usize>(sums: &mut [f32x8<S>], values: [f32x8<S>; TERMS]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value;
    }
}

#[inline(always)]
fn soft_root<S: Simd>(values: f32x8<S>) -> f32x8<S> {
    (values + SOFTENING).sqrt() - SOFTENING.sqrt()
}
