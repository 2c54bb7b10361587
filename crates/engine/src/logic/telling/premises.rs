//! The sentences that state a count: what needs stars, and what has room for them.

use bezzel_words::{Argument, Message, message};

use super::{names, scene::Scene};
use crate::{
    grid::Units,
    logic::{count::pieces, inference::Claim},
};

impl Scene<'_> {
    /// "Rows 1 and 2 and the group".
    pub fn needy(&self) -> Vec<Message> {
        let mut needy = names::units(self.count().need);
        let (groups, earlier) = (self.count().groups.len(), self.remembered);
        needy.extend((earlier > 0).then(|| message!("groups-remembered", count = earlier)));
        needy
            .extend((groups > earlier).then(|| message!("groups-cited", count = groups - earlier)));
        needy
    }

    /// How many things need stars, which decides between "it" and "they".
    pub fn many(&self) -> usize {
        self.count().need.len() + self.count().groups.len()
    }

    /// The sentences about the need, and then those about the room. A sweep or a case has neither.
    pub fn premises(&self) -> Vec<Vec<Message>> {
        if self.is_sweep() {
            return Vec::new();
        }
        let mut need = vec![self.need_sentence()];
        let crossing = self.count().cells_needed_twice(&self.position);
        need.extend((crossing > 0).then(|| message!("need-crosses", count = crossing)));
        let (mut room, loose) = (vec![self.room_sentence()], self.loose().len());
        let is_group = matches!(self.inference.claim, Claim::Group(_));
        if loose > 0 && !self.room().is_empty() && !is_group {
            room.push(message!("room-loose", cells = loose, total = self.fitting()));
        }
        vec![need, room]
    }

    fn need_sentence(&self) -> Message {
        let (count, position) = (self.count(), &self.position);
        let (total, in_units) = (self.needed(), position.missing_in(count.need));
        let mut terms = self.terms(count.need);
        terms.extend(count.groups.iter().map(|group| group.missing(position)));
        let stars = match in_units < count.need.len() * position.board.stars {
            true => message!("piece-count-more", count = total, sum = sum(&terms)),
            false => message!("piece-count-summed", count = total, sum = sum(&terms)),
        };
        match count.groups.is_empty() {
            true => message!("need", many = self.many(), needy = self.needy(), stars = stars),
            false => {
                message!("need-at-least", many = self.many(), needy = self.needy(), stars = stars)
            }
        }
    }

    /// What `units` lack: in all if they are of one kind, and else for each band and region, as
    /// they are drawn.
    fn terms(&self, units: Units) -> Vec<usize> {
        let kinds: Vec<Units> = names::by_kind(units).collect();
        let parts = if kinds.len() > 1 { pieces(units) } else { kinds };
        parts.into_iter().map(|part| self.position.missing_in(part)).collect()
    }

    fn room_sentence(&self) -> Message {
        let (room, blocks, loose) =
            (self.count().room, self.inference.blocks.len(), self.loose().len());
        let (many, holders, units) = (self.many(), room.len(), names::units(room));
        let terms = self.terms(room);
        let own: usize = terms.iter().sum();
        let places = match (holders, blocks) {
            (0, 0) => return message!("room-cells", many = many, count = loose),
            (_, 0) => message!("room-units", holders = holders, units = units, sum = sum(&terms)),
            (0, _) => message!("room-blocks", count = blocks),
            _ => message!(
                "room-both",
                units = units,
                own = own,
                count = blocks,
                sum = sum(&[own, blocks])
            ),
        };
        match loose {
            0 => message!("room-covers", many = many, places = places),
            _ => message!("room-covers-all-but", many = many, places = places, loose = loose),
        }
    }
}

/// "4 + 2 = 6", or just "6".
fn sum(terms: &[usize]) -> Argument {
    let total: usize = terms.iter().sum();
    let written: Vec<String> = terms.iter().map(usize::to_string).collect();
    if terms.len() == 1 {
        total.into()
    } else {
        format!("{} = {total}", written.join(" + ")).into()
    }
}
