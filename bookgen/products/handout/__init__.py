"""A class set, stage by stage.

This builds one set, and `term.py` several. The records and files of the folder's other sets stay as they are.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from bookgen.config.handout import HandoutConfig
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.progress import Progress
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.pages.layout.page import Document
from bookgen.products.handout.codes import BySheet, recoded, to_print_again
from bookgen.products.handout.key import AnswerKey
from bookgen.products.handout.making import TOLERANCE, Made, make_missing
from bookgen.products.handout.paper import MARGIN, Paper
from bookgen.products.handout.register import Register, last_series
from bookgen.products.handout.sheet_puzzles import SheetPuzzle, sheet_puzzles
from bookgen.products.handout.sheets import Sheets
from bookgen.products.handout.stock import SetStock, take_stock
from bookgen.products.handout.worksheets import lesson_files
from bookgen.products.job import Job
from bookgen.products.printed import printed_in
from bookgen.products.stages import Layout, Outcome, Plan, drawn, spots
from bookgen.store.class_sets import ClassSet, set_to_json


def plan_set(job: Job[HandoutConfig], sets: Sequence[ClassSet], register: Register) -> "HandoutPlan":
    group = register.group
    by_sheet: BySheet
    by_sheet, warnings = sheet_puzzles(register, job.config.roster)
    stock = take_stock(job, group, [place for sheet in by_sheet for place in sheet])
    made = Made(stock.kept, {} if group.same_for_all else dict(group.efforts), [], [])
    group, by_sheet = recoded(group, by_sheet, stock.kept)
    notes = (*register.notes, *warnings)
    return HandoutPlan(job, stock.tally, not stock.orders, sets, group, by_sheet, stock, made, notes)


@dataclass(frozen=True)
class HandoutPlan(Plan[HandoutConfig]):
    #: The folder's sets as they were, and the one that is being built.
    sets: Sequence[ClassSet]
    group: ClassSet
    by_sheet: BySheet
    stock: SetStock
    made: Made
    notes: tuple[Diagnostic, ...]

    @property
    def places(self) -> list[SheetPuzzle]:
        return [place for sheet in self.by_sheet for place in sheet]

    def make(self, progress: Progress) -> Self:
        made = make_missing(self.job, self.group, self.by_sheet, self.stock, progress)
        group, by_sheet = recoded(self.group, self.by_sheet, made.records)
        return replace(self, is_made=True, group=group, by_sheet=by_sheet, made=made)

    def lay_out(self, progress: Progress) -> "HandoutLayout":
        config, group = self.job.config, self.group
        paper = Paper(config, group, {key: record.puzzle for key, record in self.made.records.items()})
        sheets = Sheets(paper, self.by_sheet)
        progress("lay out", 1, 2)
        key = AnswerKey(paper, self.by_sheet)
        lessons, of_lessons = lesson_files(paper, self.by_sheet)
        pages = {"handouts": sheets.pages(), "key": key.pages(), **lessons}
        blank = Document((), config.typeface, title=group.title, language=config.language, year=self.job.year)
        documents = {group.file(role): replace(blank, pages=each) for role, each in pages.items()}
        notes = [*_notes(self, paper, sheets), *of_lessons, *self.notes, *self.made.notes]
        return HandoutLayout(self, documents, sheets.page_count, notes, tuple(pages), sheets, key)


@dataclass(frozen=True)
class HandoutLayout(Layout):
    plan: HandoutPlan
    #: What each of the documents is to the set.
    roles: tuple[str, ...]
    sheets: Sheets
    key: AnswerKey

    def render(self, progress: Progress) -> Outcome:
        job, group, made = self.plan.job, self.plan.group, self.plan.made
        documents = drawn({role: self.documents[group.file(role)] for role in self.roles}, progress)
        records = list(_records(self.plan, documents, self.key))
        files = dict(_files(job.config, group, documents, records, progress))
        entry = set_to_json(replace(group, efforts=made.efforts), self.sheets.where)
        entry |= _as_printed(self.sheets.paper, documents, self.key)
        entry["files"] = {role: group.file(role) for role in files}
        entry["reused"] = sorted({*entry.get("reused", ()), *made.reused} & {r.puzzle.id for r in records})
        entries = {each.label: each.stored for each in self.plan.sets} | {group.label: entry}
        order = {label: index for index, label in enumerate(entries)}
        others = [record for record in job.earlier.puzzles if record.set != group.label]
        return Outcome(
            sorted([*others, *records], key=lambda record: order[record.set or ""]),
            self.plan.stock.retired,
            {"sets": list(entries.values()), "series": max(group.series, last_series(job, self.plan.sets))},
            {group.file(role): data for role, data in files.items()},
            [
                str(name)
                for s in self.plan.sets
                if s.label != group.label
                for name in s.stored["files"].values()
            ],
            group.label,
            printed_in({group.file(role): document for role, document in documents.items()}),
        )


def _notes(plan: HandoutPlan, paper: Paper, sheets: Sheets) -> Iterator[Diagnostic]:
    group = plan.group
    longest = max(leaf.pages for leaf in sheets.leaves)
    each = say("handout.longest", pages=longest) if longest > 1 else None
    yield note("handout.sheets", sheets=len(group.printed), pages=sheets.page_count, each=each)
    if longest > 1 and paper.config.cut_outs:
        yield note("cell_pictures.one_sided")
    yield from to_print_again(next((each for each in plan.sets if each.label == group.label), None), group)
    if paper.url:
        yield note("handout.qr", url=paper.url, file=group.file("web"))
    figures = (paper.grid(place, "puzzle").model.figure for place in plan.places)
    if paper.config.pencil_marks and not any(figure.candidates for figure in figures):
        yield warning("handout.pencil_marks_unused", about="pencil_marks")


def _records(plan: HandoutPlan, documents: Mapping[str, Document], key: AnswerKey) -> Iterator[Record]:
    group, made = plan.group, plan.made
    puzzles, answers = (dict(spots(group.file(role), documents[role].pages)) for role in ("handouts", "key"))
    for place in plan.places:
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


def _as_printed(paper: Paper, documents: Mapping[str, Document], key: AnswerKey) -> dict[str, Any]:
    config = paper.config
    return {
        "pages": {role: len(each.pages) for role, each in documents.items()},
        **key.as_printed,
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
    config: HandoutConfig,
    group: ClassSet,
    documents: Mapping[str, Document],
    records: Sequence[Record],
    progress: Progress,
) -> Iterator[tuple[str, bytes]]:
    """Each file's contents, by its role."""
    from bookgen.pages.render.pdf import render_pdf

    rendered = {role: render_pdf(document, progress) for role, document in documents.items()}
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
            build_page(
                [unnamed[n] for n in sorted(unnamed)], group.title, config.words, config.theme, levels=False
            ),
        )
