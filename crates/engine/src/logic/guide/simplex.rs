//! A small simplex method for goals that bend: each quantity has a range, and pays for leaving it.
//!
//! Every point is then feasible, so the goal can change between solves and the work goes on from
//! where it stopped. Sums are made in a fixed order, so results are the same on every platform.

use crate::{Budget, GaveUp};

const TINY: f32 = 1e-4;
/// An entry this small is what rounding has left of a zero.
const NOTHING: f32 = 1e-5;
/// Runs of the table that are updated in one unit of work.
const RUNS_A_UNIT: usize = 50;

/// Rows are padded to whole runs, which the compiler works on several entries at a time.
const RUN: usize = 8;
type Run = [f32; RUN];

/// The range of a variable or of a sum of them.
#[derive(Clone, Copy)]
pub struct Range {
    pub low: f32,
    pub high: f32,
    /// What the goal loses for each unit outside. Infinite for a range that cannot be left.
    pub penalty: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Below,
    Inside,
    Above,
}

#[derive(Clone, Copy)]
struct Quantity {
    range: Range,
    reward: f32,
    value: f32,
    /// Where it may move while it is in the basis.
    zone: Zone,
}

impl Quantity {
    /// What the goal gains as it grows within `zone`.
    fn slope(&self, zone: Zone) -> f32 {
        match zone {
            Zone::Below => self.reward + self.range.penalty,
            Zone::Inside => self.reward,
            Zone::Above => self.reward - self.range.penalty,
        }
    }

    /// The end of its zone that it meets when moving in the direction of `sign`.
    fn end(&self, sign: f32) -> f32 {
        let ends = [f32::NEG_INFINITY, self.range.low, self.range.high, f32::INFINITY];
        ends[self.zone as usize + usize::from(sign > 0.0)]
    }

    /// From the end of its range where it rests, the zones below and above.
    fn zones_beside(&self) -> [Zone; 2] {
        match self.value == self.range.low {
            true => [Zone::Below, Zone::Inside],
            false => [Zone::Inside, Zone::Above],
        }
    }

    fn penalty(&self) -> f32 {
        (self.range.low - self.value).max(self.value - self.range.high).max(0.0)
            * self.range.penalty
    }

    /// Goes on from the end of its zone into the next.
    fn pass(&mut self, sign: f32) {
        self.zone = self.zones_beside()[usize::from(sign > 0.0)];
    }
}

/// A column whose quantity is to move in the direction of `sign`, raising the goal by `slope`.
#[derive(Clone, Copy)]
struct Move {
    column: usize,
    sign: f32,
    slope: f32,
}

pub struct Simplex {
    /// The variables, then the sums.
    quantities: Vec<Quantity>,
    /// The quantity of each row, which follows those of the columns.
    basis: Vec<usize>,
    /// The quantity of each column, which rests at an end of its range.
    resting: Vec<usize>,
    /// By row and column, how the one changes with the other.
    table: Vec<Run>,
    /// By column, what the rows add to the goal as it grows.
    gains: Vec<Run>,
    /// By column, what its own quantity adds to the goal just below and just above where it rests.
    slopes: Vec<[f32; 2]>,
    /// By column, the squared length of the change that it makes to all the quantities.
    lengths: Vec<f32>,
}

impl Simplex {
    /// `variables` from 0 to 1, and `sums` of those at the given indexes.
    pub fn new(variables: usize, sums: &[(Vec<usize>, Range)]) -> Self {
        let at_zero = |range: Range| {
            let zone = if range.low > 0.0 { Zone::Below } else { Zone::Inside };
            Quantity { range, reward: 0.0, value: 0.0, zone }
        };
        let variable = at_zero(Range { low: 0.0, high: 1.0, penalty: f32::INFINITY });
        let mut quantities = vec![variable; variables];
        let mut lengths = vec![1.0; variables];
        let runs = variables.div_ceil(RUN);
        let mut table = vec![[0.0; RUN]; runs * sums.len()];
        for (row, (terms, range)) in sums.iter().enumerate() {
            quantities.push(at_zero(*range));
            for &term in terms {
                table[row * runs + term / RUN][term % RUN] = 1.0;
                lengths[term] += 1.0;
            }
        }
        let (resting, basis) = ((0..variables).collect(), (variables..quantities.len()).collect());
        Self {
            quantities,
            basis,
            resting,
            table,
            gains: vec![[0.0; RUN]; runs],
            slopes: vec![[0.0; 2]; variables],
            lengths,
        }
    }

    /// Raises the goal, which is the `rewards` of some variables less all penalties. True if its
    /// best stays under `enough`.
    pub fn stays_under(
        &mut self,
        enough: f32,
        rewards: &[(usize, f32)],
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        self.quantities.iter_mut().for_each(|quantity| quantity.reward = 0.0);
        rewards.iter().for_each(|&(variable, reward)| self.quantities[variable].reward = reward);
        (0..self.resting.len()).for_each(|column| self.note_slopes(column));
        let mut goal = self.worth(rewards) - self.penalties();
        // Ties can make it go round in circles.
        for _ in 0..4 * self.quantities.len() {
            if goal >= enough || self.resting.is_empty() {
                break;
            }
            budget.spend((4 + self.table.len() / RUNS_A_UNIT) as u64)?;
            let Some(best) = self.best_move() else { return Ok(true) };
            goal += self.advance(best);
            self.note_slopes(best.column);
        }
        Ok(false)
    }

    /// Lets a sum leave its range for nothing.
    pub fn waive(&mut self, sum: usize) {
        self.quantities[self.resting.len() + sum].range.penalty = 0.0;
    }

    pub fn enforce_all(&mut self) {
        self.quantities[self.resting.len()..].iter_mut().for_each(|sum| sum.range.penalty = 1.0);
    }

    /// What `rewards` would come to at the present point.
    pub fn worth(&self, rewards: &[(usize, f32)]) -> f32 {
        rewards.iter().map(|&(variable, reward)| reward * self.quantities[variable].value).sum()
    }

    pub fn penalties(&self) -> f32 {
        self.quantities[self.resting.len()..].iter().map(Quantity::penalty).sum()
    }

    /// For each sum, what the goal would gain if its range moved up. At the best, these weights
    /// prove that it can do no better.
    pub fn weights(&self) -> Vec<f32> {
        let mut weights: Vec<f32> = self.quantities.iter().map(|it| -it.slope(it.zone)).collect();
        self.resting
            .iter()
            .zip(self.gains.as_flattened())
            .for_each(|(&quantity, &gain)| weights[quantity] = gain);
        weights.split_off(self.resting.len())
    }

    /// The move that raises the goal fastest for the disturbance that it makes.
    fn best_move(&mut self) -> Option<Move> {
        self.gains.fill([0.0; RUN]);
        for (row, &quantity) in self.table.chunks_exact(self.gains.len()).zip(&self.basis) {
            let quantity = &self.quantities[quantity];
            let slope = quantity.slope(quantity.zone);
            if slope != 0.0 {
                self.gains
                    .iter_mut()
                    .zip(row)
                    .for_each(|(gain, &run)| *gain = plus(*gain, slope, run));
            }
        }
        let (mut best, mut steepest) = (None, 0.0);
        let columns =
            self.gains.as_flattened().iter().zip(&self.slopes).zip(&self.lengths).enumerate();
        for (column, ((gain, [below, above]), length)) in columns {
            let (down, up) = (-(gain + below), gain + above);
            let slope = if up > down { up } else { down };
            if (slope > TINY) & (slope * slope > steepest * length) {
                best = Some(Move { column, sign: if up > down { 1.0 } else { -1.0 }, slope });
                steepest = slope * slope / length;
            }
        }
        best
    }

    fn note_slopes(&mut self, column: usize) {
        let quantity = &self.quantities[self.resting[column]];
        self.slopes[column] = quantity.zones_beside().map(|zone| quantity.slope(zone));
    }

    /// Makes the move for as long as it raises the goal, and gives the gain.
    fn advance(&mut self, Move { column, sign, mut slope }: Move) -> f32 {
        let entering = self.resting[column];
        self.quantities[entering].pass(sign);
        // Which rows move cannot be foreseen, so they are picked out without a branch.
        let (mut rates, mut moving) = (vec![(entering, sign); self.basis.len() + 1], 1);
        for (row, &quantity) in self.table.chunks_exact(self.gains.len()).zip(&self.basis) {
            let rate = sign * row.as_flattened()[column];
            rates[moving] = (quantity, rate);
            moving += usize::from(rate.abs() > TINY);
        }
        rates.truncate(moving);

        let mut gain = 0.0;
        while let Some((distance, stopped, rate)) = self.first_stop(&rates) {
            rates
                .iter()
                .for_each(|&(quantity, rate)| self.quantities[quantity].value += distance * rate);
            let quantity = &mut self.quantities[stopped];
            quantity.value = quantity.end(rate);
            gain += distance * slope;
            slope -= rate.abs() * quantity.range.penalty;
            if slope > TINY {
                quantity.pass(rate);
                continue;
            }
            if let Some(row) = self.basis.iter().position(|&quantity| quantity == stopped) {
                self.pivot(row, column);
            }
            break;
        }
        gain
    }

    /// Of quantities that move at these `rates`, the first to meet the end of its zone.
    fn first_stop(&self, rates: &[(usize, f32)]) -> Option<(f32, usize, f32)> {
        let (mut nearest, mut first, mut fastest) = (f32::INFINITY, 0, 0.0_f32);
        for &(index, rate) in rates {
            let quantity = &self.quantities[index];
            let distance = ((quantity.end(rate) - quantity.value) / rate).max(0.0);
            // Of those that tie, the fastest makes the steadiest pivot.
            if distance < nearest - TINY
                || (distance < nearest + TINY && rate.abs() > fastest.abs())
            {
                (nearest, first, fastest) = (distance, index, rate);
            }
        }
        nearest.is_finite().then_some((nearest, first, fastest))
    }

    /// Swaps the quantities of `row` and `column`.
    fn pivot(&mut self, row: usize, column: usize) {
        let runs = self.gains.len();
        let (before, rest) = self.table.split_at_mut(row * runs);
        let (pivot_row, after) = rest.split_at_mut(runs);
        let scale = -1.0 / pivot_row.as_flattened()[column];
        pivot_row.as_flattened_mut().iter_mut().for_each(|entry| *entry *= scale);
        // With this entry, adding the row to another gives that one its new entry in `column` too.
        pivot_row.as_flattened_mut()[column] = -scale - 1.0;

        // The change in each column's length follows from its overlap with the pivot's column.
        let (overlaps, mut length) = (&mut self.gains, 1.0);
        overlaps.fill([0.0; RUN]);
        for other in before.chunks_exact_mut(runs).chain(after.chunks_exact_mut(runs)) {
            let factor = other.as_flattened()[column];
            if factor.abs() > NOTHING {
                length += factor * factor;
                for ((run, overlap), pivot) in other.iter_mut().zip(&mut *overlaps).zip(&*pivot_row)
                {
                    (*overlap, *run) = (plus(*overlap, factor, *run), plus(*run, factor, *pivot));
                }
            }
        }
        let (pivot_row, old_square) = (pivot_row.as_flattened_mut(), 1.0 / (scale * scale));
        pivot_row[column] = -scale;
        for ((own, overlap), pivot) in
            self.lengths.iter_mut().zip(overlaps.as_flattened()).zip(&*pivot_row)
        {
            *own = (*own + pivot * (2.0 * overlap + pivot * (length - old_square))).max(1.0);
        }
        self.lengths[column] = 1.0 + length / old_square;
        std::mem::swap(&mut self.basis[row], &mut self.resting[column]);
    }
}

#[inline]
fn plus(run: Run, factor: f32, other: Run) -> Run {
    std::array::from_fn(|at| run[at] + factor * other[at])
}
