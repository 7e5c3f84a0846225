"""One date's block, in any format that can be read as a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bookgen.model.diagnostics import Message, say
from bookgen.model.marks import of_form
from bookgen.model.solutions import SAME_ISSUE, Terms
from bookgen.verify.codes import opens, qr_codes
from bookgen.verify.daily.contest import contest_faults, without_discs
from bookgen.verify.daily.issues import ListedIssue, full_date
from bookgen.verify.geometry import Rect
from bookgen.verify.grids import grid_faults
from bookgen.verify.labels import level_faults, number_faults
from bookgen.verify.listed import ListedPuzzle, ListedSettings
from bookgen.verify.page import ReadPage, ReadText, is_dark
from bookgen.verify.press import check_page
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.report import PrintPlace, Report
from bookgen.verify.symbols import shape_name
from bookgen.verify.wording import says


def check_block(report: Report, issue: ListedIssue, place: PrintPlace, page: ReadPage) -> None:
    holds = issue.files[place.file]
    if holds == "solution" and issue.prize_puzzle:
        report.fault(issue.prize_puzzle.at(place.file, place.page), say("newsroom.verify.secret"))
    _check_grids(report, issue, place, page)
    check_page(report, place, page, issue.presses[holds])


def _check_grids(report: Report, issue: ListedIssue, place: PrintPlace, page: ReadPage) -> None:
    puzzles, answers = issue.grids_in(issue.files[place.file])
    roles = [(listed, "puzzle") for listed in puzzles] + [(listed, "answer") for listed in answers]
    if len(page.grids) != len(roles):
        wanted = [
            say("verify.count.puzzles", count=len(puzzles)),
            say("verify.count.solutions", count=len(answers)),
        ]
        cause = say("verify.daily.grids", count=len(page.grids), wanted=wanted)
        report.fault(issue.puzzles[0].at(place.file, place.page), cause)
        return
    if (prize := issue.prize_puzzle) and prize in puzzles:
        page, discs = without_discs(page, prize, page.grids[puzzles.index(prize)])
        report.add(prize.at(place.file, place.page), contest_faults(issue, page, discs))
    grids = [
        PrintedGrid(
            listed, role, _settings(issue, listed, page, box), listed.at(place.file, place.page), page, box
        )
        for (listed, role), box in zip(roles, page.grids, strict=True)
    ]
    for grid in grids:
        report.add(grid.place, grid_faults(grid))
        if grid.role == "puzzle" or len(answers) > 1:
            report.add(grid.place, number_faults(grid))
        if grid.role == "puzzle":
            report.add(grid.place, _star_faults(grid) if issue.look.stars else level_faults(grid))
    if puzzles:
        faults = (
            *_date_faults(grids[0]),
            *_code_faults(issue, puzzles, page),
            *_promise_faults(issue, puzzles, page),
        )
        report.add(grids[0].place, faults)
    if answers:
        report.add(grids[len(puzzles)].place, _caption_faults(grids[len(puzzles) :]))


def _settings(issue: ListedIssue, listed: ListedPuzzle, page: ReadPage, box: Rect) -> ListedSettings:
    """Where room is short, a solution has none of its cages."""
    is_dashed = any(path.dashed and box.encloses(path.box) for path in page.paths)
    return replace(issue.look, plain_answers=bool(of_form(listed.answer_marks, "cage")) and not is_dashed)


def _over(grid: PrintedGrid) -> list[ReadText]:
    return [text for text in grid.page.phrases if text.y > grid.box.top]


def _date_faults(grid: PrintedGrid) -> Iterator[Message]:
    if (day := grid.listed.record.date) and not says(_over(grid), full_date(grid.words, day)):
        yield say("verify.daily.date", date=day)


def _caption_faults(grids: Sequence[PrintedGrid]) -> Iterator[Message]:
    """Over the answers stands their caption. Each has its date in brief, or they share one in full."""
    first, words = grids[0], grids[0].words
    caption = words.plural("daily.solution", len(grids), number=first.listed.number)
    if not says(_over(first), caption):
        yield say("verify.daily.caption", caption=caption)
    for grid, day in ((grid, day) for grid in grids if (day := grid.listed.record.date)):
        brief = words("daily.short_date", month=words.date(day, "MMM"), day=words.day_of_month(day.day))
        own = [text for text in _over(grid) if grid.over.holds(text.box.centre)]
        if not (says(own, brief) or says(_over(first), full_date(words, day))):
            yield say("verify.daily.answer_date", date=day)


def _promise_faults(issue: ListedIssue, puzzles: Sequence[ListedPuzzle], page: ReadPage) -> Iterator[Message]:
    terms, words = issue.terms, issue.look.words
    if terms.is_dated:
        key = "daily.where.dated" if terms.due else "daily.where.later"
    else:
        key = "daily.where.here" if terms.rule == SAME_ISSUE else "daily.first"
    text = words.plural(key, len(puzzles), date=full_date(words, terms.due or issue.date))
    if (issue.look.says_where or terms != Terms()) and not says(page.phrases, text):
        yield say("newsroom.verify.promise", text=text)


def _star_faults(grid: PrintedGrid) -> Iterator[Message]:
    """Only solid stars count, no higher than the label's title."""
    for title in grid.label[:1]:
        area, level = grid.over._replace(top=title.y + title.size), grid.listed.puzzle.level
        paths = (path for path in grid.page.paths if is_dark(path.fill) and area.holds(path.box.centre))
        if (stars := sum(shape_name(path) == "star" for path in paths)) != level.rank + 1:
            yield say("verify.daily.stars", count=stars, level=level, wanted=level.rank + 1)


def _code_faults(issue: ListedIssue, puzzles: Sequence[ListedPuzzle], page: ReadPage) -> Iterator[Message]:
    codes, playable = (
        qr_codes(page),
        [each for each in puzzles if issue.url and each is not issue.prize_puzzle],
    )
    if len(codes) > len(playable):
        yield say("verify.label.unknown_code")
    for index, listed in enumerate(playable):
        url = f"{issue.url}#{listed.puzzle.id}"
        if index >= len(codes) or not opens(codes[index], url):
            yield say("verify.daily.code", number=listed.number, url=url)
