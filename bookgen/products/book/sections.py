"""A config's sections: what each asks for, or which puzzles it takes from a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import Path

from bookgen.config.book import BookConfig
from bookgen.config.sections import Section
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, CheckError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.model.symbols import check_symbols
from bookgen.products.book.squares import square_requests
from bookgen.products.book.word_lists import WordDealer
from bookgen.products.job import Job
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.making.batch import Order
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.imports import from_manifest, is_manifest, meets, read_import
from bookgen.store.manifest import FILE_NAME, Manifest, read_manifest

RecordOrOrder = Record | Order


@dataclass(frozen=True)
class PlannedSection:
    #: The setting that asked for it.
    key: str
    #: None where the puzzles come from `source`.
    request: Request | None
    count: int = 0
    source: Path | None = None
    title: str | None = None
    symbols: str | None = None
    appendix: bool = False
    puzzles: tuple[RecordOrOrder, ...] = ()
    numbers: tuple[int, ...] = ()
    #: How many puzzles at the end are new, and so to be put in order of effort.
    new: int = 0
    #: A word to hide in each puzzle, in their order.
    words: tuple[str, ...] = ()

    def symbols_of(self, index: int) -> str | None:
        """An imported puzzle keeps its own symbols unless the section names some."""
        if self.words:
            return self.words[index]
        puzzle = self.puzzles[index] if self.source else None
        return self.symbols or (puzzle.symbols if isinstance(puzzle, Record) else None)

    def settings(self, config: BookConfig) -> Section:
        """What the config says of it. The appendix's squares have no such entry."""
        return config.puzzles[int(self.key.removeprefix("puzzles."))]


def wanted_sections(job: Job[BookConfig]) -> list[PlannedSection]:
    """Imported sections come filled; the others have only their request and count."""
    sections: list[PlannedSection] = []
    for index, asked in enumerate(job.config.puzzles):
        section = PlannedSection(
            f"puzzles.{index}", None, asked.count or 0, asked.source, asked.title, asked.printed_in
        )
        if asked.source is None:
            sections.append(replace(section, request=asked.request))
            continue
        try:
            sections += _imported(section, asked, asked.source, job)
        except CheckError:
            raise
        except BookgenError as error:
            key = error.setting if isinstance(error, SettingError) else "from"
            raise SettingError(f"{section.key}.{key}", error.message) from error
    if sum(section.count for section in sections if not section.appendix) > limits.PUZZLES:
        raise SettingError("puzzles", say("book.too_many", most=limits.PUZZLES))
    dealer = WordDealer(job.config)
    body = [_with_words(section, job.config, dealer) for section in sections if not section.appendix]
    if not any(section.count for section in body):
        raise SettingError("puzzles", say("book.no_puzzles"))
    sections = body + _appendix(job, [section for section in sections if section.appendix])
    _check_no_repeats(sections, job)
    return sections


def _with_words(section: PlannedSection, config: BookConfig, dealer: WordDealer) -> PlannedSection:
    if (words := section.settings(config).words) is None or not section.count:
        return section
    if request := section.request:
        boards = [(request.kind, request.size or kind_named(request.kind).default_size)] * section.count
    else:
        boards = [
            (each.puzzle.kind, each.puzzle.size) for each in section.puzzles if isinstance(each, Record)
        ]
    return replace(section, words=dealer.deal(section.key, words, boards))


def section_titles(manifest: Manifest) -> dict[str, str]:
    """The titles that a book's config gave, by the section's index as text."""
    titles = manifest.settings.get("section_titles")
    pairs = titles.items() if isinstance(titles, FrozenMap) else ()
    return {index: title for index, title in pairs if isinstance(title, str)}


def _appendix(job: Job[BookConfig], imported: list[PlannedSection]) -> list[PlannedSection]:
    requests = square_requests(job, sum(section.count for section in imported))
    return imported + [PlannedSection("magic_squares", *each, appendix=True) for each in requests]


def _imported(
    section: PlannedSection, asked: Section, path: Path, job: Job[BookConfig]
) -> Iterator[PlannedSection]:
    path = path / FILE_NAME if job.files.is_folder(path) else path
    section = replace(section, source=path)
    if job.files.resolve(path) == job.files.resolve(job.folder / FILE_NAME):
        raise BookgenError(say("book.own_manifest"))
    if not is_manifest(path, job.files):
        yield _from_file(section, asked, path, job)
        return
    manifest = read_manifest(path, job.files)
    stored = {record.puzzle.id: record for record in job.earlier.puzzles}
    records = [
        replace(record, other=stored.get(record.puzzle.id, record).other)
        for record in from_manifest(manifest, path, job.files)
    ]
    body = _choose((record for record in records if not record.appendix), asked, path)
    whole = len(body) == sum(not record.appendix for record in records)
    titles = section_titles(manifest)
    appendix = [record for record in records if record.appendix and whole]
    # A title of the user's makes one section of them all.
    runs = groupby(
        body + appendix, lambda record: (record.appendix, None if section.title else record.section)
    )
    for (is_appendix, index), run in runs:
        puzzles = tuple(run)
        yield replace(
            section,
            count=len(puzzles),
            puzzles=puzzles,
            numbers=tuple(record.number for record in puzzles) if whole else (),
            appendix=is_appendix,
            symbols=None if is_appendix else section.symbols,
            title=section.title or titles.get(str(index)),
        )


def _from_file(section: PlannedSection, asked: Section, path: Path, job: Job[BookConfig]) -> PlannedSection:
    """Puzzles that the book has held keep their grade and order. New ones follow, the quickest first."""
    stored = {record.puzzle.id: record for record in (*job.earlier.puzzles, *job.earlier.retired)}
    kind = asked.kind if "kind" in asked.model_fields_set else None
    records = _choose(read_import(path, job.files, kind=kind, size=asked.size, known=stored), asked, path)
    new = sum(record.puzzle.id in stored for record in records)
    records[new:] = sorted(records[new:], key=lambda record: (record.puzzle.level.rank, record.puzzle.effort))
    return replace(section, count=len(records), puzzles=tuple(records))


def _choose(records: Iterator[Record], asked: Section, path: Path) -> list[Record]:
    conditions = {name: getattr(asked, name) for name in vars(Request()) if name in asked.model_fields_set}
    matching = (record for record in records if meets(record.puzzle, conditions))
    chosen = list(islice(matching, limits.PUZZLES + 1 if asked.count is None else asked.count))
    if len(chosen) < (1 if asked.count is None else asked.count):
        short = say("book.too_few_meet" if conditions else "book.too_few", name=path.name, count=len(chosen))
        raise SettingError("count", short)
    for kind, size in {(record.puzzle.kind, record.puzzle.size) for record in chosen}:
        check_symbols(asked.printed_in, size, kind_named(kind).relabels)
    return chosen


def _check_no_repeats(sections: list[PlannedSection], job: Job[BookConfig]) -> None:
    """An imported puzzle may repeat neither another nor one made for this book."""
    imports = [
        (section, puzzle) for section in sections for puzzle in section.puzzles if isinstance(puzzle, Record)
    ]
    requests = {section.request for section in sections if section.count}
    seen = Seen()
    for record in (*job.earlier.puzzles, *job.earlier.retired) if imports and not job.options.fresh else ():
        if not record.origin.source and record.origin.request in requests and record.retired != "replaced":
            seen.add(record.puzzle, say("book.own_puzzle", number=record.number))
    for section, record in imports:
        if (clash := seen.clash(record.puzzle)) is not None:
            message = say("book.import_repeats", source=record.origin.place, clash=clash)
            raise SettingError(f"{section.key}.from", message)
        seen.add(record.puzzle, str(record.origin.source))
