//! The ways to fill one half of the board with queens on chosen ranks.
//!
//! A half is cut into strips of a few files. Each strip's placings are listed once, by the ranks
//! that they use, and a half's are joined from those.

use super::subsets;
use crate::nqueens::lines::{Diagonals, Lines, bits};

const WIDEST_STRIP: u32 = 4;

pub struct Half {
    strips: Vec<Strip>,
}

impl Half {
    /// The half made of the free `files`, around the queens of `lines`.
    pub fn new(lines: Lines, mut files: u32) -> Self {
        let count = files.count_ones().div_ceil(WIDEST_STRIP).max(1);
        let strips = (1..=count).rev().map(|strips_left| {
            let free_files = subsets::lowest(files, files.count_ones() / strips_left);
            files ^= free_files;
            Strip::new(Lines { free_files, ..lines })
        });
        Self { strips: strips.collect() }
    }

    /// Shows `visit` the diagonals of each way to fill the half on exactly these `ranks` and keep
    /// off the diagonals of `other`, some at a time. Those of `other` are included.
    pub fn fill<E>(
        &self,
        ranks: u32,
        other: Diagonals,
        scratch: &mut Vec<Vec<Diagonals>>,
        visit: &mut impl FnMut(&[Diagonals]) -> Result<(), E>,
    ) -> Result<(), E> {
        scratch.resize(self.strips.len(), Vec::new());
        fill(&self.strips, ranks, &[other], scratch, visit)
    }
}

fn fill<E>(
    strips: &[Strip],
    ranks: u32,
    so_far: &[Diagonals],
    scratch: &mut [Vec<Diagonals>],
    visit: &mut impl FnMut(&[Diagonals]) -> Result<(), E>,
) -> Result<(), E> {
    match (strips, scratch) {
        ([last], [room, ..]) => visit(join(so_far, last.placings(ranks), room)),
        ([strip, later @ ..], [room, scratch @ ..]) => subsets::all(ranks, strip.width)
            .try_for_each(|own| match join(so_far, strip.placings(own), room) {
                [] => Ok(()),
                joined => fill(later, ranks ^ own, joined, scratch, visit),
            }),
        _ => unreachable!("a half has a strip, and room for each"),
    }
}

/// Every union of one from each list that share no diagonal.
#[inline]
fn join<'a>(
    some: &[Diagonals],
    others: &[Diagonals],
    room: &'a mut Vec<Diagonals>,
) -> &'a [Diagonals] {
    room.resize(room.len().max(some.len() * others.len()), Diagonals::default());
    let mut count = 0;
    for &other in others {
        for &one in some {
            // Written whether it is kept or not: a branch here could not be predicted.
            room[count] = one.with(other);
            count += usize::from(!one.meets(other));
        }
    }
    &room[..count]
}

struct Strip {
    width: u32,
    placings: Vec<Diagonals>,
    /// Where the placings on each set of ranks begin, by the set's number.
    starts: Vec<u32>,
}

impl Strip {
    fn new(lines: Lines) -> Self {
        let width = lines.free_files.count_ones();
        let mut strip = Self { width, placings: Vec::new(), starts: Vec::new() };
        for free_ranks in subsets::all(lines.free_ranks, width) {
            strip.starts.resize(subsets::index(free_ranks) + 1, strip.placings.len() as u32);
            strip.add_placings(Lines { free_ranks, ..lines }, Diagonals::default());
        }
        strip.starts.push(strip.placings.len() as u32);
        strip
    }

    fn add_placings(&mut self, lines: Lines, own: Diagonals) {
        let Some(file) = bits(lines.free_files).next() else {
            return self.placings.push(own);
        };
        for queen in lines.safe_squares(file) {
            self.add_placings(lines.with(queen), own.with(Diagonals::through(queen)));
        }
    }

    #[inline]
    fn placings(&self, ranks: u32) -> &[Diagonals] {
        let index = subsets::index(ranks);
        &self.placings[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
