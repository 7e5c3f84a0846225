"""Verifies a folder of handouts: for each set its sheets, its key and whatever else it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bookgen.host.stored import checked
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.lessons import SLIDE
from bookgen.model.printers import LARGE_PRINT
from bookgen.verify.check_rows import check_row_faults
from bookgen.verify.class_sets import ListedSet
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.key import KeyPage, check_headings, headings_on
from bookgen.verify.labels import code_faults, number_faults
from bookgen.verify.listed import ListedPuzzle, needed
from bookgen.verify.page import ReadPage
from bookgen.verify.press import Press, check_page
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.records import check_records, grade_again
from bookgen.verify.report import PrintPlace
from bookgen.verify.sheet_plans import check_sheet_plans, usual_sheets
from bookgen.verify.web import check_web
from bookgen.verify.wording import joined, says, squash

#: What a photocopier needs. Lengths are points.
_MARGIN, _LEAST_TYPE, _LEAST_LINE, _LEAST_GREY = 36, 6, 0.5, 0.2


def check(folder: FinishedFolder) -> None:
    with folder.trusting():
        groups = checked(list[ListedSet], needed(folder.settings, "sets"))
        sets = [(group, _puzzles_of(folder, group)) for group in groups]
    if sum(len(puzzles) for _, puzzles in sets) != len(folder.puzzles):
        raise folder.damaged(say("verify.manifest.sets"))
    reused = {id for group in groups for id in group.reused}
    excused = {listed for listed in folder.puzzles if listed.puzzle.id in reused}
    colour = any(listed.symbols.has_colour for listed in folder.puzzles)
    grade_again(folder)
    for group, puzzles in sets:
        folder.require(puzzles, group.files["handouts"], "puzzle")
        folder.require(puzzles, group.files["key"], "answer")
        for role in dict.fromkeys(("handouts", "key", *group.pages)):
            with folder.reading(group.files[role]):
                _check_file(folder, group, role, puzzles, colour=colour)
        if "web" in group.files:
            check_web(folder, group.files["web"], puzzles, group.words)
        excused.update(_copies(puzzles) if group.same_for_all else ())
        check_sheet_plans(folder.report, group, puzzles)
    check_records(folder, excused.__contains__)
    sheets = say("verify.count.sheets", count=sum(len(group.by_code) for group in groups))
    folder.report.checked = say("verify.report.handout", puzzles=folder.count, sheets=sheets, count=len(sets))


def _puzzles_of(folder: FinishedFolder, group: ListedSet) -> list[ListedPuzzle]:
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


def _check_file(
    folder: FinishedFolder, group: ListedSet, role: str, puzzles: Sequence[ListedPuzzle], *, colour: bool
) -> None:
    margin, least_type = max(group.margin, _MARGIN), LARGE_PRINT if group.large_print else _LEAST_TYPE
    press = replace(
        group, page=SLIDE if role == "slides" else group.page, colour=colour, margins=(margin, margin)
    )
    check = partial(_check_page, group, role, press.at_least(least_type, _LEAST_LINE, _LEAST_GREY))
    key = [page for _, page in folder.check_pages(group.files[role], group.pages[role], check) if page]
    if key:
        check_headings(folder.report, group, key, usual_sheets(group, puzzles))


def _check_page(
    group: ListedSet, role: str, press: Press, folder: FinishedFolder, place: PrintPlace, page: ReadPage
) -> KeyPage | None:
    report, grids, key = folder.report, folder.check_grids(place, page, group), None
    for grid in grids:
        report.add(grid.place, number_faults(grid))
    if role == "handouts":
        report.add(place, _sheet_faults(group, page, grids))
        for grid in grids:
            report.add(grid.place, (*_puzzle_faults(group, grid), *code_faults(grid)))
    elif role == "key":
        key = KeyPage(headings_on(group, page), [(g.place, g.box, g.listed.record.sheet) for g in grids])
        for grid in grids if group.check_rows else ():
            report.add(grid.place, check_row_faults(grid))
    elif role == "slides":
        report.add(place, _slide_faults(group, page))
    else:
        report.add(place, _worksheet_faults(group, page, role))
    check_page(report, place, page, press)
    return key


def _slide_faults(group: ListedSet, page: ReadPage) -> Iterator[Message]:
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


def _worksheet_faults(group: ListedSet, page: ReadPage, role: str) -> Iterator[Message]:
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


def _sheet_faults(group: ListedSet, page: ReadPage, grids: Sequence[PrintedGrid]) -> Iterator[Message]:
    for sheet in (sheet for sheet in group.by_code.values() if page.number in sheet.pages):
        own = [text for text in page.phrases if sheet.area(page).holds((text.x, text.y))]
        for phrase in (group.words("handout.code", code=sheet.code), sheet.pupil or ""):
            if not says(own, phrase):
                yield say("verify.handout.unnamed", code=sheet.code, phrase=phrase)
    if page.grids and not grids:
        yield say("verify.handout.stray")


def _puzzle_faults(group: ListedSet, grid: PrintedGrid) -> Iterator[Message]:
    listed, sheet = grid.listed, group.by_code[grid.listed.record.sheet]
    answer = squash("".join(listed.symbols.name(digit, group.words) for digit in listed.puzzle.solution))
    if grid.role != "puzzle":
        yield say("verify.handout.answer")
    elif grid.page.number not in sheet.pages or not sheet.area(grid.page).encloses(grid.box):
        yield say("verify.handout.elsewhere", code=sheet.code)
    elif re.sub(r"[\W_]", "", answer) in re.sub(r"[\W_]", "", joined(grid.page.legible)):
        yield say("verify.handout.written")
