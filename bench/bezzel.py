"""Runs Bezzel: the timing program for single calls, and the real command for batches."""

import json
import os
import re
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .board import Board, Kind, Proof

SEED = 1848
VARIANTS = Path(__file__).resolve().parent.parent / "web/app/game/variants.js"


@dataclass(frozen=True)
class Series:
    """The time of every attempt, and the boards of those that did not give up."""

    seconds: list[float]
    boards: list[Board]


@dataclass(frozen=True)
class Batch:
    wall_seconds: float
    peak_megabytes: float | None


@dataclass(frozen=True)
class Count:
    name: str
    seconds: float
    count: str


def prove(boards: list[Board]) -> list[Proof]:
    calls = _time(["solve"], "".join(f"{board}\n" for board in boards))
    return [
        Proof(call["seconds"], [frozenset(stars) for stars in call["solutions"]], call["finished"])
        for call in calls
    ]


def generate(kind: Kind, level: str, count: int) -> Series:
    calls = _time(["generate", str(kind.size), str(kind.stars), level, str(SEED), str(count)])
    boards = [Board.parse(call["puzzle"]) for call in calls if call["puzzle"]]
    return Series([call["seconds"] for call in calls], boards)


def count_queens(size: int, counter: str) -> Count:
    return Count(**_time(["count", str(size), counter])[0])


def run_batch(kind: Kind, count: int, threads: int) -> Batch:
    options = f"--size {kind.size} --stars {kind.stars} --count {count} --threads {threads}"
    return run(f"generate --seed {SEED} --level hard {options}")


def run(arguments: str) -> Batch:
    command = [_program("bezzel"), *arguments.split()]
    start, peak = time.perf_counter(), None
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = _peak_megabytes(process.pid) or peak
            time.sleep(0.01)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Batch(time.perf_counter() - start, peak)


def presets() -> list[tuple[Kind, str]]:
    """Every kind and level that the page offers, asked of the page's own code."""
    script = f"""import {{ VARIANTS }} from {json.dumps(VARIANTS.as_uri())};
        console.log(JSON.stringify(VARIANTS.flatMap((variant) => variant.presets)));"""
    offered = json.loads(_output(["node", "--input-type=module"], script))
    pairs = [(Kind(p["size"], p["stars"]), level) for p in offered for level in p["levels"]]
    return list(dict.fromkeys(pairs))


def _peak_megabytes(process_id: int) -> float | None:
    """Linux only. `getrusage` would count this interpreter's memory, from before the exec."""
    with suppress(OSError):
        status = Path(f"/proc/{process_id}/status").read_text()
        if match := re.search(r"VmHWM:\s*(\d+) kB", status):
            return int(match[1]) * 1024 / 1e6
    return None


def _time(arguments: list[str], text: str = "") -> list[Any]:
    lines = _output([_program("bezzel-timer"), *arguments], text).splitlines()
    return [json.loads(line) for line in lines]


def _program(name: str) -> str:
    return str(Path(os.environ.get("BEZZEL_PROGRAMS", "target/release"), name))


def _output(command: list[str], text: str) -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
