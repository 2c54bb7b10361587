use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Cells, Position, Units},
};

pub(super) const ABOUT: About = About {
    id: "line-pairs",
    name: "Line pairs",
    level: Level::Expert,
    method: Method::Direct,
    summary: "A 2×2 block holds one star at most. When two neighbouring lines fit into just as \
              many blocks as they lack stars, every block holds one.",
    lesson: "Take two neighbouring lines where some cells are ruled out already. Go along them \
             from one end, covering the open cells with as few 2×2 blocks as you can, and count \
             the blocks.",
    drill: Drills { size: 9, stars: 2 },
};

struct LinePairs {
    lines: Units,
    /// No block reaches across the start of this crossing line. It picks one of the covers.
    cut: usize,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let stale = pass.stale;
    for lines in position.board.bands(2).filter(|&lines| !(lines & stale).is_empty()) {
        pass.budget.spend(1)?;
        let missing = position.missing_in(lines);
        // With no cut, the cover has the fewest blocks.
        if missing > 0 && (LinePairs { lines, cut: 0 }).blocks(position).count() == missing {
            for cut in 0..position.board.size {
                pass.consider(position, LinePairs { lines, cut })?;
            }
        }
    }
    Ok(())
}

impl LinePairs {
    fn blocks<const W: usize>(&self, position: &Position<W>) -> impl Iterator<Item = Cells<W>> {
        let (board, room, across) =
            (position.board, position.room_in(self.lines), self.lines.across());
        let slice = move |index| room & board.cells(Unit::new(across, index));
        let mut next = 0;
        std::iter::from_fn(move || {
            let first = (next..board.size).find(|&index| !slice(index).is_empty())?;
            next = if first + 1 == self.cut { self.cut } else { board.size.min(first + 2) };
            Some((first..next).map(slice).collect())
        })
    }
}

impl<const W: usize> Evidence<W> for LinePairs {
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let (mut conclusion, mut blocks) = (Conclusion::NOTHING, 0);
        for block in self.blocks(position) {
            blocks += 1;
            if block.len() == 1 {
                conclusion.stars |= block;
            } else {
                conclusion.empties |= position.board.around_all(block) & position.open;
            }
        }
        let exact = blocks == position.missing_in(self.lines)
            && !conclusion.stars.meets(conclusion.empties);
        Ok(if exact { conclusion } else { Conclusion::NOTHING })
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture { blocks: self.blocks(position).collect(), ..Picture::of(self.lines, Cells::NONE) }
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (lines, needs) = (words.units(self.lines), words.missing(position, self.lines));
        let blocks = words.counted(position.missing_in(self.lines), "block");
        let (stars, empties) = (conclusion.stars.len(), conclusion.empties.len());
        let mut results = Vec::new();
        if stars > 0 {
            results.push(
                words.place(&format!("on {} block of one cell", agree(stars, "the", "each"))),
            );
        }
        if empties > 0 {
            let cell = agree(empties, "the marked cell", "each marked cell");
            results.push(format!("{cell} touches every cell of a block beside it, so it is empty"));
        }
        format!(
            "{lines} need {needs}, and their open cells fit in {blocks}. \
             no block can hold two, so each holds exactly one. {}.",
            results.join("; ")
        )
    }
}

#[test]
fn four_blocks_hold_the_four_stars_of_two_rows() {
    let diagram = "
        A  A  Ax B- B  B  B  C  C
        A  D  D  D  Dx B  C  C  C
        A  Ax Ax Dx Bx B  C  Ex C
        A  A  A  D  D  Ex Ex Ex Ex
        F  Fx F  Fx G  G  G  G  E
        H  H  H  F  F  G  G  E  E
        H  H  H  F  F  I  I  I  E
        H  H  F  F  I  I  I  E  E
        F  F  F  F  I  I  I  E  E
    ";
    let reason = "Rows 2 and 3 need four stars, and their open cells fit in four blocks. No \
                  block can hold two, so each holds exactly one. The marked cell touches every \
                  cell of a block beside it, so it is empty.";
    super::expect(ABOUT.id, 2, diagram, reason);
}
