"""Verifies a folder of handouts: for each set its sheets, its key and whatever else it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import FiniteFloat

from bookgen.host.stored import checked
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.verify.cells import find_grids
from bookgen.verify.folder import Folder, Printed
from bookgen.verify.labels import code_faults, number_faults
from bookgen.verify.page import Page, Rect, Text
from bookgen.verify.pdf import Pdf
from bookgen.verify.press import Press, check_page
from bookgen.verify.records import check_records
from bookgen.verify.report import Where, counted
from bookgen.verify.settings import ListedSettings
from bookgen.verify.subject import Subject
from bookgen.verify.surround import OVERHANG
from bookgen.verify.web import check_web
from bookgen.verify.wording import joined, says, squash


@dataclass(frozen=True)
class _ListedSheet:
    code: str
    pages: tuple[int, ...]
    pupil: str | None = None
    half: str | None = None

    def area(self, page: Page) -> Rect:
        middle = page.height / 2
        return Rect(
            0, middle * (self.half == "top"), page.width, middle if self.half == "bottom" else page.height
        )


@dataclass(frozen=True, kw_only=True)
class _ListedSet(ListedSettings):
    label: str
    sheets: Sequence[_ListedSheet]
    #: File names and page counts, by role.
    files: Mapping[str, str]
    pages: Mapping[str, int]
    page: tuple[FiniteFloat, FiniteFloat]
    margin: FiniteFloat
    least_type: FiniteFloat
    least_line: FiniteFloat
    same_for_all: bool
    reused: frozenset[str] = frozenset()

    @cached_property
    def by_code(self) -> dict[str | None, _ListedSheet]:
        return {sheet.code: sheet for sheet in self.sheets if sheet.pages}


@dataclass(frozen=True)
class _ListedSets:
    sets: Sequence[_ListedSet]


def check(folder: Folder) -> None:
    with folder.trusting():
        sets = [(each, _puzzles_of(folder, each)) for each in checked(_ListedSets, folder.settings).sets]
        if sum(len(subjects) for _, subjects in sets) != len(folder.subjects):
            raise BookgenError("its sets and its puzzles do not match")
    for group, subjects in sets:
        folder.require(subjects, group.files["handouts"], "puzzle")
        folder.require(subjects, group.files["key"], "answer")
        for role in group.pages:
            with folder.reading(group.files[role]):
                _check_file(folder, group, role)
        if "web" in group.files:
            check_web(folder, group.files["web"], subjects, group.words)
    excused = set(_declared_repeats(sets))
    check_records(folder.report, folder.subjects, excused.__contains__)
    sheets = sum(len(group.by_code) for group, _ in sets)
    folder.report.checked.append(
        f"Checked {counted(len(folder.subjects), 'puzzle')} on {counted(sheets, 'sheet')} "
        f"in {counted(len(sets), 'set')}, against the key."
    )


def _puzzles_of(folder: Folder, group: _ListedSet) -> list[Subject]:
    subjects = [subject for subject in folder.subjects if (subject.record.set or "") == group.label]
    for role in ("handouts", "key", *group.pages):
        if role not in group.files or role not in group.pages:
            raise BookgenError(say("common.stored.missing", key=role))
    if group.by_code.keys() != {subject.record.sheet for subject in subjects}:
        raise BookgenError("its sheets and its puzzles do not match")
    return subjects


def _declared_repeats(sets: Sequence[tuple[_ListedSet, list[Subject]]]) -> Iterator[Subject]:
    """Reused puzzles, and with same_for_all each further sheet's copy of a puzzle."""
    reused = {id for group, _ in sets for id in group.reused}
    for group, subjects in sets:
        holders: dict[str, list[str | None]] = defaultdict(list)
        for subject in subjects:
            sheets = holders[subject.puzzle.id]
            copy = sheets and subject.record.sheet not in sheets
            sheets.append(subject.record.sheet)
            if subject.puzzle.id in reused or (copy and group.same_for_all):
                yield subject


def _check_file(folder: Folder, group: _ListedSet, role: str) -> None:
    name, words = group.files[role], group.words
    press = Press(
        page=group.page,
        least_type=group.least_type,
        least_line=group.least_line,
        colour=any(subject.symbols.type == "colours" for subject in folder.subjects),
        margins=(group.margin, group.margin),
    )
    headings: list[_Heading] = []
    for number, page in folder.pages(name, Pdf(folder.read(name)), group.pages[role]):
        printed = folder.check_grids(name, number, page, group)
        for each in printed:
            label = each.surround.label(words("handout.number"))
            folder.faults(each.place, number_faults(each.subject, label, words, "handout.number"))
        if role == "handouts":
            _check_sheets(folder, group, Where(name, number), page, printed)
        elif role == "key":
            headings += _headings(group, page, number)
            for each in printed:
                folder.faults(each.place, _key_faults(group, each, headings))
        check_page(folder.report, Where(name, number), page, press)


def _check_sheets(
    folder: Folder, group: _ListedSet, place: Where, page: Page, printed: Sequence[Printed]
) -> None:
    grids = find_grids(page)
    texts = [text for text in page.legible if not any(grid.meets(text.box) for grid in grids)]
    for sheet in (sheet for sheet in group.by_code.values() if place.page in sheet.pages):
        own = [text for text in texts if sheet.area(page).holds((text.x, text.y))]
        for phrase in (group.words("handout.code", code=sheet.code), sheet.pupil or ""):
            if not says(own, phrase):
                folder.report.fault(place, f'sheet {sheet.code} does not have "{phrase}" on it')
    if grids and not printed:
        folder.report.fault(place, "has a grid that belongs to no sheet")
    loose = re.sub(r"[\W_]", "", joined(texts))
    for each in printed:
        subject, sheet = each.subject, group.by_code[each.subject.record.sheet or ""]
        if each.role != "puzzle":
            folder.report.fault(each.place, "its answer is on a pupil's sheet")
        elif place.page not in sheet.pages or not sheet.area(page).encloses(each.surround.box):
            folder.report.fault(each.place, f"it is not on its sheet, {sheet.code}")
        elif (
            re.sub(r"[\W_]", "", squash("".join(map(subject.symbols.label, subject.puzzle.solution))))
            in loose
        ):
            folder.report.fault(each.place, "its answer is written on the sheet")
        folder.faults(each.place, code_faults(subject, each.surround, group.url) if group.url else iter(()))


@dataclass(frozen=True)
class _Heading:
    """A paragraph of the key that names one sheet or more."""

    page: int
    x: float
    y: float
    text: str


def _headings(group: _ListedSet, page: Page, number: int) -> Iterator[_Heading]:
    columns: dict[float, list[list[Text]]] = defaultdict(list)
    for text in sorted(page.legible, key=lambda text: -text.y):
        paragraphs = columns[round(text.x, 1)]
        if paragraphs and paragraphs[-1][-1].y - text.y < 1.6 * text.size:
            paragraphs[-1].append(text)
        else:
            paragraphs.append([text])
    for x, paragraphs in columns.items():
        for lines in paragraphs:
            words = " ".join(line.text for line in lines)
            if not group.by_code.keys().isdisjoint(re.findall(r"\w+", words)):
                yield _Heading(number, x, lines[0].y, words)


def _key_faults(group: _ListedSet, printed: Printed, headings: Sequence[_Heading]) -> Iterator[str]:
    """An answer belongs to the last heading before it in its column, which may be on an earlier page."""
    box, sheet = printed.surround.box, group.by_code[printed.subject.record.sheet or ""]
    before = [
        heading
        for heading in headings
        if heading.x < box.left + OVERHANG and (heading.page != printed.place.page or heading.y > box.top)
    ]
    nearest = max(before, key=lambda heading: (heading.page, -round(heading.y), heading.x), default=None)
    after = re.split(rf"\b{re.escape(sheet.code)}\b", nearest.text if nearest else "")[1:]
    if not any(squash(rest).removeprefix("·").startswith(squash(sheet.pupil or "")) for rest in after):
        yield f"the answer is not under its sheet, {' '.join(filter(None, (sheet.code, sheet.pupil)))}"
