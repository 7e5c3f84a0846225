"""A class set: the pages are laid out, or refused, with stand-ins, and only then are puzzles made.

A build writes one set. The records and files of the folder's other sets stay as they are.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bookgen.config.handout import HandoutConfig
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.pages.layout.page import Document, Page
from bookgen.products.handout.key import AnswerKey, worksheet_pages
from bookgen.products.handout.making import TOLERANCE, Made, make_missing
from bookgen.products.handout.paper import MARGIN, Paper
from bookgen.products.handout.register import call_register
from bookgen.products.handout.sheet_puzzles import SheetPuzzle, sheet_puzzles
from bookgen.products.handout.sheets import Sheets
from bookgen.products.handout.stock import Stock, take_stock
from bookgen.products.job import Job, Outcome, spots
from bookgen.store.class_sets import ClassSet, read_sets, set_to_json


def build(job: Job[HandoutConfig]) -> Outcome:
    sets = read_sets(job.earlier, job.folder)
    register = call_register(job, sets)
    group = register.group
    by_sheet, warnings = sheet_puzzles(register, job.config.roster)
    places = [place for sheet in by_sheet for place in sheet]
    stock = take_stock(job, group, places)
    job.check_locked(stock.tally)

    paper = Paper(job.config, group, puzzles := {})  # type: ignore
    sheets, key = Sheets(paper, by_sheet), AnswerKey(paper, by_sheet)
    worksheet = {} if group.lesson is None else {"worksheet": worksheet_pages(paper)}
    notes = [*_notes(job, paper, sheets, stock, places), *register.notes, *warnings]
    if job.options.dry_run:
        return Outcome(stock.tally, sheets.page_count, notes)

    made = make_missing(job, group, stock)
    puzzles.update({place: record.puzzle for place, record in made.records.items()})
    documents = {"handouts": sheets.pages(), "key": key.pages(), **worksheet}
    records = list(_records(group, places, made, documents, key))
    files = dict(_files(job, group, documents, records))
    entry = set_to_json(replace(group, efforts=made.efforts), sheets.where)
    entry |= _as_printed(paper, documents, key) | {"files": {role: group.file(role) for role in files}}
    entry["reused"] = sorted({*entry.get("reused", ()), *made.reused} & {r.puzzle.id for r in records})
    entries = {each.label: each.stored for each in sets} | {group.label: entry}
    order = {label: index for index, label in enumerate(entries)}
    others = [record for record in job.earlier.puzzles if record.set != group.label]
    return Outcome(
        stock.tally,
        sheets.page_count,
        [*notes, *made.notes],
        sorted([*others, *records], key=lambda record: order[record.set or ""]),
        stock.retired,
        {"sets": list(entries.values())},
        {group.file(role): data for role, data in files.items()},
        [str(name) for each in sets if each.label != group.label for name in each.stored["files"].values()],
    )


def _notes(
    job: Job[HandoutConfig], paper: Paper, sheets: Sheets, stock: Stock, places: Sequence[SheetPuzzle]
) -> Iterator[str]:
    group = paper.group
    longest = max(leaf.pages for leaf in sheets.leaves)
    each = f", up to {longest} to a sheet" * (longest > 1)
    yield f"Sheets: {len(group.printed)}. Pages: {sheets.page_count}{each}."
    changed = dict.fromkeys(group.code(place.sheet) for place in places if place.key not in stock.kept)
    if job.options.redo:
        which = "every sheet" if len(changed) == len(group.printed) else ", ".join(changed)
        yield f"Print again: the key, and {which}."
    if paper.url:
        yield f"The QR codes open {paper.url}. Put {group.file('web')} there."
    if job.config.pencil_marks and not any(paper.grid(p, "puzzle").model.figure.candidates for p in places):
        yield "warning: pencil_marks has no effect on these puzzles."


def _records(
    group: ClassSet,
    places: Sequence[SheetPuzzle],
    made: Made,
    pages: Mapping[str, list[Page]],
    key: AnswerKey,
) -> Iterator[Record]:
    puzzles, answers = (dict(spots(group.file(role), pages[role])) for role in ("handouts", "key"))
    for place in places:
        yield replace(
            made.records[place.key],
            number=place.number,
            placements=(puzzles[place.tag], answers[key.shown[place.tag]]),
            symbols=place.symbols,
            set=group.label,
            sheet=group.code(place.sheet),
            pupil=place.sheet.pupil,
            retired=None,
        )


def _as_printed(paper: Paper, documents: Mapping[str, list[Page]], key: AnswerKey) -> dict[str, Any]:
    config = paper.config
    return {
        "pages": {role: len(pages) for role, pages in documents.items()},
        "lesson_page": key.lesson_page,
        "page": [round(side, 3) for side in config.page],
        "margin": MARGIN,
        "least_type": paper.style.least_type,
        "least_line": paper.style.least_line,
        "tolerance": TOLERANCE,
        "url": paper.url,
        **{
            n: getattr(config, n)
            for n in ("half_sheets", "large_print", "language", "labels", "pencil_marks")
        },
    }


def _files(
    job: Job[HandoutConfig], group: ClassSet, documents: Mapping[str, list[Page]], records: Sequence[Record]
) -> Iterator[tuple[str, bytes]]:
    """Each file's contents, by its role."""
    from bookgen.pages.render.pdf import render_pdf

    config = job.config
    blank = Document((), config.typeface, title=group.title, language=config.language, year=job.year)
    rendered = {role: render_pdf(replace(blank, pages=tuple(pages))) for role, pages in documents.items()}
    yield from rendered.items()
    if config.preview:
        from bookgen.pages.render.preview import contact_sheet

        yield "preview", contact_sheet(rendered["handouts"])
    if config.web:
        from bookgen.play.page import build_page

        # The page may be published: it gets each puzzle once, and nothing that says whose it is.
        unnamed = {
            r.number: Record(r.puzzle, Origin(Request()), r.number, symbols=r.symbols) for r in records
        }
        yield (
            "web",
            build_page([unnamed[n] for n in sorted(unnamed)], group.title, config.words, levels=False),
        )
