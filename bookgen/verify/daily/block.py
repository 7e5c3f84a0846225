"""One date's block, in any format that can be read as a page."""

from collections.abc import Iterator, Sequence

from bookgen.model.diagnostics import Message, say
from bookgen.verify.codes import opens, qr_codes
from bookgen.verify.daily.issues import ListedIssue
from bookgen.verify.grids import grid_faults
from bookgen.verify.labels import level_faults, number_faults
from bookgen.verify.page import ReadPage, is_dark
from bookgen.verify.press import check_page
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.report import PrintPlace, Report
from bookgen.verify.symbols import shape_name
from bookgen.verify.wording import says


def check_block(report: Report, issue: ListedIssue, place: PrintPlace, page: ReadPage) -> None:
    _check_grids(report, issue, place, page)
    check_page(report, place, page, issue.presses[issue.files[place.file]])


def _check_grids(report: Report, issue: ListedIssue, place: PrintPlace, page: ReadPage) -> None:
    holds = issue.files[place.file]
    puzzles = issue.puzzles if holds in ("combined", "puzzle") else ()
    answers = {"puzzle": (), "solution": issue.puzzles}.get(holds, issue.previous)
    roles = [(listed, "puzzle") for listed in puzzles] + [(listed, "answer") for listed in answers]
    if len(page.grids) != len(roles):
        wanted = [
            say("verify.count.puzzles", count=len(puzzles)),
            say("verify.count.solutions", count=len(answers)),
        ]
        cause = say("verify.daily.grids", count=len(page.grids), wanted=wanted)
        report.fault(issue.puzzles[0].at(place.file, place.page), cause)
        return
    grids = [
        PrintedGrid(listed, role, issue.look, listed.at(place.file, place.page), page, box)
        for (listed, role), box in zip(roles, page.grids, strict=True)
    ]
    for grid in grids:
        report.add(grid.place, grid_faults(grid))
        if grid.role == "puzzle" or len(answers) > 1:
            report.add(grid.place, number_faults(grid))
        if grid.role == "puzzle":
            report.add(grid.place, _star_faults(grid) if issue.look.stars else level_faults(grid))
    if puzzles:
        report.add(grids[0].place, (*_caption_faults(grids[:1], page.height), *_code_faults(issue, page)))
    if answers:
        masthead = max((grid.box.top for grid in grids[: len(puzzles)]), default=page.height)
        report.add(grids[len(puzzles)].place, _caption_faults(grids[len(puzzles) :], masthead))


def _caption_faults(grids: Sequence[PrintedGrid], top: float) -> Iterator[Message]:
    """Between the first of the grids and `top` stand their date and, for answers, their puzzle's number."""
    first, words, day = grids[0], grids[0].words, grids[0].listed.record.date
    texts = [text for text in first.page.phrases if first.box.top < text.y < top]
    caption = words.plural("daily.solution", len(grids), number=first.listed.number)
    if first.role == "answer" and not says(texts, caption):
        yield say("verify.daily.caption", caption=caption)
    if day:
        weekday, month = words.date(day, "EEEE"), words.date(day, "MMMM")
        if not says(texts, words("daily.date", weekday=weekday, month=month, day=day.day, year=day.year)):
            yield say("verify.daily.date" if first.role == "puzzle" else "verify.daily.answer_date", date=day)


def _star_faults(grid: PrintedGrid) -> Iterator[Message]:
    """Only solid stars count, no higher than the label's title."""
    for title in grid.label[:1]:
        area, level = grid.over._replace(top=title.y + title.size), grid.listed.puzzle.level
        paths = (path for path in grid.page.paths if is_dark(path.fill) and area.holds(path.box.centre))
        if (stars := sum(shape_name(path) == "star" for path in paths)) != level.rank + 1:
            yield say("verify.daily.stars", count=stars, level=level, wanted=level.rank + 1)


def _code_faults(issue: ListedIssue, page: ReadPage) -> Iterator[Message]:
    codes = qr_codes(page)
    if len(codes) > (len(issue.puzzles) if issue.url else 0):
        yield say("verify.label.unknown_code")
    for index, listed in enumerate(issue.puzzles if issue.url else ()):
        url = f"{issue.url}#{listed.puzzle.id}"
        if index >= len(codes) or not opens(codes[index], url):
            yield say("verify.daily.code", number=listed.number, url=url)
