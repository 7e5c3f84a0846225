"""Other programs' ways to write a puzzle that say more than one character for each cell.

They are taken out of a text before the rest is read as plain cells, which would lose what they add.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from bookgen.exchange.cells import BLANKS, USUAL_KIND, ExpectedBoards, expect, is_cell, with_regions
from bookgen.exchange.entry import PuzzleEntry, read_entry
from bookgen.exchange.lines import COMMENT, LONGEST_LINE
from bookgen.model.boards import BOXES
from bookgen.model.diagnostics import Place, say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named

_SOLO = re.compile(r"(\d\d?)(?:x(\d))?([a-z]\w{0,8})?:([a-z_\d]+)(,\S*)?")
_CANDIDATES = re.compile(r"(?<![\w.])[\d.]{729}(?![\w.])")
_TWO_FIELDS = re.compile(r"(?<![-\w.*])([-\w.*]{25,81})[\"']?[\s,;:|]+[\"']?(\w{25,81})(?![-\w.*])")
_LIST = re.compile(r'"\[[\d\[\], ]{30,}\]"|(?<=[;\t])\[[\d\[\], ]{30,}\]')
#: The kinds of several grids that can be told by their outline alone.
_OUTLINED = ("samurai", "triple")
_TAKEN = "#"


def take_notations(text: str, name: str, expected: ExpectedBoards) -> tuple[list[PuzzleEntry], str]:
    """Their puzzles, and the text with a comment in the place of each of their lines."""
    lines = _LIST.sub(lambda match: _unlisted(match[0]), text).split("\n")
    entries = list(_outlines(lines, name))
    for index, line in enumerate(lines):
        if len(line) > LONGEST_LINE or COMMENT.match(line):
            continue
        place = Place(name, index + 1)
        if solo := _SOLO.fullmatch(line.strip()) if re.search(":.*[a-z_]", line) else None:
            entries.append(read_entry(place, _solo, *solo.groups()))
        elif len(line) >= 729 and (candidates := _CANDIDATES.search(line)):
            entries.append(read_entry(place, _from_candidates, candidates[0], expected))
        elif (fields := _TWO_FIELDS.search(line)) and _is_a_map(*fields.groups()):
            entries.append(read_entry(place, _jigsaw, fields[1], fields[2], expected))
        else:
            continue
        lines[index] = _TAKEN
    return entries, "\n".join(lines)


def _unlisted(field: str) -> str:
    """A CSV field that holds a list of one-figure cells, or of rows of them, as those cells."""
    numbers = re.findall(r"\d+", field)
    return "".join(numbers) if all(len(number) == 1 for number in numbers) else field


def _solo(rows: str, columns: str | None, options: str | None, runs: str, more: str | None) -> Problem:
    """The game ID of Simon Tatham's Solo. A letter is a run of empty cells: a is 1, and z is 26."""
    # The symmetry and the difficulty (r2, m4, a, db) say only how it was made.
    variant = re.sub(r"d[tbiaeu]|[rm]d?\d|a", "", options or "")
    if more or columns is None or variant not in ("", "x"):
        raise BookgenError(say("exchange.text.solo_variant"))
    cells: list[str] = []
    for part in re.findall(r"[a-z]|\d+", runs):
        cells += [part] if part.isdecimal() else [""] * (ord(part) - ord("a") + 1)
    box = int(rows), int(columns)
    problem = expect("x" if variant else USUAL_KIND, box[0] * box[1]).problem(cells)
    if box == BOXES[problem.size]:
        return problem
    if variant or box[::-1] != BOXES[problem.size]:
        raise BookgenError(say("exchange.text.solo_variant"))
    return with_tall_boxes(problem)


def _from_candidates(text: str, expected: ExpectedBoards) -> Problem:
    """Nine characters a cell. A cell with one candidate is a given."""
    cells = [set(text[start : start + 9]) - BLANKS for start in range(0, 729, 9)]
    problem = expected.problem([min(cell) if len(cell) == 1 else "" for cell in cells])
    # Some but not all: these are a player's pencil marks if the givens agree with them, and else rules.
    if any(1 < len(cell) < 9 for cell in cells):
        found = kind_named(problem.kind).solutions(problem)
        if len(found) != 1 or any(
            cell and str(d) not in cell for cell, d in zip(cells, found[0], strict=True)
        ):
            raise BookgenError(say("exchange.text.candidate_rules"))
    return problem


def _is_a_map(givens: str, second: str) -> bool:
    """Whether a field as long as the puzzle names a group for each cell. It may be a solution or an id."""
    size = isqrt(len(givens))
    if size * size != len(givens) or len(second) != len(givens) or BLANKS.isdisjoint(givens):
        return False
    beside = sum(second[cell] == second[cell + 1] for cell in range(len(second) - 1))
    return all(map(is_cell, givens)) and 5 * beside >= len(second) and second.count("0") <= size


def _jigsaw(givens: str, regions: str, expected: ExpectedBoards) -> Problem:
    size, names = isqrt(len(givens)), sorted(set(regions))
    if set(Counter(regions).values()) != {size} or expected.kind not in (USUAL_KIND, "jigsaw"):
        raise BookgenError(say("exchange.text.other_groups", size=size))
    return with_regions(expect("latin").problem(givens), list(map(names.index, regions)))


def _outlines(lines: list[str], name: str) -> Iterator[PuzzleEntry]:
    """Overlapping grids, drawn with spaces or empty cells where there is no grid. Their lines are taken."""
    rows = [re.sub(r"[\s|,;]", "", line[:100]) for line in lines]
    if not any(len(row) in (15, 21) for row in rows):
        return
    for kind in _OUTLINED:
        places = kind_named(kind).board(9).places
        side = places[-1][0] + 1
        columns = [[column for row, column in places if row == number] for number in range(side)]
        for top in range(len(rows) - side + 1):
            if cells := _cut_out(rows[top : top + side], columns):
                yield read_entry(Place(name, top + 1), expect(kind).problem, cells)
                lines[top : top + side] = rows[top : top + side] = [_TAKEN] * side


def _cut_out(rows: Sequence[str], columns: Sequence[Sequence[int]]) -> list[str] | None:
    cells: list[str] = []
    for row, own in zip(rows, columns, strict=True):
        if len(row) == len(own):
            cells += row
        elif len(row) == len(rows) and all(c in BLANKS for n, c in enumerate(row) if n not in own):
            cells += (row[column] for column in own)
        else:
            return None
    return cells


def with_tall_boxes(problem: Problem) -> Problem:
    """Our classic boxes are wide, so tall ones are a jigsaw's regions."""
    size, (wide, high) = problem.size, BOXES[problem.size]
    if size not in kind_named("jigsaw").sizes:
        raise BookgenError(say("exchange.text.tall_boxes", high=high, wide=wide))
    return with_regions(problem, [r // high * high + c // wide for r in range(size) for c in range(size)])


def with_its_boxes(problem: Problem) -> Problem:
    """Bare cells do not say which way their boxes lie. They are tall if only that gives a solution."""
    kind, size = kind_named(problem.kind), problem.size
    if problem.kind != USUAL_KIND or BOXES[size][0] == BOXES[size][1] or kind.solutions(problem, 1):
        return problem
    turned = tuple(problem.givens[column * size + row] for row in range(size) for column in range(size))
    return with_tall_boxes(problem) if len(kind.solutions(replace(problem, givens=turned))) == 1 else problem
