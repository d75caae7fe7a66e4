//! The classes that bulk moves sort by: the colours, and the nodes of a balanced tree over them.

use std::ops::{BitAnd, BitOr, Range};

use crate::planner::balls::pegs::Colour;

/// A set of colours fits one word.
pub const MOST_COLOURS: usize = 32;
pub const MOST_CLASSES: usize = 2 * MOST_COLOURS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColourSet(pub u32);

impl ColourSet {
    pub fn only(colour: Colour) -> Self {
        Self(1 << colour)
    }

    pub fn of(balls: &[Colour]) -> Self {
        balls.iter().fold(Self::default(), |set, &ball| set | Self::only(ball))
    }

    fn range(colours: &Range<usize>) -> Self {
        Self(((1_u64 << colours.end) - (1_u64 << colours.start)) as u32)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_mixed(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, colour: Colour) -> bool {
        self.0 >> colour & 1 == 1
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn colours(self) -> impl Iterator<Item = usize> {
        members(self.0.into())
    }
}

impl BitOr for ColourSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for ColourSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The positions of the bits that are set, lowest first.
pub fn members(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A node of the tree. The colours keep their own numbers, and the groups follow from
/// [`ClassId::RAW`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClassId(u8);

impl ClassId {
    /// The root, which holds every colour.
    pub const RAW: Self = Self(MOST_COLOURS as u8);

    pub fn is_colour(self) -> bool {
        self < Self::RAW
    }

    /// The remainder changes nothing, but spares a bounds check.
    pub fn index(self) -> usize {
        usize::from(self.0) % MOST_CLASSES
    }
}

/// What is known of a class.
#[derive(Clone, Copy, Default)]
pub struct TreeNode {
    pub colours: ColourSet,
    pub lower_half: ColourSet,
    /// Its middle among the colours, from -½ to ½. This lets the estimate favour one end, which
    /// keeps the boards of a layer at work on the same colours.
    pub rank: f32,
    /// The logarithm of its number of colours.
    pub mix: f32,
}

pub struct ClassTree {
    nodes: [TreeNode; MOST_CLASSES],
    /// By the lowest and the highest colour of a set.
    least: [[ClassId; MOST_COLOURS]; MOST_COLOURS],
    /// Every class but the root.
    pub parts: Vec<ClassId>,
    /// Each of those that is not a colour, with its halves. It comes before them.
    pub groups: Vec<(ClassId, [ClassId; 2])>,
}

impl ClassTree {
    /// The tree over at least two colours.
    pub fn new(colours: usize) -> Self {
        let mut tree = Self {
            nodes: [TreeNode::default(); _],
            least: [[ClassId::RAW; _]; _],
            parts: Vec::new(),
            groups: Vec::new(),
        };
        let mut groups = ClassId::RAW.0..;
        let mut pending = vec![0..colours; 1];
        while let Some(range) = pending.pop() {
            let middle = range.start.midpoint(range.end);
            let group = (range.len() > 1).then(|| groups.next()).flatten();
            let class = ClassId(group.unwrap_or(range.start as u8));
            tree.nodes[class.index()] = TreeNode {
                colours: ColourSet::range(&range),
                lower_half: ColourSet::range(&(range.start..middle)),
                rank: (range.start + range.end) as f32 / (2 * colours) as f32 - 0.5,
                mix: libm::logf(range.len() as f32),
            };
            for lowest in range.clone() {
                tree.least[lowest][lowest..range.end].fill(class);
            }
            tree.parts.extend((class != ClassId::RAW).then_some(class));
            if group.is_some() {
                pending.extend([middle..range.end, range.start..middle]);
            }
        }
        let groups = tree.parts.iter().filter(|class| !class.is_colour());
        tree.groups = groups.map(|&group| (group, tree.halves(group))).collect();
        tree
    }

    fn halves(&self, group: ClassId) -> [ClassId; 2] {
        let TreeNode { colours, lower_half, .. } = *self.node(group);
        [lower_half, colours.without(lower_half)].map(|half| self.class_of(half))
    }

    pub fn node(&self, class: ClassId) -> &TreeNode {
        &self.nodes[class.index()]
    }

    /// The least class that holds a set, which must not be empty.
    pub fn class_of(&self, set: ColourSet) -> ClassId {
        let lowest = set.0.trailing_zeros() as usize;
        let highest = (set.0 | 1).ilog2() as usize;
        self.least[lowest % MOST_COLOURS][highest]
    }
}
