//! Counts a layout's colours, and finds the likeliest slip if they are uneven.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::error::Quantity;
use super::{BoardError, Label, Layout, LayoutError, Spot};

/// What people and programs write in a free place.
const PADDING: &[&str] =
    &["", "0", "-1", "_", "-", ".", "empty", "none", "null", "nil", "blank", "空", "无"];

/// A colour, its count, and where it is last written.
#[derive(Clone, Copy)]
struct ColourCount<'a> {
    colour: &'a Label,
    count: usize,
    last: Spot,
}

/// The layout's colours, and the count that they must share.
pub fn count_colours(layout: &Layout) -> Result<(Arc<[Label]>, usize), LayoutError> {
    let mut stocks: BTreeMap<&Label, ColourCount> = BTreeMap::new();
    for (last, colour) in layout.items() {
        let count = stocks.get(colour).map_or(1, |stock| stock.count + 1);
        stocks.insert(colour, ColourCount { colour, count, last });
    }
    let stocks: Vec<ColourCount> = stocks.into_values().collect();
    let first =
        stocks.first().ok_or(BoardError::TooFew { what: Quantity::Balls, least: 1, found: 0 })?;
    if are_even(&stocks) {
        return Ok((stocks.iter().map(|stock| stock.colour.clone()).collect(), first.count));
    }
    Err(padding(layout, &stocks).unwrap_or_else(|| slip(&stocks, usual_count(layout, &stocks))))
}

/// The height of a layout's tallest row, if each colour would exactly fill one such row or several.
pub fn shared_height(layout: &Layout) -> Option<usize> {
    let tallest = layout.0.iter().map(|(_, labels)| labels.len()).max()?;
    let mut counts: BTreeMap<&Label, usize> = BTreeMap::new();
    layout.items().for_each(|(_, colour)| *counts.entry(colour).or_default() += 1);
    let rows = || layout.0.iter().map(|(_, labels)| labels);
    let fills = |(colour, count): (&&Label, &usize)| {
        count.is_multiple_of(tallest) && !is_padding(colour, rows())
    };
    (tallest > 1 && counts.iter().all(fills)).then_some(tallest)
}

/// Whether `label` is a word for nothing, and lies only at the rows' tops or only at their bottoms.
pub fn is_padding<'a>(label: &Label, rows: impl Iterator<Item = &'a Vec<Label>> + Clone) -> bool {
    let is_on_top = |row: &Vec<Label>| row.is_sorted_by_key(|item| item == label);
    let is_at_bottom = |row: &Vec<Label>| row.is_sorted_by_key(|item| item != label);
    PADDING.contains(&label.text().trim().to_lowercase().as_str())
        && (rows.clone().all(is_on_top) || rows.clone().all(is_at_bottom))
}

/// Whether `labels` would be the full pegs of a board if each of their characters were a colour.
pub fn are_run_together(labels: &[Label]) -> bool {
    let mut counts = BTreeMap::new();
    let mut heights = BTreeSet::new();
    for text in labels.iter().map(Label::text) {
        text.chars().for_each(|character| *counts.entry(character).or_insert(0) += 1);
        heights.insert(text.chars().count());
    }
    heights.extend(counts.values());
    counts.len() > 1 && heights.len() == 1 && !heights.contains(&1)
}

fn are_even(stocks: &[ColourCount]) -> bool {
    stocks.iter().all(|stock| stock.count == stocks[0].count)
}

/// The error of a layout that would be even without its padding.
fn padding(layout: &Layout, stocks: &[ColourCount]) -> Option<LayoutError> {
    let rows = || layout.0.iter().map(|(_, labels)| labels);
    let place = stocks.iter().position(|stock| is_padding(stock.colour, rows()))?;
    let mut others = stocks.to_vec();
    let padding = others.remove(place);
    let stands_alone = rows().all(|row| row.len() == 1 || !row.contains(padding.colour));
    let fills_pegs =
        are_even(&others) && (stands_alone || padding.count.is_multiple_of(others[0].count));
    let cause = BoardError::Padding { padding: padding.colour.clipped() };
    fills_pegs.then(|| padding.last.blame(cause))
}

/// How many balls each colour was meant to have: a full peg, or else the count that most balls agree on.
fn usual_count(layout: &Layout, stocks: &[ColourCount]) -> usize {
    let tallest = layout.0.iter().map(|(_, labels)| labels.len()).max().unwrap_or(1);
    let mut balls_by_count = BTreeMap::new();
    for stock in stocks {
        *balls_by_count.entry(stock.count).or_insert(0) += stock.count;
    }
    let is_mean = balls_by_count.values().sum::<usize>() == tallest * stocks.len();
    let commonest = balls_by_count.into_iter().max_by_key(|&(_, balls)| balls);
    if is_mean { tallest } else { commonest.map_or(tallest, |(count, _)| count) }
}

/// Only a ball that is alone in its colour is marked, since any other may well be right.
fn slip(stocks: &[ColourCount], usual: usize) -> LayoutError {
    let mut by_count = stocks.to_vec();
    by_count.sort_by_key(|stock| (stock.count, std::cmp::Reverse(stock.last)));
    let rarest = by_count[0];
    let commonest = by_count[by_count.len() - 1];
    let partner = by_count[1..].iter().find(|stock| stock.count + rarest.count == usual);
    let few = rarest.colour.clipped();
    let few_count = rarest.count;
    let spot = if few_count == 1 { rarest.last } else { Spot::Whole };
    if let Some(short) = partner {
        let short_count = short.count;
        return spot.blame(BoardError::SplitColour {
            few,
            few_count,
            short: short.colour.clipped(),
            short_count,
            usual,
        });
    }
    let many = commonest.colour.clipped();
    let many_count = commonest.count;
    if few_count < usual && usual < many_count {
        return Spot::Whole.blame(BoardError::SwappedColour {
            many,
            many_count,
            few,
            few_count,
            usual,
        });
    }
    if many_count > usual {
        return Spot::Whole.blame(BoardError::UnevenColours {
            odd: many,
            odd_count: many_count,
            usual: few,
            usual_count: few_count,
        });
    }
    spot.blame(BoardError::UnevenColours {
        odd: few,
        odd_count: few_count,
        usual: many,
        usual_count: many_count,
    })
}
