//! Shares out the stars that regions miss among the lines that they reach.

use crate::grid::members;

/// An assignment of every missing star of every region to a line, with no line over-filled.
pub(super) struct Flow {
    /// For each region, the lines that it reaches.
    reach: [u32; 32],
    /// For each line, the stars that it can still take.
    spare: [u8; 32],
    /// Stars sent, by line and region.
    sent: [[u8; 32]; 32],
    /// For each line, the regions that send it any.
    senders: [u32; 32],
}

impl Flow {
    /// `None` if the stars cannot be shared out.
    pub fn new(reach: [u32; 32], region_needs: &[u8], line_needs: [u8; 32]) -> Option<Self> {
        let mut flow = Self { reach, spare: line_needs, sent: [[0; 32]; 32], senders: [0; 32] };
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
