"""Finds what cannot be printed before any puzzle is made: a clash of names, too small a block, a character
that the font lacks. One block of each shape is set."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from bookgen.config.daily import Wanted
from bookgen.figures import stand_in
from bookgen.model.diagnostics import Diagnostic, warning
from bookgen.model.errors import SettingError
from bookgen.model.progress import Progress, steps
from bookgen.model.record import Origin, Record
from bookgen.model.units import MM
from bookgen.pages.layout.page import Role
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.files import check_names, files_of, is_block
from bookgen.products.daily.issues import Issue, some_dates
from bookgen.products.daily.laid_paper import LaidPaper
from bookgen.products.daily.notes import of_paper

#: The type area of a broadsheet, the largest page in use.
_PAGE_HEIGHT = 540 * MM


def rehearse(paper: LaidPaper, progress: Progress) -> list[Diagnostic]:
    changes = paper.changes
    names: dict[date, Iterable[str]] = {day: entry.files for day, entry in changes.untouched.items()}
    check_names(names | {day: [file.name for file in files] for day, files in changes.files.items()})
    _check_widths(paper)
    alike: dict[object, list[tuple[date, str]]] = defaultdict(list)
    for day in steps(changes.files, "lay out", progress):
        issue, own = changes.after[day], day if day in changes.neighbours else None
        for holds in paper.blocks(day).values():
            symbols = tuple(record.symbols for record in (*issue.records, *issue.solved))
            shape = paper.setter(day).shape_of(issue, holds)
            alike[changes.looks[day].stored, holds, shape, symbols, own].append((day, holds))
    tall, errors = list[tuple[date, float]](), list[tuple[date, str]]()
    for blocks in steps(alike.values(), "lay out", progress):
        day, holds = blocks[0]
        if (page := paper.setter(day).block(changes.after[day], holds)) is None:
            errors.append((day, holds))
        elif page.height > _PAGE_HEIGHT and not changes.looks[day].config.height:
            tall += ((day, page.height) for day, _ in blocks)
    if errors:
        raise _worst(paper, errors)
    said = [*_ahead(paper), *_resized(paper)]
    if tall:
        days, height = sorted({day for day, _ in tall}), max(height for _, height in tall) / MM
        setting, most = changes.paper.setting_on(days[0], "width"), _PAGE_HEIGHT / MM
        said.append(warning("newsroom.tall", about=setting, days=some_dates(days), height=height, most=most))
    return [of_paper(changes.paper, each) for each in said]


def _worst(paper: LaidPaper, blocks: list[tuple[date, str]]) -> SettingError:
    """Of those in the first slot that is too small, the one that needs most: what suits it suits them all."""
    after, setter = paper.changes.after, paper.setter(blocks[0][0])
    same = [(after[day], holds) for day, holds in blocks if paper.setter(day) is setter]
    issue, holds = max(same, key=lambda block: setter.least_height(*block) or float("inf"))
    return paper.refusal(issue, holds, setter)


def _check_widths(paper: LaidPaper) -> None:
    changes, main = paper.changes, paper.changes.paper.main
    grids: dict[tuple[object, str], list[tuple[Record, Role]]] = defaultdict(list)
    wanted: dict[tuple[object, str], set[Wanted]] = defaultdict(set)
    looks = {}
    # A week far ahead stands for every weekday, and the config's own dates for themselves.
    week = (date.fromisocalendar(3000, 2, weekday) for weekday in range(1, 8))
    for day in (*week, *(day for day in main.date_plans if day not in changes.locked)):
        if main.wanted(day) and changes.paper.appears(day):
            look = changes.paper.look_on(day)
            looks[key := (look.stored, changes.paper.setting_on(day, "width"))] = look
            wanted[key].update(main.wanted(day))
    for day, look in changes.looks.items():
        looks[key := (look.stored, changes.paper.setting_on(day, "width"))] = look
        issue = changes.after[day]
        grids[key] += ((record, "puzzle") for record in issue.records)
        grids[key] += ((record, "answer") for record in (*issue.records, *issue.solved))
    for key, look in looks.items():
        asked = sorted(wanted[key], key=repr)
        paper.setters.of(look).grids.check_width(look.config.width, key[1], asked, grids[key])


def _ahead(paper: LaidPaper) -> Iterator[Diagnostic]:
    """An issue that is not built yet must have room for the solutions that these dates promise it."""
    changes = paper.changes
    for day, carried in changes.carried.items():
        if day and day not in changes.after and (look := changes.paper.look_on(day)).config.height:
            issue, setter = _planned(changes, carried), paper.setters.of(look)
            for holds in {file.holds for file in files_of(look.config, issue) if is_block(file.holds)}:
                if not setter.fits(issue, holds):
                    error = paper.refusal(issue, holds, setter)
                    yield warning("newsroom.no_room_ahead", about=error.setting, cause=error.message)
                    break


def _planned(changes: Changes, carried: Issue) -> Issue:
    day, number = carried.date, max(record.number for own in changes.records.values() for record in own)
    records = tuple(
        Record(stand_in(each.request), Origin(each.request), number + place, symbols=each.symbols, date=day)
        for place, each in enumerate(changes.paper.main.wanted(day), 1)
    )
    return replace(carried, records=records, terms=replace(changes.paper.terms_on(day), due=day))


def _resized(paper: LaidPaper) -> Iterator[Diagnostic]:
    """Without `height`, a neighbour grows where its new solutions do not fit the size that it had."""
    changes = paper.changes
    for day in sorted(changes.neighbours):
        for holds in paper.blocks(day).values():
            former, height = changes.ledger[day].heights.get(holds), paper.block(day, holds).height
            if former and abs(height - former) > 0.01:
                yield warning("newsroom.resized", day=day, former=former / MM, height=height / MM)
                break
