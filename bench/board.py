"""Boards, their rules and their shape, written apart from the engine so as to check it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Solution = frozenset[int]


class BenchError(Exception):
    """Bad input or a wrong answer."""


class Kind(NamedTuple):
    size: int
    stars: int

    def __str__(self) -> str:
        return f"{self.size}×{self.size} {self.stars}★"


@dataclass(frozen=True)
class Proof:
    """A search for two solutions. If it did not finish, its time is a lower bound."""

    seconds: float
    solutions: list[Solution]
    finished: bool = True


@dataclass(frozen=True)
class Board:
    kind: Kind
    letters: str

    @staticmethod
    def parse(word: str) -> "Board":
        match = re.fullmatch(r"([1-9]\d?)x\1/([1-9])/([A-Za-z]+)", word)
        if not match:
            raise BenchError("expected a puzzle in line form")
        size, letters = int(match[1]), match[3]
        if len(letters) != size * size or len(set(letters)) != size:
            raise BenchError(f"expected {size * size} cells in {size} regions")
        return Board(Kind(size, int(match[2])), letters)

    def __str__(self) -> str:
        size, stars = self.kind
        return f"{size}x{size}/{stars}/{self.letters}"

    def regions(self) -> list[list[int]]:
        regions: dict[str, list[int]] = {}
        for cell, letter in enumerate(self.letters):
            regions.setdefault(letter, []).append(cell)
        return list(regions.values())

    def units(self) -> list[list[int]]:
        size = self.kind.size
        rows = [list(range(row * size, (row + 1) * size)) for row in range(size)]
        columns = [list(range(column, size * size, size)) for column in range(size)]
        return rows + columns + self.regions()

    def side_by_side(self) -> Iterator[tuple[int, int]]:
        return self._pairs((0, 1), (1, 0))

    def touching(self) -> Iterator[tuple[int, int]]:
        return self._pairs((0, 1), (1, -1), (1, 0), (1, 1))

    def _pairs(self, *steps: tuple[int, int]) -> Iterator[tuple[int, int]]:
        size = self.kind.size
        for cell in range(size * size):
            row, column = divmod(cell, size)
            for down, right in steps:
                if row + down < size and 0 <= column + right < size:
                    yield cell, cell + down * size + right

    def is_solved_by(self, stars: Solution) -> bool:
        filled = all(len(stars.intersection(unit)) == self.kind.stars for unit in self.units())
        return filled and not any(a in stars and b in stars for a, b in self.touching())

    def largest_region(self) -> float:
        """As a multiple of the mean region."""
        return max(map(len, self.regions())) / self.kind.size

    def border_share(self) -> float:
        borders = [self.letters[a] != self.letters[b] for a, b in self.side_by_side()]
        return sum(borders) / len(borders)

    def has_one_cell_region(self) -> bool:
        return any(len(region) == 1 for region in self.regions())


def read_boards(path: Path) -> list[Board]:
    data = path.read_bytes()
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    boards = []
    for number, line in enumerate(data.decode(encoding, "replace").splitlines(), start=1):
        words = line.split()
        if words and not words[0].startswith("#"):
            try:
                boards.append(Board.parse(words[0]))
            except BenchError as error:
                raise BenchError(f"{path}:{number}: {error}") from None
    if not boards:
        raise BenchError(f"{path}: holds no puzzle")
    return boards
