//! Generates a puzzle around regions that a setter has drawn.

use super::{
    Recipe,
    draft::Draft,
    layout, regions,
    style::{Freedom, Style},
    tighten::tighten,
    to_recipe,
};
use crate::{
    Budget, Cell, GaveUp, Level, Puzzle, Unit, UnitKind,
    grid::{Board, Cells, sized},
    random::Random,
};

/// Why no puzzle was made around the locked regions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum FinishError {
    #[error("{cell} is off the board, or in two locked regions")]
    Misplaced { cell: Cell },
    #[error("a locked region has no cells")]
    EmptyRegion,
    #[error("the part of the board at {cell} is too small for a region's stars")]
    TooSmall { cell: Cell },
    #[error(
        "the locked regions cut the board into {parts} parts, but it can have only {size} regions"
    )]
    TooManyParts { parts: usize, size: usize },
    #[error("the locked regions leave no cells for the other regions")]
    NothingLeft,
    #[error(
        "found no board of that level around the locked regions; try another level, or lock fewer"
    )]
    GaveUp,
}

impl Recipe {
    /// Like [`generate`](Self::generate), but each list of cells in `locked` is kept as a region.
    pub fn finish(
        &self,
        locked: &[Vec<Cell>],
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Puzzle, FinishError> {
        sized!(self.size(), finish_sized(self, locked, &mut Random::new(seed, 0), budget))
    }
}

fn finish_sized<const W: usize>(
    recipe: &Recipe,
    locked: &[Vec<Cell>],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Puzzle, FinishError> {
    let size = recipe.size();
    let frame = Frame::<W>::new(
        Board::with_regions(size, recipe.stars(), &vec![0; size * size]),
        locked,
        budget,
    )?;
    // Many sets of locked regions allow no puzzle at all, and the setter is waiting.
    let patience = 20_000_000 + (size as u64).pow(4) * 500;
    let search = |budget: &mut Budget| loop {
        if let Some(mut draft) = frame.draft(recipe, random, budget)?
            && tighten(&mut draft, recipe.level().min(Level::Hard), random, budget)?
            && let Some(puzzle) = to_recipe(draft, recipe, random, budget)?
        {
            return Ok(puzzle);
        }
    };
    budget.at_most(patience, search).ok().flatten().ok_or(FinishError::GaveUp)
}

/// The locked regions, and the parts into which they cut the rest of the board.
struct Frame<const W: usize> {
    blank: Board<W>,
    locked: Vec<Cells<W>>,
    free: Cells<W>,
    free_parts: Vec<Cells<W>>,
}

impl<const W: usize> Frame<W> {
    fn new(
        blank: Board<W>,
        regions: &[Vec<Cell>],
        budget: &mut Budget,
    ) -> Result<Self, FinishError> {
        let (size, mut free) = (blank.size, blank.all);
        for &cell in regions.iter().flatten() {
            if cell.row() >= size || cell.column() >= size || !free.contains(blank.index_of(cell)) {
                return Err(FinishError::Misplaced { cell });
            }
            free.remove(blank.index_of(cell));
        }
        let locked: Vec<_> = regions.iter().map(|cells| blank.set_of(cells)).collect();
        let free_parts: Vec<_> = blank.pieces(free).collect();
        for &part in locked.iter().chain(&free_parts) {
            let cell = blank.name(part.first().ok_or(FinishError::EmptyRegion)?);
            if blank.fit(part, blank.stars, budget) == Ok(None) {
                return Err(FinishError::TooSmall { cell });
            }
        }
        match locked.len() + free_parts.len() {
            parts if parts > size => Err(FinishError::TooManyParts { parts, size }),
            parts if parts < size && free.is_empty() => Err(FinishError::NothingLeft),
            _ => Ok(Self { blank, locked, free, free_parts }),
        }
    }

    fn draft(
        &self,
        recipe: &Recipe,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Draft<W>>, GaveUp> {
        let (mut board, size) = (self.blank.clone(), self.blank.size);
        let Some(solution) = self.plant(random, budget)? else { return Ok(None) };
        if !regions::try_grow(&mut board, solution, self.free, random, budget)? {
            return Ok(None);
        }
        for (index, &region) in (0..size).rev().zip(&self.locked) {
            region
                .iter()
                .for_each(|cell| board.move_to_region(cell, Unit::new(UnitKind::Region, index)));
        }
        let mut draft = Draft::new(board, solution, Style::new(recipe, Freedom::MovingStars));
        draft.locked = self.blank.all - self.free;
        draft.stir(size * size * 5, random);
        draft.keep();
        Ok(Some(draft))
    }

    /// Draws stars, then swaps their columns in pairs until each part has its share.
    fn plant(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Cells<W>>, GaveUp> {
        let (board, size) = (&self.blank, self.blank.size);
        let mut stars = layout::draw(size, board.stars, random, budget)?;
        for _ in 0..size * size * 20 {
            budget.spend(1)?;
            let misfit = self.misfit(stars);
            if misfit == 0 {
                return Ok(Some(stars));
            }
            let (Some(a), Some(b)) = (random.pick(stars), random.pick(stars)) else { break };
            let staying = stars - Cells::only(a) - Cells::only(b);
            let moved = Cells::only(a - a % size + b % size) | Cells::only(b - b % size + a % size);
            let swapped = staying | moved;
            let is_layout = swapped.len() == stars.len() && !board.around_any(moved).meets(swapped);
            if is_layout && random.accepts(200 * (self.misfit(swapped) - misfit)) {
                stars = swapped;
            }
        }
        Ok(None)
    }

    /// How far `stars` are from filling each locked region, and each free part with whole regions.
    fn misfit(&self, stars: Cells<W>) -> i32 {
        let each = self.blank.stars;
        let locked = self.locked.iter().map(|&region| (region & stars).len().abs_diff(each));
        let free = self.free_parts.iter().map(|&part| match (part & stars).len() {
            held if held < each => each - held,
            held => (held % each).min(each - held % each),
        });
        locked.chain(free).sum::<usize>() as i32
    }
}
