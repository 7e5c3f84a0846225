"""Verifies a folder of handouts: for each set its sheets, its key and whatever else it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bookgen.exchange.record import field
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.verify.cells import find_grids
from bookgen.verify.folder import Folder, Printed, length, look_of, page_size
from bookgen.verify.grids import Look
from bookgen.verify.labels import code_faults, number_faults
from bookgen.verify.page import Page, Rect, Text
from bookgen.verify.pdf import Pdf
from bookgen.verify.press import Press, check_page
from bookgen.verify.records import check_records
from bookgen.verify.report import Where, counted
from bookgen.verify.subject import Subject
from bookgen.verify.surround import OVERHANG
from bookgen.verify.web import check_web
from bookgen.verify.wording import joined, says, squash


@dataclass(frozen=True)
class _Sheet:
    code: str
    pupil: str
    pages: tuple[int, ...]
    half: str

    def area(self, page: Page) -> Rect:
        middle = page.height / 2
        return Rect(
            0, middle * (self.half == "top"), page.width, middle if self.half == "bottom" else page.height
        )


@dataclass(frozen=True, kw_only=True)
class _Set:
    label: str
    subjects: Sequence[Subject]
    sheets: Mapping[str, _Sheet]
    #: File names and page counts, by role.
    files: Mapping[str, str]
    pages: Mapping[str, int]
    look: Look
    press: Press
    url: str
    same_for_all: bool
    reused: frozenset[str]


def check(folder: Folder) -> None:
    with folder.trusting():
        sets = [_read_set(folder, data) for data in field(folder.settings, "sets", tuple)]
        if sum(len(group.subjects) for group in sets) != len(folder.subjects):
            raise BookgenError("its sets and its puzzles do not match")
    for group in sets:
        folder.require(group.subjects, group.files["handouts"], "puzzle")
        folder.require(group.subjects, group.files["key"], "answer")
        for role in group.pages:
            with folder.reading(group.files[role]):
                _check_file(folder, group, role)
        if "web" in group.files:
            check_web(folder, group.files["web"], group.subjects, group.look.words)
    excused = set(_declared_repeats(sets))
    check_records(folder.report, folder.subjects, excused.__contains__)
    sheets = sum(len(group.sheets) for group in sets)
    folder.report.checked.append(
        f"Checked {counted(len(folder.subjects), 'puzzle')} on {counted(sheets, 'sheet')} "
        f"in {counted(len(sets), 'set')}, against the key."
    )


def _read_set(folder: Folder, data: object) -> _Set:
    label, files, pages = (
        field(data, "label", str),
        field(data, "files", FrozenMap),
        field(data, "pages", FrozenMap),
    )
    sheets = [
        _Sheet(
            field(each, "code", str),
            field(each, "pupil", str, ""),
            tuple(map(int, field(each, "pages", tuple))),
            field(each, "half", str, ""),
        )
        for each in field(data, "sheets", tuple)
    ]
    margin = length(data, "margin")
    group = _Set(
        label=label,
        subjects=[subject for subject in folder.subjects if (subject.record.set or "") == label],
        sheets={sheet.code: sheet for sheet in sheets if sheet.pages},
        files={role: field(files, role, str) for role in (*files, *pages)},
        pages={role: field(pages, role, int) for role in ("handouts", "key", *pages)},
        look=look_of(data),
        press=Press(
            size=page_size(data),
            least_type=length(data, "least_type"),
            least_line=length(data, "least_line"),
            colour=any(subject.symbols.type == "colours" for subject in folder.subjects),
            margins=(margin, margin),
        ),
        url=field(data, "url", str, ""),
        same_for_all=field(data, "same_for_all", bool),
        reused=frozenset(field(data, "reused", tuple, ())),
    )
    if group.sheets.keys() != {subject.record.sheet for subject in group.subjects}:
        raise BookgenError("its sheets and its puzzles do not match")
    return group


def _declared_repeats(sets: Sequence[_Set]) -> Iterator[Subject]:
    """Reused puzzles, and with same_for_all each further sheet's copy of a puzzle."""
    reused = {id for group in sets for id in group.reused}
    for group in sets:
        holders: dict[str, list[str | None]] = defaultdict(list)
        for subject in group.subjects:
            sheets = holders[subject.puzzle.id]
            copy = sheets and subject.record.sheet not in sheets
            sheets.append(subject.record.sheet)
            if subject.puzzle.id in reused or (copy and group.same_for_all):
                yield subject


def _check_file(folder: Folder, group: _Set, role: str) -> None:
    name, words = group.files[role], group.look.words
    headings: list[_Heading] = []
    for number, page in folder.pages(name, Pdf(folder.read(name)), group.pages[role]):
        printed = folder.check_grids(name, number, page, group.look)
        for each in printed:
            label = each.surround.label(words("handout.number"))
            folder.faults(each.place, number_faults(each.subject, label, words, "handout.number"))
        if role == "handouts":
            _check_sheets(folder, group, Where(name, number), page, printed)
        elif role == "key":
            headings += _headings(group, page, number)
            for each in printed:
                folder.faults(each.place, _key_faults(group, each, headings))
        check_page(folder.report, Where(name, number), page, group.press)


def _check_sheets(folder: Folder, group: _Set, place: Where, page: Page, printed: Sequence[Printed]) -> None:
    grids = find_grids(page)
    texts = [text for text in page.legible if not any(grid.meets(text.box) for grid in grids)]
    for sheet in (sheet for sheet in group.sheets.values() if place.page in sheet.pages):
        own = [text for text in texts if sheet.area(page).holds((text.x, text.y))]
        for phrase in (group.look.words("handout.code", code=sheet.code), sheet.pupil):
            if not says(own, phrase):
                folder.report.fault(place, f'sheet {sheet.code} does not have "{phrase}" on it')
    if grids and not printed:
        folder.report.fault(place, "has a grid that belongs to no sheet")
    loose = re.sub(r"[\W_]", "", joined(texts))
    for each in printed:
        subject, sheet = each.subject, group.sheets[each.subject.record.sheet or ""]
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


def _headings(group: _Set, page: Page, number: int) -> Iterator[_Heading]:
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
            if not group.sheets.keys().isdisjoint(re.findall(r"\w+", words)):
                yield _Heading(number, x, lines[0].y, words)


def _key_faults(group: _Set, printed: Printed, headings: Sequence[_Heading]) -> Iterator[str]:
    """An answer belongs to the last heading before it in its column, which may be on an earlier page."""
    box, sheet = printed.surround.box, group.sheets[printed.subject.record.sheet or ""]
    before = [
        heading
        for heading in headings
        if heading.x < box.left + OVERHANG and (heading.page != printed.place.page or heading.y > box.top)
    ]
    nearest = max(before, key=lambda heading: (heading.page, -round(heading.y), heading.x), default=None)
    after = re.split(rf"\b{re.escape(sheet.code)}\b", nearest.text if nearest else "")[1:]
    if not any(squash(rest).removeprefix("·").startswith(squash(sheet.pupil)) for rest in after):
        yield f"the answer is not under its sheet, {f'{sheet.code} {sheet.pupil}'.strip()}"
