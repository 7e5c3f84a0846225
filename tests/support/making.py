"""Short ways to get puzzles."""

from bookgen.model.level import Level
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.making.batch import Order, make_puzzle


def request(level=None, **conditions):
    return Request(level=level and Level(level), **conditions)


def made(level=None, slot=0, **conditions):
    return make_puzzle(Order(1, request(level, **conditions), slot, turn=slot))


def problem(line):
    return Problem(kind="classic", size=9, givens=tuple(None if c == "." else int(c) for c in line))


def line(givens):
    return "".join(str(given or ".") for given in givens)


def count_givens(puzzle):
    return sum(given is not None for given in puzzle.givens)
