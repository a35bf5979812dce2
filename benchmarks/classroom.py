"""Measures ``fugo-edu class`` on loopback: under load, and after a term's history.

It measures the fugo_edu that is installed, and needs the tests' environment.
"""

import argparse
import sys

from _classroom import term
from _classroom.load import TARGET_MS, under_load


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--students", type=int, choices=list(TARGET_MS), help="only this load")
    add("--term", action="store_true", help="only the cost of a term's history")
    add("--game", choices=["genso", "zhengfen"], default="genso")
    add("--seconds", type=int, choices=range(5, 601), default=60, metavar="5..600")
    options = parser.parse_args()
    is_all = not options.students and not options.term
    met = [under_load(n, options) for n in TARGET_MS if is_all or n == options.students]
    if is_all or options.term:
        met.append(term.measure(options.game))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
