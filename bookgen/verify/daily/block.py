"""One date's block, in any format that can be read as a page."""

import datetime
from collections.abc import Iterator, Sequence

from bookgen.locales import Words
from bookgen.verify.cells import find_grids
from bookgen.verify.codes import opens, qr_codes
from bookgen.verify.daily.issues import Issue
from bookgen.verify.folder import Folder
from bookgen.verify.grids import grid_faults
from bookgen.verify.labels import level_faults, number_faults
from bookgen.verify.page import Page, Rect, Text, is_dark
from bookgen.verify.press import check_page
from bookgen.verify.report import Where, counted
from bookgen.verify.subject import Subject
from bookgen.verify.surround import Surround
from bookgen.verify.symbols import shape_name
from bookgen.verify.wording import says


def check_block(folder: Folder, issue: Issue, holds: str, page: Page, place: Where) -> None:
    check_page(folder.report, place, page, issue.presses[holds])
    puzzles = issue.subjects if holds in ("combined", "puzzle") else ()
    answers = {"puzzle": (), "solution": issue.subjects}.get(holds, issue.previous)
    grids = find_grids(page)
    if len(grids) != len(puzzles) + len(answers):
        wanted = f"{counted(len(puzzles), 'puzzle')} and {counted(len(answers), 'solution')}"
        cause = f"has {counted(len(grids), 'grid')}, and should have {wanted}"
        folder.report.fault(place._replace(puzzle=issue.subjects[0].name), cause)
        return
    for index, (subject, box) in enumerate(zip((*puzzles, *answers), grids, strict=True)):
        role, surround = "puzzle" if index < len(puzzles) else "answer", Surround(page, box, grids)
        at = place._replace(puzzle=subject.name)
        folder.faults(at, grid_faults(subject, role, surround, issue.look))
        if role == "puzzle" or len(answers) > 1:
            folder.faults(at, _label_faults(issue, subject, role, surround))
    words = issue.look.words
    if puzzles:
        at = place._replace(puzzle=puzzles[0].name)
        folder.faults(at, _date_faults(_above(page, grids[0], []), issue.date, words))
        folder.faults(at, _code_faults(issue, page))
    if answers:
        caption = _above(page, grids[len(puzzles)], grids[: len(puzzles)])
        folder.faults(place._replace(puzzle=answers[0].name), _caption_faults(caption, answers, words))


def _above(page: Page, box: Rect, puzzles: Sequence[Rect]) -> list[Text]:
    """The type over a grid, but not the masthead over any puzzles."""
    top = max((puzzle.top for puzzle in puzzles), default=page.height)
    return [text for text in page.legible if box.top < text.y < top]


def _date_faults(texts: Sequence[Text], day: datetime.date, words: Words) -> Iterator[str]:
    weekday, month = words.date(day, "EEEE"), words.date(day, "MMMM")
    if not says(texts, words("daily.date", weekday=weekday, month=month, day=day.day, year=day.year)):
        yield f"it does not have its date, {day}, over it"


def _caption_faults(texts: Sequence[Text], answers: Sequence[Subject], words: Words) -> Iterator[str]:
    first = answers[0].record
    if not says(texts, caption := words.plural("daily.solution", len(answers), number=first.number)):
        yield f'the answer does not have the caption "{caption}"'
    for cause in _date_faults(texts, first.date, words) if first.date else ():
        yield cause.replace("it", "the answer", 1)


def _label_faults(issue: Issue, subject: Subject, role: str, surround: Surround) -> Iterator[str]:
    words = issue.look.words
    label = surround.label(words("daily.number"))
    yield from number_faults(subject, label, words, "daily.number")
    if role == "puzzle" and not issue.look.stars:
        yield from level_faults(subject, label, words)
    elif role == "puzzle" and label:
        area = surround.over._replace(top=label[0].y + label[0].size)
        paths = (path for path in surround.page.paths if is_dark(path.fill) and area.holds(path.box.centre))
        stars, level = sum(shape_name(path) == "star" for path in paths), subject.puzzle.level
        if stars != level.rank + 1:
            yield f"it has {counted(stars, 'star')}, and {level} has {level.rank + 1}"


def _code_faults(issue: Issue, page: Page) -> Iterator[str]:
    codes = qr_codes(page)
    for index, subject in enumerate(issue.subjects if issue.url else ()):
        url = f"{issue.url}#{subject.puzzle.id}"
        if index >= len(codes) or not opens(codes[index], url):
            yield f"the QR code for No. {subject.record.number} does not open {url}"
