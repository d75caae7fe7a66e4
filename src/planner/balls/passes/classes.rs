//! The classes that balls are sorted by: all colours, then groups of colours, then single colours.

use std::ops::Range;

use crate::planner::balls::pegs::Colour;

/// A range of colours. The groups are classes `1..=groups`; a group of one colour is also that
/// colour's class.
pub type Class = usize;

/// The class of all colours.
pub const RAW: Class = 0;

#[derive(Debug)]
pub struct Classes {
    pub groups: usize,
    ranges: Vec<Range<Colour>>,
    group_of: Vec<Class>,
    single_of: Vec<Class>,
}

impl Classes {
    /// Groups of nearly equal size, the larger first.
    pub fn new(colours: usize, groups: usize) -> Self {
        let cut = |group: usize| (colours / groups * group + group.min(colours % groups)) as Colour;
        let ranges = std::iter::once(0..cut(groups))
            .chain((0..groups).map(|group| cut(group)..cut(group + 1)))
            .collect();
        let mut classes = Self { groups, ranges, group_of: Vec::new(), single_of: Vec::new() };
        for group in 1..=groups {
            for colour in classes.ranges[group].clone() {
                classes.group_of.push(group);
                if classes.is_colour(group) {
                    classes.single_of.push(group);
                } else {
                    classes.single_of.push(classes.ranges.len());
                    classes.ranges.push(colour..colour + 1);
                }
            }
        }
        classes
    }

    pub fn count(&self) -> usize {
        self.ranges.len()
    }

    pub fn colours(&self, class: Class) -> Range<Colour> {
        self.ranges[class].clone()
    }

    pub fn is_colour(&self, class: Class) -> bool {
        self.ranges[class].len() == 1
    }

    pub fn holds(&self, class: Class, colour: Colour) -> bool {
        self.ranges[class].contains(&colour)
    }

    pub fn group(&self, colour: Colour) -> Class {
        self.group_of[usize::from(colour)]
    }

    pub fn single(&self, colour: Colour) -> Class {
        self.single_of[usize::from(colour)]
    }

    /// The class that `class` is a part of.
    pub fn parent(&self, class: Class) -> Class {
        if class <= self.groups { RAW } else { self.group(self.ranges[class].start) }
    }

    /// The part of `class` that holds `colour`.
    pub fn part(&self, class: Class, colour: Colour) -> Class {
        if class == RAW { self.group(colour) } else { self.single(colour) }
    }

    /// The parts that `class` splits into.
    pub fn parts(&self, class: Class) -> Range<Class> {
        let Range { start, end } = self.colours(class);
        self.part(class, start)..self.part(class, end - 1) + 1
    }
}
