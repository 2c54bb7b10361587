use super::{About, Counted, Drills, Method, Pass};
use crate::{
    GaveUp, Level,
    grid::{Position, Units},
    logic::count::pieces,
};

pub(super) const ABOUT: About = About {
    id: id!("side-by-side"),
    level: Level::Expert,
    method: Method::Direct,
    fewest_stars: 1,
    drill: Drills { size: 9, stars: 2 },
};

/// A unit with room for more spare stars than this gets in no neighbour's way.
const MOST_SPARE: usize = 2;

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let board = position.board;
    let is_cramped = |&units: &Units| {
        board.pack_greedily(position.room_in(units)).1 <= position.missing_in(units) + MOST_SPARE
    };
    let cramped = position.units_and_line_pairs().filter(is_cramped);
    let cramped: Vec<_> = cramped.map(|units| (units, position.room_in(units))).collect();
    for (at, &(first, room)) in cramped.iter().enumerate() {
        let border = board.around_any(room) - room;
        for &(second, other_room) in &cramped[..at] {
            let is_line_pair = || (first | second).len() == 2 && pieces(first | second).len() == 1;
            if other_room.meets(border) && !other_room.meets(room) && !is_line_pair() {
                pass.consider(position, Counted::new(first | second, Units::NONE))?;
            }
        }
        if pass.has_enough() {
            break;
        }
    }
    Ok(())
}

#[test]
fn a_row_and_a_region_share_four_blocks() {
    let diagram = "
        A  A  B  B  B  B  B  Bx Bx
        A  A  B  B  B  B  C  D  D
        A  A  A  C  B  C  C  Cx Dx
        A  A  C  C  C  Cx Cx Cx D*
        E  E  E  E  Fx G  G  Gx Dx
        E  E  Fx E  F  Fx Fx G  Dx
        F  Fx F  F  F  F  F  G- G
        H  H  H  Fx Fx Fx Fx I  Gx
        H  Hx H  H  Fx I  I  I  I
    ";
    let words = "Row 8 and region F need 2 + 2 = 4 stars. All their open cells lie in 4 blocks, \
                 which each have room for only 1 because their cells all touch. So every block \
                 must hold a star. The cell marked empty touches every cell of a block, and so \
                 touches its star. Dot the marked cell.";
    super::expect(ABOUT.id.text, 2, diagram, words);
}
