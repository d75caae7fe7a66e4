//! What the estimate sees of each peg, and of the board as a whole. Lengths are in pegfuls, and a band's
//! *mix* is the logarithm of its number of colours. The factors only bring each number to about the same size.

use super::bands::Bands;
use super::scale::{Scale, soft_root};
use super::tree::ClassId;
use crate::planner::balls::named::named_numbers;
use crate::planner::balls::pegs::float;

named_numbers! {
    /// What one peg holds. Those before `lowest` are sums over its loose bands, mostly by length.
    PegFeatures {
        loose,
        mix,
        mix_squared,
        mixed,
        raw,
        depth,
        mix_by_depth,
        scatter,
        scatter_by_depth,
        scatter_by_mix,
        bands,
        band_roots,
        mixed_roots,
        rank,
        rank_by_mix,
        /// The harmonic mean of the lengths of neighbouring bands.
        contact,
        /// That mean, times how far apart in the tree they are.
        clash,
        /// That mean, where the upper band is the more mixed, or of a later class.
        coarser_above,
        later_above,
        /// How far in the tree the loose bands are from the base, and how much has its colour.
        apart_from_base,
        like_base,
        lowest,
        lowest_mix,
        /// The loose band under the top one.
        second,
        second_mix,
        base,
        base_root,
        base_unfilled,
        base_rank,
        base_by_loose,
        base_by_mix,
        has_base,
        room,
        room_root,
        room_squared,
        /// Room with no loose band under it.
        clean_room_root,
        room_root_over_colour,
        room_root_over_raw,
        is_empty,
        loose_root,
        has_loose,
        top,
        top_root,
        top_unfilled,
        top_unfilled_by_mix,
        top_mix,
        top_is_colour,
        top_is_raw,
    }
}

impl PegFeatures {
    pub fn new(peg: &Bands, scale: &Scale) -> Self {
        let mut features = Self::default();
        features.add_loose_bands(peg, scale);
        features.add_neighbours(peg, scale);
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
            let mix = scale.mix(band.variety());
            let is_mixed = f32::from(!band.class.is_colour());
            let rank = tree.node(band.class).rank;
            let depth = foot - length / 2.0;
            foot -= length;
            self.loose += length;
            self.mix += length * mix;
            self.mix_squared += length * mix * (mix - 2.0);
            self.mixed += length * is_mixed;
            self.raw += length * f32::from(band.class == ClassId::RAW);
            self.depth += length * depth;
            self.mix_by_depth += length * mix * depth;
            self.scatter += measure.scatter;
            self.scatter_by_depth += measure.scatter * depth;
            self.scatter_by_mix += measure.scatter * mix;
            self.bands += 0.1;
            self.band_roots += measure.root;
            self.mixed_roots += measure.root * is_mixed;
            self.rank += length * rank;
            self.rank_by_mix += length * mix * rank;
        }
        if let Some(lowest) = peg.loose().first() {
            self.lowest = scale.measure(lowest.length()).pegfuls;
            self.lowest_mix = self.lowest * scale.mix(lowest.variety());
        }
    }

    fn add_neighbours(&mut self, peg: &Bands, scale: &Scale) {
        let tree = &scale.tree;
        for [under, over] in peg.loose().array_windows() {
            let joint = tree.node(tree.class_of(under.colours | over.colours));
            let lengths = [under, over].map(|band| scale.measure(band.length()).pegfuls);
            let [under, over] = [under, over].map(|band| tree.node(band.class));
            let contact = 2.0 * lengths[0] * lengths[1] / (lengths[0] + lengths[1]);
            self.contact += contact;
            self.clash += contact * (joint.mix - (under.mix + over.mix) / 2.0);
            self.coarser_above += contact * (over.mix - under.mix).max(0.0);
            self.later_above += contact * f32::from(over.rank > under.rank);
            self.second = lengths[0];
            self.second_mix = lengths[0] * under.mix;
        }
    }

    fn add_base(&mut self, peg: &Bands, scale: &Scale) {
        let Some(base) = peg.base() else { return };
        let tree = &scale.tree;
        self.base = scale.measure(base.length()).pegfuls;
        self.base_root = scale.measure(base.length()).root;
        self.base_unfilled = self.base * (1.0 - self.base);
        self.base_rank = self.base * tree.node(base.class).rank;
        self.base_by_loose = self.base * self.loose;
        self.base_by_mix = self.base * self.mix;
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
            self.is_empty = 0.3 * f32::from(peg.height == 0);
            return;
        };
        let measure = scale.measure(top.length());
        let mix = scale.mix(top.variety());
        let is_colour = f32::from(top.class.is_colour());
        let is_raw = f32::from(top.class == ClassId::RAW);
        self.loose_root = soft_root(self.loose);
        self.has_loose = 0.3;
        self.top = measure.pegfuls;
        self.top_root = measure.root;
        self.top_unfilled = measure.pegfuls * (1.0 - measure.pegfuls);
        self.top_unfilled_by_mix = self.top_unfilled * mix;
        self.top_mix = 0.3 * mix;
        self.top_is_colour = 0.3 * is_colour;
        self.top_is_raw = 0.3 * is_raw;
        self.room_root_over_colour = room.root * is_colour;
        self.room_root_over_raw = room.root * is_raw;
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
    #[inline(always)]
    pub fn new(pegs: &PegFeatures, settled: usize, scale: &Scale) -> Self {
        let colours = float(scale.colours);
        let capacity = float(scale.capacity);
        let left = colours - float(settled) / capacity;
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
