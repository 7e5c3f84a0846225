"""Dailies: all that can be refused is checked with stand-ins, and only then are puzzles made."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from bookgen.config.daily import BLOCKS, DailyConfig, run_fault
from bookgen.config.dates import Span, parse_span
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.record import Record, Spot
from bookgen.pages.layout.page import Document, Page, Role
from bookgen.products.daily import grids, proof
from bookgen.products.daily.block import BlockSetter
from bookgen.products.daily.changes import Changes, look_of
from bookgen.products.daily.files import INDEX, PREVIEW, PROOF, File, check_names, render_files
from bookgen.products.daily.index import index_bytes
from bookgen.products.daily.issues import Issue, Issues, issues_of
from bookgen.products.daily.making import make_missing
from bookgen.products.daily.stock import Stock, take_stock, withdrawn_dates
from bookgen.products.daily.wording import Wording
from bookgen.products.job import Job, Outcome, spots
from bookgen.store.daily_ledger import IssueFiles, Ledger, ledger_settings, read_ledger


def build(job: Job[DailyConfig]) -> Outcome:
    config, run = job.config, _run(job)
    stock = take_stock(job, run)
    job.check_locked(stock.tally)
    changes = Changes(
        config,
        run,
        issues_of(job.earlier.puzzles),
        issues_of(stock.records),
        read_ledger(job.earlier, job.folder),
    )
    setter = BlockSetter(config, Wording(config), grids.Grids(config))
    _rehearse(setter, changes, stock)
    notes = [*changes.notes(), *stock.notes]
    if unseen := [
        r.date for r in stock.records if r.number in stock.missing and r.date and not run.holds(r.date)
    ]:
        notes.append(f"The proof shows {run} only. To see {unseen[0]}, build with --dates {unseen[0]:%Y-%m}.")
    if job.options.dry_run:
        return Outcome(stock.tally, notes=notes)

    records, warnings = make_missing(job, stock)
    changes = replace(changes, after=issues_of(records))
    files: dict[str, bytes] = {}
    placed: list[tuple[str, Spot]] = []
    ledger, look = dict(changes.untouched), look_of(config)
    for day, own in changes.files.items():
        issue = changes.after[day]
        blocks = _blocks(setter, issue, own)
        files.update(render_files(setter.wording, issue, own, blocks))
        placed += (spot for f in own if f.name.endswith(".pdf") for spot in spots(f.name, [blocks[f.holds]]))
        heights = {name: page.height for name, page in blocks.items()}
        previous = str(issue.previous_date) if issue.previous else None
        ledger[day] = IssueFiles(previous, look, {file.name: file.holds for file in own}, heights)
    pages = proof.Proof(config, setter.wording, run, changes.after).pages()
    files.update(_editors_files(setter.wording, run, pages, changes.after, ledger))
    untouched = _untouched(job, changes)
    return Outcome(
        stock.tally,
        notes=[*notes, *warnings],
        puzzles=_placed(records, untouched - files.keys(), [*placed, *spots(PROOF, pages)]),
        retired=stock.retired,
        settings=_settings(setter, run, stock) | ledger_settings(ledger),
        files=files,
        untouched=sorted(untouched),
    )


def _run(job: Job[DailyConfig]) -> Span:
    config, dates = job.config, job.options.dates
    if dates is None:
        if config.start is None or config.end is None:
            raise SettingError(
                "start", 'the run has no dates. Add "start" and "end", or give --dates 2027-08.'
            )
        return Span(config.start, config.end)
    try:
        run = parse_span(str(dates))
    except ValueError as error:
        raise BookgenError(f"--dates: {error}") from None
    if fault := run_fault(run):
        raise BookgenError(f"--dates: {fault}")
    return run


def _rehearse(setter: BlockSetter, changes: Changes, stock: Stock) -> None:
    """Refuses an empty run, a clash of names, too small a width and a character that the font lacks."""
    run = changes.run
    if not any(map(run.holds, (*changes.after, *withdrawn_dates(stock)))):
        raise BookgenError(f"there is no issue in {run}. Check the dates against week: and skip:.")
    names: dict[date, Iterable[str]] = {day: entry.files for day, entry in changes.untouched.items()}
    check_names(names | {day: [file.name for file in files] for day, files in changes.files.items()})
    issues = [changes.after[day] for day in changes.files]
    setter.grids.check_width(
        grid for issue in issues for grid in _grids(issue) if grid[0].number not in stock.missing
    )
    unlike = {tuple((r.origin.request, r.symbols, role) for r, role in _grids(each)): each for each in issues}
    for issue in unlike.values():
        _blocks(setter, issue, changes.files[issue.date])


def _grids(issue: Issue) -> Iterator[tuple[Record, Role]]:
    yield from ((record, "puzzle") for record in issue.records)
    yield from ((record, "answer") for record in (*issue.records, *issue.previous))


def _blocks(setter: BlockSetter, issue: Issue, files: Sequence[File]) -> dict[str, Page]:
    names = dict.fromkeys(file.holds for file in files)
    return {name: setter.block(issue, name) for name in names if name in BLOCKS}


def _editors_files(
    wording: Wording, run: Span, pages: tuple[Page, ...], issues: Issues, ledger: Ledger
) -> Iterator[tuple[str, bytes]]:
    from bookgen.pages.render.pdf import render_pdf

    config = wording.config
    title = f"{config.title or wording.words('daily.title')} · {run}"
    pdf = render_pdf(Document(pages, config.typeface, "screen", title, language=config.language))
    yield PROOF, pdf
    yield INDEX, index_bytes(wording, issues, ledger)
    if config.preview:
        from bookgen.pages.render.preview import contact_sheet

        yield PREVIEW, contact_sheet(pdf)


def _untouched(job: Job[DailyConfig], changes: Changes) -> set[str]:
    """Only the files of a date that was set again or withdrawn can be stale."""
    touched = (entry for day, entry in changes.ledger.items() if day not in changes.untouched)
    return {*job.earlier.files} - {PREVIEW, *(name for entry in touched for name in entry.files)}


def _placed(records: Sequence[Record], untouched: set[str], new: Iterable[tuple[str, Spot]]) -> list[Record]:
    found: Mapping[str, list[Spot]] = defaultdict(list)
    for number, spot in new:
        found[number].append(spot)

    def placements(record: Record) -> tuple[Spot, ...]:
        every = [*(spot for spot in record.placements if spot.file in untouched), *found[str(record.number)]]
        return tuple(sorted(every, key=lambda spot: (spot.file == PROOF, spot.role != "puzzle", spot.file)))

    return [replace(record, placements=placements(record)) for record in records]


def _settings(setter: BlockSetter, run: Span, stock: Stock) -> dict[str, Any]:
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
