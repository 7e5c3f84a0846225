"""Dailies, stage by stage."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any, Self

from bookgen.config.daily import BLOCKS, DailyConfig, run_fault
from bookgen.config.dates import Span, parse_span
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.progress import Progress, steps, unwatched
from bookgen.model.record import Record, Spot
from bookgen.pages.layout.page import Document, Pages, Role
from bookgen.products.daily import grids, proof
from bookgen.products.daily.block import BlockSetter
from bookgen.products.daily.changes import Changes, look_of
from bookgen.products.daily.files import INDEX, PREVIEW, PROOF, check_names, render_files, title_of
from bookgen.products.daily.index import index_bytes
from bookgen.products.daily.issues import Issue, date_of, issues_of, some_dates
from bookgen.products.daily.making import make_missing
from bookgen.products.daily.stock import DailyStock, take_stock, withdrawn_dates
from bookgen.products.daily.wording import Wording
from bookgen.products.job import Job
from bookgen.products.printed import printed_in
from bookgen.products.stages import Layout, Outcome, Plan, drawn, spots
from bookgen.store.daily_ledger import IssueFiles, ledger_settings, read_ledger
from bookgen.store.stamps import build_stamp


def plan_daily(job: Job[DailyConfig]) -> "DailyPlan":
    run = _run(job)
    stock = take_stock(job, run)
    before, ledger = issues_of(job.stored.puzzles), read_ledger(job.earlier, job.folder)
    changes = Changes(job.config, run, before, issues_of(stock.records), ledger)
    notes = [*changes.notes(), *stock.notes]
    if unseen := [r.date for r in stock.records if r.number in stock.missing and not run.holds(date_of(r))]:
        notes.append(note("daily.outside_proof", run=run, day=str(unseen[0]), month=f"{unseen[0]:%Y-%m}"))
    replaced = {
        day for day, issue in changes.after.items() if any(r.number in stock.missing for r in issue.records)
    }
    if published := sorted(day for day in replaced & before.keys() if day <= date.today()):
        notes.append(warning("daily.published", days=some_dates(published)))
    return DailyPlan(job, stock.tally, not stock.missing, stock, changes, tuple(notes))


@dataclass(frozen=True)
class DailyPlan(Plan[DailyConfig]):
    stock: DailyStock
    changes: Changes
    notes: tuple[Diagnostic, ...]

    def make(self, progress: Progress) -> Self:
        records, warnings = make_missing(self.job, self.stock, progress)
        stock, changes = (
            replace(self.stock, records=tuple(records)),
            replace(self.changes, after=issues_of(records)),
        )
        return replace(self, is_made=True, stock=stock, changes=changes, notes=(*self.notes, *warnings))

    def lay_out(self, progress: Progress) -> "DailyLayout":
        """Each block is a document of one page, under its PDF's name whether or not that is written."""
        config, changes = self.job.config, self.changes
        setter = BlockSetter(config, Wording(config), grids.Grids(config))
        _rehearse(setter, changes, self.stock)
        title = f"{config.title or config.words('daily.title')} · {changes.run}"
        calendar = proof.Proof(config, setter.wording, changes.run, changes.after).pages()
        documents = {PROOF: Document(calendar, config.typeface, "screen", title, language=config.language)}
        for day, files in steps(changes.files.items(), "lay out", progress):
            issue = changes.after[day]
            for file in (file for file in files if file.holds in BLOCKS):
                pages = Pages([partial(setter.block, issue, file.holds)])
                documents[file.pdf] = Document(
                    pages, config.typeface, "x1a", title_of(setter.wording, issue), year=day.year
                )
        return DailyLayout(self, documents, None, self.notes, setter)


@dataclass(frozen=True)
class DailyLayout(Layout):
    plan: DailyPlan
    setter: BlockSetter

    def render(self, progress: Progress) -> Outcome:
        from bookgen.pages.render.pdf import render_pdf

        job, stock, changes, wording = self.plan.job, self.plan.stock, self.plan.changes, self.setter.wording
        files: dict[str, bytes] = {}
        placed: list[tuple[str, Spot]] = []
        printed: dict[str, list[dict[str, Any]]] = {}
        ledger, look = dict(changes.untouched), look_of(job.config)
        for day, own in steps(changes.files.items(), "render", progress):
            issue = changes.after[day]
            blocks = drawn({f.holds: self.documents[f.pdf] for f in own if f.holds in BLOCKS}, unwatched)
            files.update(render_files(wording, issue, own, blocks))
            placed += (spot for f in own if f.name == f.pdf for spot in spots(f.name, blocks[f.holds].pages))
            printed |= printed_in({f.pdf: blocks[f.holds] for f in own if f.holds in BLOCKS})
            heights = {name: block.pages[0].height for name, block in blocks.items()}
            previous = str(issue.previous_date) if issue.previous else None
            ledger[day] = IssueFiles(previous, look, {file.name: file.holds for file in own}, heights)
        [calendar] = drawn({PROOF: self.documents[PROOF]}, progress).values()
        files |= {PROOF: render_pdf(calendar, progress), INDEX: index_bytes(wording, changes.after, ledger)}
        if job.config.preview:
            from bookgen.pages.render.preview import contact_sheet

            files[PREVIEW] = contact_sheet(files[PROOF])
        untouched = _untouched(job, changes)
        records = _placed(stock.records, untouched - files.keys(), [*placed, *spots(PROOF, calendar.pages)])
        settings = _settings(self.setter, changes.run, stock) | ledger_settings(ledger)
        settings["stamps"] = _stamps(job, changes)
        printed |= printed_in({PROOF: calendar})
        return Outcome(records, stock.retired, settings, files, sorted(untouched), printed=printed)


def _run(job: Job[DailyConfig]) -> Span:
    config, dates, last = job.config, job.options.dates, job.earlier.settings.get("run")
    if dates is None and job.options.undo and isinstance(last, tuple):
        dates = "..".join(map(str, last))  # so that taking back makes nothing new
    if dates is None:
        if config.start is None or config.end is None:
            raise SettingError("start", say("daily.no_dates"))
        return Span(config.start, config.end)
    try:
        run = parse_span(str(dates))
    except ValueError as error:
        raise BookgenError(error.args[0], at="--dates") from None
    if fault := run_fault(run):
        raise BookgenError(fault, at="--dates")
    return run


def _rehearse(setter: BlockSetter, changes: Changes, stock: DailyStock) -> None:
    """Refuses an empty run, a clash of names, too small a width and a character that the font lacks."""
    run = changes.run
    if not any(map(run.holds, (*changes.after, *withdrawn_dates(stock)))):
        raise BookgenError(say("daily.no_issue", run=run))
    names: dict[date, Iterable[str]] = {day: entry.files for day, entry in changes.untouched.items()}
    check_names(names | {day: [file.name for file in files] for day, files in changes.files.items()})
    issues = [changes.after[day] for day in changes.files]
    setter.grids.check_width(
        grid for issue in issues for grid in _grids(issue) if grid[0].number not in stock.missing
    )
    unlike = {tuple((r.origin.request, r.symbols, role) for r, role in _grids(each)): each for each in issues}
    for issue in unlike.values():
        for name in dict.fromkeys(file.holds for file in changes.files[issue.date] if file.holds in BLOCKS):
            setter.block(issue, name)


def _grids(issue: Issue) -> Iterator[tuple[Record, Role]]:
    yield from ((record, "puzzle") for record in issue.records)
    yield from ((record, "answer") for record in (*issue.records, *issue.previous))


def _untouched(job: Job[DailyConfig], changes: Changes) -> set[str]:
    """Only the files of a date that was set again or withdrawn can be stale."""
    touched = (entry for day, entry in changes.ledger.items() if day not in changes.untouched)
    return {*job.earlier.files} - {PREVIEW, *(name for entry in touched for name in entry.files)}


def _stamps(job: Job[DailyConfig], changes: Changes) -> dict[str, str]:
    stored = job.earlier.settings.get("stamps")
    days = map(str, changes.untouched)
    kept = {day: stored[day] for day in days if day in stored} if isinstance(stored, Mapping) else {}
    return dict(sorted((kept | dict.fromkeys(map(str, changes.files), build_stamp(job.loaded.text))).items()))


def _placed(records: Sequence[Record], untouched: set[str], new: Iterable[tuple[str, Spot]]) -> list[Record]:
    found: Mapping[str, list[Spot]] = defaultdict(list)
    for number, spot in new:
        found[number].append(spot)

    def placements(record: Record) -> tuple[Spot, ...]:
        every = [*(spot for spot in record.placements if spot.file in untouched), *found[str(record.number)]]
        return tuple(sorted(every, key=lambda spot: (spot.file == PROOF, spot.role != "puzzle", spot.file)))

    return [replace(record, placements=placements(record)) for record in records]


def _settings(setter: BlockSetter, run: Span, stock: DailyStock) -> dict[str, Any]:
    """`ledger` describes these keys."""
    config, style = setter.config, setter.grids.style
    limits = {key: getattr(style, key) for key in ("least_type", "least_line", "least_grey")}
    page = [round(side, 3) for side in config.page]
    return {
        "run": [str(day) for day in run],
        "width": round(config.width, 3),
        "formats": config.formats,
        "blocks": config.blocks,
        "first_number": stock.first_number,
        "skip": [[str(day) for day in span] for span in config.skip],
        "withdrawn": [str(day) for day in withdrawn_dates(stock)],
        "newsprint": limits | {"least_cell": round(grids.LEAST_CELL, 3)},
        "proof": {"page": page, "least_type": proof.LEAST_TYPE, "least_line": proof.LEAST_LINE},
    }
