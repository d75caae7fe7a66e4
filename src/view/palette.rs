//! The paint for each colour and block. All are in the terminal's 256, so every picture agrees.

use anstyle::{Ansi256Color, Style};

use crate::engine::{Board, Label, Look, Piece, RowKind};
#[cfg(feature = "web")]
use crate::text::Language;

/// A colour of the terminal's palette, from 16 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u8);

/// The colours that have names, in English and Chinese.
const NAMED: [(&[&str], u8); 18] = [
    (&["red", "红", "紅"], 160),
    (&["blue", "蓝", "藍"], 27),
    (&["green", "绿", "綠"], 34),
    (&["yellow", "黄", "黃"], 226),
    (&["orange", "橙"], 208),
    (&["purple", "violet", "紫"], 92),
    (&["pink", "粉", "粉红"], 218),
    (&["cyan", "aqua", "青"], 51),
    (&["brown", "棕", "褐"], 94),
    (&["grey", "gray", "灰"], 244),
    (&["black", "黑"], 235),
    (&["white", "白"], 255),
    (&["lime", "浅绿"], 118),
    (&["magenta", "玫红"], 201),
    (&["teal", "深绿"], 23),
    (&["navy", "深蓝"], 18),
    (&["gold", "金"], 178),
    (&["silver", "银"], 250),
];

/// More colours that have names. The page's painter does not offer these.
const RARER: [(&[&str], u8); 11] = [
    (&["sky", "skyblue", "天蓝"], 117),
    (&["turquoise", "青绿"], 43),
    (&["mint", "薄荷", "薄荷绿"], 121),
    (&["olive", "橄榄", "橄榄绿"], 100),
    (&["maroon", "酒红"], 88),
    (&["coral", "珊瑚"], 209),
    (&["peach", "桃"], 216),
    (&["beige", "cream", "米", "米黄"], 223),
    (&["tan", "khaki", "卡其"], 180),
    (&["lavender", "lilac"], 183),
    (&["indigo", "靛", "靛蓝"], 54),
];

/// What may stand before a colour's name, and the grey level that it takes the colour halfway to.
const SHADES: [(&[&str], u8); 2] =
    [(&["light", "pale", "浅", "淡", "淺"], 255), (&["dark", "deep", "深", "暗"], 0)];

/// The least distance at which two paints on one board can be told apart.
const LEAST_DISTANCE: u32 = 4000;

/// The first paints for numbers and other names: calm, and unlike each other.
const FIRST: [u8; 10] = [167, 33, 220, 35, 135, 208, 44, 212, 148, 137];

impl Paint {
    /// The paint of a label such as `red`, `"light blue"`, `dark_green` or `淡紫色`.
    fn named(label: &Label) -> Option<Self> {
        let name = label.text().to_lowercase().replace([' ', '_', '-'], "");
        let name = name.trim_end_matches('色');
        Self::listed(name).or_else(|| {
            SHADES.iter().find_map(|&(words, level)| {
                let base = words.iter().find_map(|word| name.strip_prefix(word))?;
                let wanted = Self::listed(base)?.rgb().map(|own| own.midpoint(level));
                Self::all().min_by_key(|paint| distance(paint.rgb(), wanted))
            })
        })
    }

    fn listed(name: &str) -> Option<Self> {
        let mut all = NAMED.iter().chain(&RARER);
        all.find(|(names, _)| names.contains(&name)).map(|&(_, index)| Self(index))
    }

    fn all() -> impl Iterator<Item = Self> {
        (16..=255).map(Self)
    }

    /// This paint or, if it is too like one of `taken`, the nearest that is not.
    fn apart_from(self, taken: &[Self]) -> Self {
        let is_clear =
            |paint: &Self| taken.iter().all(|&other| paint.distance(other) > LEAST_DISTANCE);
        if is_clear(&self) {
            return self;
        }
        Self::all().filter(is_clear).min_by_key(|paint| paint.distance(self)).unwrap_or(self)
    }

    pub fn rgb(self) -> [u8; 3] {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        match self.0.checked_sub(232) {
            Some(grey) => [8 + 10 * grey; 3],
            None => [36, 6, 1].map(|place| LEVELS[usize::from((self.0 - 16) / place % 6)]),
        }
    }

    /// The colour as CSS writes it.
    pub fn hex(self) -> String {
        let [red, green, blue] = self.rgb();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn brightness(self) -> u32 {
        self.rgb()
            .into_iter()
            .zip([30, 59, 11])
            .map(|(level, weight)| u32::from(level) * weight)
            .sum::<u32>()
            / 100
    }

    /// Relative luminance, as WCAG defines it.
    fn luminance(self) -> f64 {
        let linear = |level: u8| libm::pow((f64::from(level) / 255.0 + 0.055) / 1.055, 2.4);
        let channels = self.rgb().into_iter().zip([0.2126, 0.7152, 0.0722]);
        channels.map(|(level, weight)| weight * linear(level)).sum()
    }

    /// Black or white, whichever has more contrast with this paint.
    pub fn ink(self) -> Self {
        Self(if self.luminance() > 0.179 { 16 } else { 231 })
    }

    /// The style of a label on this paint.
    pub fn fill(self) -> Style {
        Ansi256Color(self.ink().0).on(Ansi256Color(self.0))
    }

    /// The style of a sign drawn in this paint.
    pub fn stroke(self) -> Style {
        Ansi256Color(self.0).on_default()
    }

    fn distance(self, other: Self) -> u32 {
        distance(self.rgb(), other.rgb())
    }
}

/// Roughly how different two colours look.
fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let channels = one.into_iter().zip(other).zip([3, 4, 2]);
    channels.map(|((own, other), weight)| weight * u32::from(own.abs_diff(other)).pow(2)).sum()
}

/// Each colour that has a name in `language`, with its fill and its ink.
#[cfg(feature = "web")]
pub fn named_paints(language: Language) -> Vec<[String; 3]> {
    let is_wanted = |name: &&&str| name.is_ascii() == (language == Language::English);
    let named = NAMED.iter().filter_map(|&(names, index)| {
        let paint = Paint(index);
        Some([names.iter().find(is_wanted)?.to_string(), paint.hex(), paint.ink().hex()])
    });
    named.collect()
}

/// The paints of a board's pieces, and the sizes of its discs.
#[derive(Clone, Debug)]
pub struct Palette {
    paints: Vec<Paint>,
    sizes: Vec<usize>,
}

impl Palette {
    pub fn of(board: &Board) -> Self {
        let named = board.labels().map(|label| Paint::named(&label));
        let in_turn = FIRST.into_iter().map(Paint);
        let paints = match board.look() {
            _ if board.kinds() == 0 || board.description().rows == RowKind::Positions => {
                in_turn.collect()
            }
            Look::Balls | Look::Water => Self::of_colours(named.collect()),
            Look::Blocks | Look::Discs => {
                named.zip(in_turn.cycle()).map(|(own, next)| own.unwrap_or(next)).collect()
            }
        };
        Self { paints, sizes: if board.look() == Look::Discs { sizes(board) } else { Vec::new() } }
    }

    /// `named` has the paint of each colour whose name says how it looks.
    fn of_colours(mut named: Vec<Option<Paint>>) -> Vec<Paint> {
        let mut taken = Vec::new();
        // Two names, such as `grey` and `gray`, may mean one paint. So many can be kept apart.
        for paint in named.iter_mut().flatten().take(NAMED.len() + RARER.len()) {
            *paint = paint.apart_from(&taken);
            taken.push(*paint);
        }
        let mut others = distinct(taken, named.len()).into_iter().cycle();
        named.into_iter().filter_map(|paint| paint.or_else(|| others.next())).collect()
    }

    /// Every paint. Blocks go round them again and again.
    pub fn paints(&self) -> &[Paint] {
        &self.paints
    }

    pub fn paint(&self, piece: Piece) -> Paint {
        self.paints[piece as usize % self.paints.len()]
    }

    /// For each disc, how many kinds are smaller.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }
}

/// The place of each kind of piece in the order of their labels.
fn sizes(board: &Board) -> Vec<usize> {
    let mut order = Vec::from_iter(0..board.kinds() as Piece);
    order.sort_by_cached_key(|&piece| board.label(piece));
    let mut sizes = vec![0; order.len()];
    order.into_iter().enumerate().for_each(|(size, piece)| sizes[piece as usize] = size);
    sizes
}

/// Up to `wanted` paints that show on dark and light, each as far as can be from those before.
fn distinct(mut taken: Vec<Paint>, wanted: usize) -> Vec<Paint> {
    let mut free: Vec<Paint> =
        (16..232).map(Paint).filter(|paint| (55..235).contains(&paint.brightness())).collect();
    let mut chosen = if taken.is_empty() { FIRST.map(Paint).to_vec() } else { Vec::new() };
    taken.extend(&chosen);
    while chosen.len() < wanted {
        free.retain(|paint| !taken.contains(paint));
        let clearance = |paint: &&Paint| taken.iter().map(|&other| paint.distance(other)).min();
        let Some(&farthest) = free.iter().max_by_key(clearance) else { break };
        chosen.push(farthest);
        taken.push(farthest);
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fifty_colours_stay_apart() {
        let paints = distinct(Vec::new(), 50);
        assert_eq!(paints.len(), 50);
        for (index, &paint) in paints.iter().enumerate() {
            assert!(
                paints[..index].iter().all(|&other| paint.distance(other) > LEAST_DISTANCE),
                "{paint:?}"
            );
        }
    }

    fn named(name: &str) -> Option<Paint> {
        Paint::named(&Label::Name(name.into()))
    }

    #[test]
    fn a_shade_keeps_its_hue_however_it_is_spelt() {
        for name in ["light blue", "light_blue", "LightBlue", "pale-blue", "浅蓝", "淡蓝色"] {
            assert_eq!(named(name).map(Paint::hex).as_deref(), Some("#87afff"), "{name}");
        }
        assert_eq!(named("dark red").map(Paint::hex).as_deref(), Some("#5f0000"));
        assert_eq!(named("light"), None);
    }

    #[test]
    fn two_names_of_one_colour_get_two_paints() {
        let paints = Palette::of_colours(["purple", "violet"].map(named).into());
        assert_eq!(Some(paints[0]), named("purple"));
        assert!(paints[0].distance(paints[1]) > LEAST_DISTANCE);
    }

    #[test]
    fn every_label_has_the_contrast_that_small_text_needs() {
        for paint in Paint::all() {
            let [one, other] = [paint, paint.ink()].map(|paint| paint.luminance() + 0.05);
            assert!(one.max(other) / one.min(other) >= 4.5, "{paint:?}");
        }
    }

    #[test]
    fn red_is_red_in_either_language() {
        for name in ["red", "RED", "红", "红色"] {
            assert_eq!(named(name).map(Paint::hex).as_deref(), Some("#d70000"));
        }
    }
}
