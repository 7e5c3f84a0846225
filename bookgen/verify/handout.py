"""Verifies a folder of handouts: for each set its sheets, its key and whatever else it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pydantic import FiniteFloat

from bookgen.host.stored import checked
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.lessons import SLIDE
from bookgen.model.printers import LARGE_PRINT
from bookgen.verify.check_rows import check_row_faults
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.geometry import Rect
from bookgen.verify.labels import code_faults, number_faults
from bookgen.verify.listed import ListedPuzzle, ListedSettings, needed
from bookgen.verify.page import ReadPage, ReadText
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.press import Press, check_page
from bookgen.verify.printed import OVERHANG, PrintedGrid
from bookgen.verify.records import check_records
from bookgen.verify.sheet_plans import check_sheet_plans
from bookgen.verify.web import check_web
from bookgen.verify.wording import joined, says, squash

#: What a photocopier needs. Lengths are points.
_MARGIN, _LEAST_TYPE, _LEAST_LINE, _LEAST_GREY = 36, 6, 0.5, 0.2


@dataclass(frozen=True)
class _ListedSheet:
    code: str
    pages: tuple[int, ...]
    pupil: str | None = None
    half: str | None = None

    def area(self, page: ReadPage) -> Rect:
        bottom = page.height / 2 if self.half == "top" else 0
        return Rect(0, bottom, page.width, page.height / 2 if self.half == "bottom" else page.height)


@dataclass(frozen=True, kw_only=True)
class _ListedSet(ListedSettings, Press):
    number_key = "handout.number"
    may_stress_found = True  # they are what the teacher marks

    label: str
    title: str = ""
    sheets: Sequence[_ListedSheet]
    #: File names and page counts, by role.
    files: Mapping[str, str]
    pages: Mapping[str, int]
    margin: FiniteFloat
    same_for_all: bool
    large_print: bool = False
    #: Earlier releases printed none.
    check_rows: bool = False
    reused: frozenset[str] = frozenset()

    @cached_property
    def by_code(self) -> dict[str | None, _ListedSheet]:
        return {sheet.code: sheet for sheet in self.sheets if sheet.pages}


def check(folder: FinishedFolder) -> None:
    with folder.trusting():
        groups = checked(list[_ListedSet], needed(folder.settings, "sets"))
        sets = [(group, _puzzles_of(folder, group)) for group in groups]
    if sum(len(puzzles) for _, puzzles in sets) != len(folder.puzzles):
        raise folder.damaged(say("verify.manifest.sets"))
    reused = {id for group in groups for id in group.reused}
    excused = {listed for listed in folder.puzzles if listed.puzzle.id in reused}
    for group, puzzles in sets:
        folder.require(puzzles, group.files["handouts"], "puzzle")
        folder.require(puzzles, group.files["key"], "answer")
        for role in dict.fromkeys(("handouts", "key", *group.pages)):
            with folder.reading(group.files[role]):
                _check_file(folder, group, role)
        if "web" in group.files:
            check_web(folder, group.files["web"], puzzles, group.words)
        excused.update(_copies(puzzles) if group.same_for_all else ())
    check_sheet_plans(folder)
    check_records(folder, excused.__contains__)
    sheets = say("verify.count.sheets", count=sum(len(group.by_code) for group in groups))
    folder.report.checked = say("verify.report.handout", puzzles=folder.count, sheets=sheets, count=len(sets))


def _puzzles_of(folder: FinishedFolder, group: _ListedSet) -> list[ListedPuzzle]:
    puzzles = [listed for listed in folder.puzzles if (listed.record.set or "") == group.label]
    for role in ("handouts", "key", *group.pages):
        needed(group.files, role)
        needed(group.pages, role)
    if group.by_code.keys() != {listed.record.sheet for listed in puzzles}:
        raise BookgenError(say("verify.manifest.sheets"))
    return puzzles


def _copies(puzzles: Sequence[ListedPuzzle]) -> Iterator[ListedPuzzle]:
    """Each further sheet's copy of a puzzle."""
    holders: dict[str, set[str | None]] = defaultdict(set)
    for listed in puzzles:
        if (sheets := holders[listed.puzzle.id]) and listed.record.sheet not in sheets:
            yield listed
        sheets.add(listed.record.sheet)


def _check_file(folder: FinishedFolder, group: _ListedSet, role: str) -> None:
    name, report, headings = group.files[role], folder.report, list[_ReadHeading]()
    colour = any(listed.symbols.has_colour for listed in folder.puzzles)
    margin, least_type = max(group.margin, _MARGIN), LARGE_PRINT if group.large_print else _LEAST_TYPE
    press = replace(group, colour=colour, margins=(margin, margin)).at_least(
        least_type, _LEAST_LINE, _LEAST_GREY
    )
    press = replace(press, page=SLIDE) if role == "slides" else press
    for place, page in folder.pages(name, ReadPdf(folder.read(name)), group.pages[role]):
        grids = folder.check_grids(place, page, group)
        for grid in grids:
            report.add(grid.place, number_faults(grid))
        if role == "handouts":
            report.add(place, _sheet_faults(group, page, grids))
            for grid in grids:
                report.add(grid.place, (*_puzzle_faults(group, grid), *code_faults(grid)))
        elif role == "key":
            headings += _headings(group, page)
            for grid in grids:
                report.add(grid.place, _key_faults(group.by_code[grid.listed.record.sheet], grid, headings))
                report.add(grid.place, check_row_faults(grid) if group.check_rows else ())
        elif role == "slides":
            report.add(place, _slide_faults(group, page))
        else:
            report.add(place, _worksheet_faults(group, page, role))
        check_page(report, place, page, press)


def _slide_faults(group: _ListedSet, page: ReadPage) -> Iterator[Message]:
    """The whole class sees it."""
    words = group.words
    private = [words("handout.code", code=code) for code in group.by_code]
    private += [words("handout.key", title=group.title), words("handout.name")]
    if found := [
        each for each in private if squash(each) not in squash(group.title) and says(page.phrases, each)
    ]:
        yield say("lessons.verify.private", phrase=found[0])
    elif page.is_blank:
        yield say("verify.page.blank")


def _worksheet_faults(group: _ListedSet, page: ReadPage, role: str) -> Iterator[Message]:
    """The key ends with the same lesson, and its answers."""
    words, phrases = group.words, page.phrases
    of_key = [
        words("handout.lesson_answers"),
        words("lesson.sudoku.answers"),
        words("handout.key", title=group.title),
    ]
    of_sheets = [words("handout.code", code=code) for code in group.by_code]
    title = words("lesson.sudoku.title" if role == "sudoku_lesson" else "magic.title")
    own = squash(title)
    if found := [each for each in (*of_key, *of_sheets) if squash(each) not in own and says(phrases, each)]:
        yield say("verify.handout.not_worksheet", phrase=found[0])
    elif page.number == 1 and own not in joined(phrases):
        yield say("verify.page.lacks", line=title)
    elif page.is_blank:
        yield say("verify.page.blank")


def _sheet_faults(group: _ListedSet, page: ReadPage, grids: Sequence[PrintedGrid]) -> Iterator[Message]:
    for sheet in (sheet for sheet in group.by_code.values() if page.number in sheet.pages):
        own = [text for text in page.phrases if sheet.area(page).holds((text.x, text.y))]
        for phrase in (group.words("handout.code", code=sheet.code), sheet.pupil or ""):
            if not says(own, phrase):
                yield say("verify.handout.unnamed", code=sheet.code, phrase=phrase)
    if page.grids and not grids:
        yield say("verify.handout.stray")


def _puzzle_faults(group: _ListedSet, grid: PrintedGrid) -> Iterator[Message]:
    listed, sheet = grid.listed, group.by_code[grid.listed.record.sheet]
    answer = squash("".join(listed.symbols.name(digit, group.words) for digit in listed.puzzle.solution))
    if grid.role != "puzzle":
        yield say("verify.handout.answer")
    elif grid.page.number not in sheet.pages or not sheet.area(grid.page).encloses(grid.box):
        yield say("verify.handout.elsewhere", code=sheet.code)
    elif re.sub(r"[\W_]", "", answer) in re.sub(r"[\W_]", "", joined(grid.page.legible)):
        yield say("verify.handout.written")


class _ReadHeading(NamedTuple):
    """A paragraph of the key that names one sheet or more."""

    page: int
    first: ReadText
    text: str
    #: Whether the page's headings start where its grids do, and so are not centred.
    flush: bool


def _continues(line: ReadText, above: ReadText) -> bool:
    """Whether it is the next line of a paragraph, flush left or centred."""
    if not 0 < above.y - line.y < 1.6 * line.size:
        return False
    return min(abs(line.x - above.x), abs(line.box.centre[0] - above.box.centre[0])) < 0.3 * line.size


def _headings(group: _ListedSet, page: ReadPage) -> list[_ReadHeading]:
    paragraphs: list[list[ReadText]] = []
    for text in page.phrases:
        if lines := next((lines for lines in reversed(paragraphs) if _continues(text, lines[-1])), None):
            lines.append(text)
        else:
            paragraphs.append([text])
    worded = ((lines[0], " ".join(line.text for line in lines)) for lines in paragraphs)
    named = [(first, text) for first, text in worded if group.by_code.keys() & re.findall(r"\w+", text)]
    lefts = {grid.left for grid in page.grids}
    flush = all(any(abs(first.x - left) < OVERHANG / 2 for left in lefts) for first, _ in named)
    flush = flush and any(first.x < min(lefts) for first, _ in named)
    return [_ReadHeading(page.number, first, words, flush) for first, words in named]


def _key_faults(sheet: _ListedSheet, grid: PrintedGrid, headings: list[_ReadHeading]) -> Iterator[Message]:
    """An answer belongs to the last heading before it in its column, which may be on an earlier page."""
    before = [each for each in headings if each.page != grid.page.number or each.first.y > grid.box.top]

    def rank(heading: _ReadHeading) -> tuple[float, ...]:
        across = heading.first.x if heading.flush else -abs(heading.first.box.centre[0] - grid.box.centre[0])
        return heading.page, -round(heading.first.y), across

    in_reach = (each for each in before if not each.flush or each.first.x < grid.box.left + OVERHANG)
    nearest = max(in_reach, key=rank, default=None)
    after = re.split(rf"\b{re.escape(sheet.code)}\b", nearest.text if nearest else "")[1:]
    if not any(squash(rest).removeprefix("·").startswith(squash(sheet.pupil or "")) for rest in after):
        yield say("verify.handout.heading", sheet=f"{sheet.code} {sheet.pupil or ''}".strip())
