//! Clauses for a SAT solver, with a counter made for stars that may not touch.

use std::cell::RefCell;

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use crate::{Budget, GaveUp};

/// With this many learnt clauses, a conflict takes twice as long as the first. Old ones are
/// dropped, so it seldom takes more than three times.
const DOUBLING_CLAUSES: u64 = 8_000;

pub(super) struct Formula<'b, 'w> {
    solver: batsat::Solver<Meter<'b, 'w>>,
    /// A literal that is always true.
    pub truth: Lit,
    scratch: Vec<Lit>,
}

impl<'b, 'w> Formula<'b, 'w> {
    pub fn new(budget: &'b mut Budget<'w>, cells: u64) -> Self {
        let meter = Meter { budget: RefCell::new(budget), cells, learnt: 0 };
        let mut solver = batsat::Solver::new(SolverOpts::default(), meter);
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        Self { solver, truth, scratch: Vec::new() }
    }

    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Requires at least one of `literals`.
    pub fn require(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        self.scratch.extend(literals);
        self.solver.add_clause_reuse(&mut self.scratch);
    }

    /// Requires exactly `total` true literals in `groups`.
    ///
    /// Other clauses must see to it that any `spacing` groups in a row hold one at most. That
    /// leaves each star few places to be, so the counter is small and quick to draw conclusions.
    pub fn require_count(&mut self, groups: &[Vec<Lit>], total: usize, spacing: usize) {
        let capacity = |groups: &[Vec<Lit>]| {
            let (mut stars, mut at) = (0, 0);
            while let Some(group) = groups.get(at) {
                stars += usize::from(!group.is_empty());
                at += if group.is_empty() { 1 } else { spacing };
            }
            stars
        };
        if capacity(groups) < total {
            return self.require([]);
        }
        // at_least[i][j]: the first i groups hold j or more.
        let mut at_least: Vec<Vec<Lit>> = Vec::with_capacity(groups.len() + 1);
        for taken in 0..=groups.len() {
            let most = capacity(&groups[..taken]).min(total);
            let least = total.saturating_sub(capacity(&groups[taken..]));
            let counts = (0..=total + 1).map(|count| match count {
                _ if count <= least => self.truth,
                _ if count > most => !self.truth,
                _ if groups[taken - 1].is_empty() => at_least[taken - 1][count],
                _ => self.variable(),
            });
            let counts = counts.collect();
            at_least.push(counts);
        }
        for (index, group) in groups.iter().enumerate() {
            let (before, after) = (&at_least[index], &at_least[index + 1]);
            let well_before = &at_least[(index + 1).saturating_sub(spacing)];
            for count in 1..=total + 1 {
                self.require([!before[count], after[count]]);
                self.require([!after[count], well_before[count - 1]]);
                self.require([!after[count], before[count]].into_iter().chain(group.clone()));
                for &star in group {
                    self.require([!star, !before[count - 1], after[count]]);
                }
            }
        }
    }

    /// Whether the clauses can all hold. If so, [`Self::holds`] reads the answer.
    pub fn solve(&mut self) -> Result<bool, GaveUp> {
        match self.solver.solve_limited(&[]) {
            outcome if outcome == lbool::UNDEF => Err(GaveUp),
            outcome => Ok(outcome == lbool::TRUE),
        }
    }

    pub fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}

/// Charges the solver's work to a budget.
struct Meter<'b, 'w> {
    budget: RefCell<&'b mut Budget<'w>>,
    cells: u64,
    learnt: u64,
}

impl Callbacks for Meter<'_, '_> {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            // A conflict takes longer as learnt clauses pile up, and longer for a long one.
            self.learnt = (self.learnt + 1).min(2 * DOUBLING_CLAUSES);
            let work =
                self.cells + self.cells * self.learnt / DOUBLING_CLAUSES + 2 * clause.len() as u64;
            // An exhausted budget stays so, and `stop` reports it.
            let _ = self.budget.get_mut().spend(work);
        }
    }

    fn stop(&self) -> bool {
        self.budget.borrow_mut().spend(1).is_err()
    }
}

#[test]
fn late_conflicts_and_long_clauses_are_charged_more() {
    let mut budget = Budget::default();
    let truth = Formula::new(&mut budget, 400).truth;
    let mut meter = Meter { budget: RefCell::new(&mut budget), cells: 400, learnt: 0 };
    let mut charge = |length| {
        let before = meter.budget.get_mut().spent();
        meter.on_new_clause(&vec![truth; length], ClauseKind::Learnt);
        meter.budget.get_mut().spent() - before
    };
    assert_eq!([charge(10), charge(100)], [420, 600]);
    assert_eq!((0..20_000).map(|_| charge(10)).last(), Some(1220));
}
