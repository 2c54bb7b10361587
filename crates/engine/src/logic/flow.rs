//! Shares out the stars that regions miss among the lines that they reach. For a fish, rows play
//! the part of the regions.

use crate::{Puzzle, bits::members};

/// One value for each region, or for each line of one kind.
pub(super) type Each<T> = [T; Puzzle::MAX_SIZE];

/// An assignment of every missing star of every region to a line, with no line over-filled.
pub(super) struct Flow {
    /// For each region, the lines that it reaches.
    reach: Each<u32>,
    /// For each line, the stars that it can still take.
    spare: Each<u8>,
    /// Stars sent, by line and region.
    sent: Each<Each<u8>>,
    /// For each line, the regions that send it any.
    senders: Each<u32>,
}

impl Flow {
    /// `None` if the stars cannot be shared out.
    pub fn new(reach: Each<u32>, region_needs: &[u8], line_needs: Each<u8>) -> Option<Self> {
        let mut flow = Self { reach, spare: line_needs, sent: [[0; _]; _], senders: [0; _] };
        for (region, &needs) in region_needs.iter().enumerate() {
            for _ in 0..needs {
                flow.send_one(region, &mut 0).then_some(())?;
            }
        }
        Some(flow)
    }

    /// The regions whose stars go to any of `lines`.
    pub fn senders_to(&self, lines: u32) -> u32 {
        members(lines).fold(0, |regions, line| regions | self.senders[line])
    }

    /// The lines that any of `regions` reach.
    pub fn reach_of(&self, regions: u32) -> u32 {
        members(regions).fold(0, |lines, region| lines | self.reach[region])
    }

    /// For each of `regions`, those that it leads to in any number of steps. One region leads to
    /// another if it reaches a line to which the other sends a star.
    pub fn groups(&self, regions: u32, size: usize) -> Each<u32> {
        let mut groups = [0; _];
        for region in members(regions) {
            groups[region] = self.senders_to(self.reach[region]);
        }
        for via in members(regions) {
            let onward = groups[via];
            for group in &mut groups[..size] {
                *group |= if *group >> via & 1 == 1 { onward } else { 0 };
            }
        }
        groups
    }

    /// Finds a line for one star of `region`, moving other regions' stars to make room.
    fn send_one(&mut self, region: usize, tried: &mut u32) -> bool {
        let lines = self.reach[region] & !*tried;
        if let Some(line) = members(lines).find(|&line| self.spare[line] > 0) {
            self.spare[line] -= 1;
            self.add(region, line);
            return true;
        }
        *tried |= lines;
        for line in members(lines) {
            let others = self.senders[line] & !(1 << region);
            if let Some(other) = members(others).find(|&other| self.send_one(other, tried)) {
                self.take_back(other, line);
                self.add(region, line);
                return true;
            }
        }
        false
    }

    fn add(&mut self, region: usize, line: usize) {
        self.sent[line][region] += 1;
        self.senders[line] |= 1 << region;
    }

    fn take_back(&mut self, region: usize, line: usize) {
        self.sent[line][region] -= 1;
        if self.sent[line][region] == 0 {
            self.senders[line] &= !(1 << region);
        }
    }
}
