"""Dailies, stage by stage."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from bookgen.config.daily import DailyConfig, run_fault
from bookgen.config.dates import Span, parse_span
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.progress import Progress
from bookgen.model.record import Record, Spot
from bookgen.products.daily import grids, proof
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.contest import check_contests, check_symbols_allow
from bookgen.products.daily.files import PROOF
from bookgen.products.daily.issues import by_date, date_of, some_dates
from bookgen.products.daily.laid_paper import LaidPaper, Setters
from bookgen.products.daily.making import make_missing
from bookgen.products.daily.notes import notes_of
from bookgen.products.daily.papers import papers_of
from bookgen.products.daily.rehearsal import rehearse
from bookgen.products.daily.rendering import render_paper
from bookgen.products.daily.sent import check_issues_stand, check_puzzles_stand, locked_dates
from bookgen.products.daily.stock import DailyStock, take_stock, withdrawn_dates
from bookgen.products.job import Job
from bookgen.products.stages import Layout, Outcome, Plan
from bookgen.store.daily_ledger import MAIN, read_ledgers


def plan_daily(job: Job[DailyConfig]) -> "DailyPlan":
    run = _run(job)
    stock = take_stock(job, run)
    stored, records = by_date(job.stored.puzzles), by_date(stock.records)
    check_puzzles_stand(job, run, stored, records)
    ledgers, locked = read_ledgers(job.earlier, job.folder), locked_dates(job)
    papers = tuple(
        Changes(paper, run, stored, records, ledgers.get(paper.name, {}), locked)
        for paper in papers_of(job.config, ledgers)
    )
    for changes in papers:
        check_issues_stand(changes)
    notes = [*(each for changes in papers for each in notes_of(changes)), *stock.notes]
    new = sorted({date_of(record) for record in stock.records if record.number in stock.missing})
    if unseen := [day for day in new if not run.holds(day)]:
        notes.append(note("daily.outside_proof", run=run, day=str(unseen[0]), month=f"{unseen[0]:%Y-%m}"))
    if published := [day for day in new if day in stored and day <= date.today()]:
        notes.append(warning("daily.published", days=some_dates(published)))
    if job.config.sent and (early := [day for day in new if day <= job.config.sent]):
        notes.append(note("newsroom.made_though_sent", days=some_dates(early)))
    return DailyPlan(job, stock.tally, not stock.missing, stock, papers, tuple(notes), Setters())


@dataclass(frozen=True)
class DailyPlan(Plan[DailyConfig]):
    stock: DailyStock
    #: The main paper first.
    papers: tuple[Changes, ...]
    notes: tuple[Diagnostic, ...]
    setters: Setters

    def make(self, progress: Progress) -> Self:
        issues = (issue for changes in self.papers for issue in changes.after.values())
        records, warnings = make_missing(self.job, self.stock, issues, progress)
        stock, dated = replace(self.stock, records=tuple(records)), by_date(records)
        papers = tuple(replace(changes, records=dated) for changes in self.papers)
        return replace(self, is_made=True, stock=stock, papers=papers, notes=(*self.notes, *warnings))

    def lay_out(self, progress: Progress) -> "DailyLayout":
        main = self.papers[0]
        if not any(map(main.run.holds, (*main.after, *withdrawn_dates(self.stock)))):
            raise BookgenError(say("daily.no_issue", run=main.run))
        issues = [main.after[day] for day in main.files]
        check_symbols_allow(self.job.config, issues)
        if self.is_made:
            check_contests(self.job.config, issues, self.stock.records)
        # A sister that has left the config stays only for the sake of her sent files.
        staying = (c for c in self.papers if c.after or c.paper.name in (MAIN, *self.job.config.editions))
        papers = tuple(LaidPaper(changes, self.setters) for changes in staying)
        warnings = [each for paper in papers for each in rehearse(paper, progress)]
        documents = {name: each for paper in papers for name, each in paper.documents.items()}
        return DailyLayout(self, documents, None, (*self.notes, *warnings), papers)


@dataclass(frozen=True)
class DailyLayout(Layout):
    plan: DailyPlan
    papers: tuple[LaidPaper, ...]

    def render(self, progress: Progress) -> Outcome:
        job, stock = self.plan.job, self.plan.stock
        papers = {paper.changes.paper.name: render_paper(job, paper, progress) for paper in self.papers}
        files = {name: data for paper in papers.values() for name, data in paper.files.items()}
        printed = {name: pages for paper in papers.values() for name, pages in paper.printed.items()}
        untouched = {name for paper in papers.values() for name in paper.untouched} - files.keys()
        records = _placed(stock.records, untouched, (spot for p in papers.values() for spot in p.placed))
        sisters = {name: paper.settings for name, paper in papers.items() if name != MAIN}
        settings = _settings(job.config, self.plan.papers[0].run, stock) | papers[MAIN].settings
        return Outcome(
            records,
            stock.retired,
            settings | {"papers": sisters},
            files,
            sorted(untouched),
            printed=printed,
        )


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


def _placed(records: Sequence[Record], untouched: Set[str], new: Iterable[tuple[str, Spot]]) -> list[Record]:
    found: Mapping[str, list[Spot]] = defaultdict(list)
    for number, spot in new:
        found[number].append(spot)

    def placements(record: Record) -> tuple[Spot, ...]:
        every = [*(spot for spot in record.placements if spot.file in untouched), *found[str(record.number)]]
        return tuple(
            sorted(
                every,
                key=lambda spot: (spot.file.rpartition("/")[2] == PROOF, spot.role != "puzzle", spot.file),
            )
        )

    return [replace(record, placements=placements(record)) for record in records]


def _settings(config: DailyConfig, run: Span, stock: DailyStock) -> dict[str, Any]:
    """`daily_ledger` describes these keys."""
    style = grids.Grids(config).style
    limits = {key: getattr(style, key) for key in ("least_type", "least_line", "least_grey")}
    page = [round(side, 3) for side in config.page]
    return {
        "run": [str(day) for day in run],
        "width": round(config.width, 3),
        "formats": config.formats,
        "blocks": config.blocks,
        "first_number": stock.first_number,
        "sent": config.sent and str(config.sent),
        "skip": [[str(day) for day in span] for span in config.skip],
        "withdrawn": [str(day) for day in withdrawn_dates(stock)],
        "newsprint": limits | {"least_cell": round(grids.LEAST_CELL, 3)},
        "proof": {"page": page, "least_type": proof.LEAST_TYPE, "least_line": proof.LEAST_LINE},
    }
