//! The positions that a search has reached, packed: about a byte for each piece and each row.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::engine::{Board, Piece, Row};

/// Ends a row of a key. A piece is one more than its index, or else [`WIDE`] and its four bytes.
const END: u8 = 0;
const WIDE: u8 = u8::MAX;
/// Records lie in pages, so that growing never copies them all, which a browser's tab has no room for.
const PAGE_BITS: u32 = 22;
/// The most that the index takes for each position, even while it grows.
const INDEX_BYTES: u64 = 31;

/// Writes the key of a board's position.
#[inline]
pub fn pack(board: &Board, key: &mut Vec<u8>) {
    key.clear();
    let are_narrow = board.kinds() < usize::from(WIDE);
    for row in board.rows() {
        if are_narrow {
            key.extend(row.iter().map(|&piece| piece as u8 + 1));
        } else {
            row.iter().for_each(|&piece| push_any(piece, key));
        }
        key.push(END);
    }
}

fn push_any(piece: Piece, key: &mut Vec<u8>) {
    if piece < Piece::from(WIDE - 1) {
        key.push(piece as u8 + 1);
    } else {
        key.push(WIDE);
        key.extend(piece.to_le_bytes());
    }
}

/// Writes the rows of the position that has this key.
pub fn unpack(mut key: &[u8], rows: &mut [Row]) {
    for row in rows {
        row.clear();
        while let Some(&byte) = key.split_off_first().filter(|&&byte| byte != END) {
            row.push(match key.split_first_chunk() {
                Some((&bytes, rest)) if byte == WIDE => {
                    key = rest;
                    Piece::from_le_bytes(bytes)
                }
                _ => Piece::from(byte - 1),
            });
        }
    }
}

/// Where a position's record starts: its page, and its offset there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Id(u32);

/// What a search knows of a position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub parent: Id,
    /// Which of the parent's candidates leads here.
    pub choice: u32,
    pub depth: u32,
    /// The guess at the moves left.
    pub distance: i32,
}

/// A record is a node, the length of its key, and the key. Side by side, they are one read from memory.
const NODE_BYTES: usize = 16;
const HEAD_BYTES: usize = NODE_BYTES + 4;

impl Node {
    fn write(self, record: &mut [u8]) {
        let words = [self.parent.0, self.choice, self.depth, self.distance as u32];
        record[..NODE_BYTES].copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
    }

    #[inline]
    fn read(record: &[u8]) -> Self {
        let [parent, choice, depth, distance] = [0, 1, 2, 3].map(|place| word(record, place));
        Self { parent: Id(parent), choice, depth, distance: distance as i32 }
    }
}

#[inline]
fn word(record: &[u8], place: usize) -> u32 {
    u32::from_le_bytes(record.as_chunks().0[place])
}

/// A key with its hash. Nothing but the speed depends on the hash.
#[derive(Clone, Copy)]
pub struct Hashed<'a> {
    key: &'a [u8],
    hash: u32,
}

#[derive(Default)]
pub struct Positions {
    pages: Vec<Vec<u8>>,
    /// Each record with its hash, so that growing the index reads no key.
    index: HashTable<(u32, Id)>,
    hasher: RandomState,
    bytes: u64,
}

/// The table takes its bits from both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Positions {
    pub fn count(&self) -> usize {
        self.index.len()
    }

    /// The memory that they are counted to take, which is the same on every platform.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    #[inline]
    pub fn hashed<'a>(&self, key: &'a [u8]) -> Hashed<'a> {
        Hashed { key, hash: self.hasher.hash_one(key) as u32 }
    }

    #[inline]
    pub fn find(&self, Hashed { key, hash }: Hashed) -> Option<Id> {
        let is_same = |&(other, id): &(u32, Id)| other == hash && self.key(id) == key;
        self.index.find(widened(hash), is_same).map(|&(_, id)| id)
    }

    /// Adds a position that is not there yet.
    pub fn add(&mut self, Hashed { key, hash }: Hashed, node: Node) -> Id {
        let size = HEAD_BYTES + key.len();
        if self.pages.last().is_none_or(|page| page.len() + size > 1 << PAGE_BITS) {
            self.pages.last_mut().map(Vec::shrink_to_fit);
            self.pages.push(Vec::new());
        }
        let number = self.pages.len() - 1;
        let page = &mut self.pages[number];
        let id = Id((number << PAGE_BITS | page.len()) as u32);
        let mut head = [0; HEAD_BYTES];
        node.write(&mut head);
        head[NODE_BYTES..].copy_from_slice(&(key.len() as u32).to_le_bytes());
        page.extend_from_slice(&head);
        page.extend_from_slice(key);
        self.index.insert_unique(widened(hash), (hash, id), |&(hash, _)| widened(hash));
        self.bytes += size as u64 + INDEX_BYTES;
        id
    }

    #[inline]
    fn place(Id(id): Id) -> (usize, usize) {
        ((id >> PAGE_BITS) as usize, (id & ((1 << PAGE_BITS) - 1)) as usize)
    }

    #[inline]
    fn record(&self, id: Id) -> &[u8] {
        let (page, offset) = Self::place(id);
        &self.pages[page][offset..]
    }

    #[inline]
    pub fn key(&self, id: Id) -> &[u8] {
        let record = self.record(id);
        &record[HEAD_BYTES..][..word(record, NODE_BYTES / 4) as usize]
    }

    #[inline]
    pub fn node(&self, id: Id) -> Node {
        Node::read(self.record(id))
    }

    pub fn set_node(&mut self, id: Id, node: Node) {
        let (page, offset) = Self::place(id);
        node.write(&mut self.pages[page][offset..]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Label, Layout, Puzzle, Stacks};

    #[test]
    fn a_key_gives_back_its_rows_however_many_kinds_there_are() {
        for kinds in [0, 1, 253, 254, 255, 256, 70_000] {
            let rows = [Vec::new(), (0..kinds).rev().map(Label::Number).collect(), Vec::new()];
            let layout = Layout::of_rows(Puzzle::Stacks, rows);
            let board = Board::Stacks(Stacks::free(&layout, None, 0).unwrap());
            let (mut key, mut rows) = (Vec::new(), vec![vec![9]; 3]);
            pack(&board, &mut key);
            unpack(&key, &mut rows);
            assert_eq!(rows, board.rows());
        }
    }

    #[test]
    fn records_are_found_across_pages() {
        let mut positions = Positions::default();
        let keys = [vec![1; 3 << 20], vec![2; 5 << 20], vec![3], vec![4; 2 << 20]];
        for (depth, key) in (0..).zip(&keys) {
            positions.add(positions.hashed(key), Node { depth, distance: -1, ..Node::default() });
        }
        for (depth, key) in (0..).zip(&keys) {
            let node = positions.node(positions.find(positions.hashed(key)).unwrap());
            assert_eq!((node.depth, node.distance), (depth, -1));
        }
        assert_eq!(positions.find(positions.hashed(&[3, 3])), None);
    }
}
