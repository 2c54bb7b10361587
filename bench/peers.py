"""The general solvers. Each finds a solution, forbids it and searches again.

Only the solve calls are timed, not the building of the model.
"""

from time import process_time

from ortools.sat.python import cp_model
from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

from .board import Board, Proof, Solution

CP_SAT_PATIENCE_SECONDS = 10


def cadical(board: Board) -> Proof:
    cells = last_variable = len(board.letters)
    with Cadical195() as solver:
        for unit in board.units():
            if len(unit) < board.kind.stars:
                return Proof(0.0, [])
            counter = CardEnc.equals(
                [cell + 1 for cell in unit],
                bound=board.kind.stars,
                top_id=last_variable,
                encoding=EncType.seqcounter,
            )
            last_variable = max(last_variable, counter.nv)
            solver.append_formula(counter.clauses)
        solver.append_formula([[-a - 1, -b - 1] for a, b in board.touching()])

        seconds = 0.0
        found: list[Solution] = []
        while len(found) < 2:
            start = process_time()
            solved = solver.solve()
            seconds += process_time() - start
            if not solved:
                break
            found.append(frozenset(v - 1 for v in solver.get_model()[:cells] if v > 0))
            solver.add_clause([-cell - 1 for cell in found[-1]])
    return Proof(seconds, found)


def cp_sat(board: Board) -> Proof:
    model = cp_model.CpModel()
    star = [model.new_bool_var("") for _ in board.letters]
    for unit in board.units():
        model.add(sum(star[cell] for cell in unit) == board.kind.stars)
    for a, b in board.touching():
        model.add_bool_or([~star[a], ~star[b]])

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = CP_SAT_PATIENCE_SECONDS

    seconds = 0.0
    found: list[Solution] = []
    while len(found) < 2:
        start = process_time()
        status = solver.solve(model)
        seconds += process_time() - start
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return Proof(seconds, found, finished=status == cp_model.INFEASIBLE)
        found.append(frozenset(cell for cell, held in enumerate(star) if solver.value(held)))
        model.add_bool_or([~star[cell] for cell in found[-1]])
    return Proof(seconds, found)
