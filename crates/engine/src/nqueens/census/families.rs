//! Counts families of solutions without listing them.
//!
//! By Burnside's lemma, the families among a position's completions number the mean, over the
//! symmetries that keep the position, of the completions that each symmetry leaves unchanged.

use crate::{
    Budget, GaveUp,
    nqueens::{Line, Position, lines::Lines, symmetry::Symmetry},
};

/// The symmetries that leave `position` as it is, the one that moves nothing first.
pub fn symmetries_of(position: &Position) -> Vec<Symmetry> {
    Symmetry::all().filter(|&symmetry| position.image(symmetry) == *position).collect()
}

/// The completions of `position` that one of `symmetries` leaves unchanged, summed over those.
pub fn count_symmetric(
    position: &Position,
    symmetries: &[Symmetry],
    budget: &mut Budget,
) -> Result<u128, GaveUp> {
    let (size, lines) = (position.size(), Lines::new(position.size(), position.queens()));
    symmetries.iter().map(|&symmetry| count_unchanged(size, lines, symmetry, budget)).sum()
}

fn count_unchanged(
    size: u32,
    lines: Lines,
    symmetry: Symmetry,
    budget: &mut Budget,
) -> Result<u128, GaveUp> {
    budget.spend(1)?;
    let Some(file) = lines.first_free_file() else { return Ok(1) };
    let with_images = lines.safe_squares(file).filter_map(|queen| {
        let next = |&image: &_| Some(symmetry.apply(image, size)).filter(|&next| next != queen);
        let mut images = std::iter::successors(Some(queen), next);
        images.try_fold(lines, |lines, image| lines.is_safe(image).then(|| lines.with(image)))
    });
    with_images.map(|lines| count_unchanged(size, lines, symmetry, budget)).sum()
}

/// One from each family of ways to fill the board's four edges.
///
/// Every family of solutions grows from exactly one of these, so they can be shared out.
pub fn rims(size: u32) -> impl Iterator<Item = Position> {
    let empty = Position::from_valid(size, Vec::new());
    filled(empty, Line::File(0))
        .flat_map(move |rim| filled(rim, Line::File(size - 1)))
        .flat_map(move |rim| filled(rim, Line::Rank(0)))
        .flat_map(move |rim| filled(rim, Line::Rank(size - 1)))
        .filter(|rim| rim.leads_its_family(&[]))
}

/// Each way to have a queen on `line`.
fn filled(position: Position, line: Line) -> impl Iterator<Item = Position> {
    let with =
        |queen| Position::from_valid(position.size(), [position.queens(), &[queen]].concat());
    let ways: Vec<_> = position.safe_squares(line).into_iter().map(with).collect();
    let has_queen = position.queens().iter().any(|&queen| line.contains(queen));
    ways.into_iter().chain(has_queen.then_some(position))
}
