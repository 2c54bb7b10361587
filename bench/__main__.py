"""Times Bezzel beside CaDiCaL and CP-SAT, checks every answer, and prints Markdown tables."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from subprocess import CalledProcessError

from .board import BenchError, read_boards
from .measure import Measurements
from .tables import TABLES, Table


def main() -> None:
    parser = ArgumentParser(prog="cargo xtask bench", description=__doc__)
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="boards to prove, one on each line (default: generated hard boards)",
    )
    parser.add_argument(
        "--limit",
        type=int,
        default=500,
        metavar="N",
        help="most boards in a group; a fifth from 14×14, a 25th from 17×17 (default: %(default)s)",
    )
    parser.add_argument(
        "--only", action="append", choices=TABLES, help="print this table; may be repeated"
    )
    options = parser.parse_intermixed_args()
    if options.limit < 1:
        parser.error("--limit must be at least 1")

    given = [board for path in options.files for board in read_boards(path)]
    measured = Measurements(given, options.limit)
    for name in options.only or TABLES:
        print_table(TABLES[name](measured))


def print_table(table: Table) -> None:
    heading = next(table)
    print("|", " | ".join(heading), "|")
    print("|" + "---|" * len(heading), flush=True)
    for row in table:
        print("|", " | ".join(row), "|", flush=True)
    print()


if __name__ == "__main__":
    try:
        main()
    except (BenchError, CalledProcessError, OSError) as error:
        sys.exit(f"bench: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
