"""Chooses the boards, times the solvers on them and checks every answer."""

from dataclasses import dataclass
from statistics import mean

from . import bezzel, peers
from .board import BenchError, Board, Kind, Proof


@dataclass(frozen=True)
class Timing:
    mean_seconds: float
    finished: bool


@dataclass(frozen=True)
class Race:
    boards: int
    bezzel: Timing
    cadical: Timing
    cp_sat: Timing


class Measurements:
    """Takes each measurement once, however many tables show it."""

    def __init__(self, given: list[Board], limit: int) -> None:
        self.limit = limit
        self.given: dict[Kind, list[Board]] = {}
        for board in given:
            self.given.setdefault(board.kind, []).append(board)
        self._races: dict[Kind, Race] = {}
        self._series: dict[tuple[Kind, str], bezzel.Series] = {}

    def group_size(self, kind: Kind) -> int:
        """Fewer of the large boards, on which the peers take seconds."""
        divisor = 1 if kind.size < 14 else 5 if kind.size < 17 else 25
        return max(1, self.limit // divisor)

    def series(self, kind: Kind, level: str) -> bezzel.Series:
        if (kind, level) not in self._series:
            series = bezzel.generate(kind, level, self.group_size(kind))
            if not series.boards:
                raise BenchError(f"the generator made no {level} board of {kind}")
            for board in series.boards:
                if len(peers.cadical(board).solutions) != 1:
                    raise BenchError(f"CaDiCaL finds no single solution to the generated {board}")
            self._series[kind, level] = series
        return self._series[kind, level]

    def race(self, kind: Kind) -> Race:
        if kind not in self._races:
            boards = self.given.get(kind) or self.series(kind, "hard").boards
            self._races[kind] = _race(_spread(boards, self.group_size(kind)))
        return self._races[kind]


def _spread(boards: list[Board], most: int) -> list[Board]:
    """An even sample, since files are often sorted by difficulty."""
    count = min(most, len(boards))
    return [boards[index * len(boards) // count] for index in range(count)]


def _race(boards: list[Board]) -> Race:
    proofs = {
        "Bezzel": bezzel.prove(boards),
        "CaDiCaL": [peers.cadical(board) for board in boards],
        "CP-SAT": [peers.cp_sat(board) for board in boards],
    }
    for index, board in enumerate(boards):
        _check(board, {solver: each[index] for solver, each in proofs.items()})
    timings = [
        Timing(mean(proof.seconds for proof in each), all(proof.finished for proof in each))
        for each in proofs.values()
    ]
    return Race(len(boards), *timings)


def _check(board: Board, proofs: dict[str, Proof]) -> None:
    for solver, proof in proofs.items():
        if not all(map(board.is_solved_by, proof.solutions)):
            raise BenchError(f"a solution from {solver} breaks the rules of {board}")
    counts = {solver: len(set(p.solutions)) for solver, p in proofs.items() if p.finished}
    if len(set(counts.values())) > 1:
        raise BenchError(f"the counts of solutions differ, {counts}, on {board}")
