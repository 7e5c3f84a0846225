"""The headings of a handout's key: whose each answer is, and what is said of that sheet's level."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bookgen.model.diagnostics import say
from bookgen.model.level import Level
from bookgen.verify.class_sets import STEPS, ListedSet, ListedSheet
from bookgen.verify.geometry import Rect
from bookgen.verify.page import ReadPage, ReadText
from bookgen.verify.printed import OVERHANG
from bookgen.verify.report import PrintPlace, Report
from bookgen.verify.wording import squash


class ReadHeading(NamedTuple):
    """A paragraph of the key that names one sheet or more."""

    first: ReadText
    text: str
    #: Whether the page's headings start where its grids do, and so are not centred.
    flush: bool


def _continues(line: ReadText, above: ReadText) -> bool:
    """Whether it is the next line of a paragraph, flush left or centred."""
    if not 0 < above.y - line.y < 1.6 * line.size:
        return False
    return min(abs(line.x - above.x), abs(line.box.centre[0] - above.box.centre[0])) < 0.3 * line.size


def headings_on(group: ListedSet, page: ReadPage) -> list[ReadHeading]:
    paragraphs: list[list[ReadText]] = []
    for text in page.phrases:
        if lines := next((lines for lines in reversed(paragraphs) if _continues(text, lines[-1])), None):
            lines.append(text)
        else:
            paragraphs.append([text])
    worded = ((lines[0], " ".join(line.text for line in lines)) for lines in paragraphs)
    named = [(first, text) for first, text in worded if group.by_code.keys() & re.findall(r"\w+", text)]
    flush = all(any(_starts_with(first, grid) for grid in page.grids) for first, _ in named)
    flush = flush and any(first.x < min(grid.left for grid in page.grids) for first, _ in named)
    return [ReadHeading(first, words, flush) for first, words in named]


def _starts_with(text: ReadText, grid: Rect) -> bool:
    """A figure may have a margin before its first line, as a futoshiki does."""
    return -OVERHANG / 2 < grid.left - text.x < grid.width / 4


class KeyPage(NamedTuple):
    headings: list[ReadHeading]
    #: Each with its box, and its sheet's code.
    answers: list[tuple[PrintPlace, Rect, str | None]]


def check_headings(report: Report, group: ListedSet, pages: Sequence[KeyPage], usual: set[str]) -> None:
    """`usual` has the codes of the sheets that are neither easier nor harder than the set's own."""
    told: set[str] = set()
    for index, page in enumerate(pages):
        for place, box, code in page.answers:
            sheet, heading = group.by_code[code], _heading_over(box, pages, index)
            after = re.split(rf"\b{re.escape(sheet.code)}\b", heading)[1:]
            pupil, rests = squash(sheet.pupil or ""), (squash(rest).removeprefix("·") for rest in after)
            if not (notes := [rest.removeprefix(pupil) for rest in rests if rest.startswith(pupil)]):
                named = f"{sheet.code} {sheet.pupil or ''}".strip()
                report.fault(place, say("verify.handout.heading", sheet=named))
            elif sheet.code not in told:
                told.add(sheet.code)
                _check_level(report, place, group, sheet, notes, is_usual=sheet.code in usual)


def _heading_over(box: Rect, pages: Sequence[KeyPage], index: int) -> str:
    """An answer belongs to the last heading before it in its column, which may be on an earlier page."""

    def rank(heading: ReadHeading) -> tuple[float, ...]:
        across = heading.first.x if heading.flush else -abs(heading.first.box.centre[0] - box.centre[0])
        return -round(heading.first.y), across

    for number in range(index, -1, -1):
        before = (each for each in pages[number].headings if number < index or each.first.y > box.top)
        if in_reach := [each for each in before if not each.flush or each.first.x < box.left + OVERHANG]:
            return max(in_reach, key=rank).text
    return ""


def _check_level(
    report: Report,
    place: PrintPlace,
    group: ListedSet,
    sheet: ListedSheet,
    notes: Sequence[str],
    *,
    is_usual: bool,
) -> None:
    """`notes` are what follows the pupil's name. A level stands there in brackets, after any group."""
    words = {step: group.words(f"handout.{step}") for step in STEPS}
    words |= {level.value: group.words(f"level.{level}") for level in Level}

    def is_said(word: str) -> bool:
        forms = (f"({words[word]})", f"({sheet.group}, {words[word]})")
        return any(note.startswith(squash(form)) for note in notes for form in forms)

    due = "" if sheet.level in STEPS and is_usual else sheet.level
    if due in words:
        if squash(words[due]) and not is_said(due):
            report.fault(place, say("verify.handout.unmarked", code=sheet.code, word=words[due].lower()))
        return
    for word in filter(is_said, words):
        if squash(words[word]) != squash(sheet.group):  # a teacher may call a group anything
            # An earlier release printed the roster's word even where the board had no such level.
            tell = report.warn if word == sheet.level else report.fault
            tell(place, say("verify.handout.marked", code=sheet.code, word=words[word].lower()))
