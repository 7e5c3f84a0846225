"""A config's sections as chapters: what each asks for, or which puzzles it takes from a file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import Path

from bookgen.config.book import BookConfig, MagicSquares
from bookgen.config.sections import Section
from bookgen.host.files import DISK
from bookgen.model import limits
from bookgen.model.errors import BookgenError, CheckError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.model.symbols import check_symbols
from bookgen.products.job import Job
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.making.batch import Order
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.imports import from_manifest, is_manifest, meets, read_import
from bookgen.store.manifest import FILE_NAME, Manifest, read_manifest

RecordOrOrder = Record | Order

APPENDIX_KIND = "magic"
APPENDIX_ORDERS = (3, 4, 5, 6)
_APPENDIX_SQUARES = 6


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
    places: tuple[RecordOrOrder, ...] = ()
    numbers: tuple[int, ...] = ()
    #: How many places at the end are new, and so to be put in order of effort.
    new: int = 0

    def symbols_of(self, place: RecordOrOrder) -> str | None:
        """An imported puzzle keeps its own symbols unless the section names some."""
        return self.symbols or (place.symbols if self.source and isinstance(place, Record) else None)


def wanted_sections(job: Job[BookConfig]) -> list[PlannedSection]:
    """Imported chapters come filled; the others have only their request and count."""
    chapters: list[PlannedSection] = []
    for index, section in enumerate(job.config.puzzles):
        chapter = PlannedSection(
            f"puzzles.{index}", None, section.count or 0, section.source, section.title, section.symbols
        )
        if section.source is None:
            chapters.append(replace(chapter, request=section.request))
            continue
        try:
            chapters += _imported(chapter, section, section.source, job)
        except CheckError:
            raise
        except BookgenError as error:
            key = error.setting if isinstance(error, SettingError) else "from"
            raise SettingError(f"{chapter.key}.{key}", str(error)) from error
    if sum(chapter.count for chapter in chapters if not chapter.appendix) > limits.PUZZLES:
        raise SettingError(
            "puzzles", f"over the limit of {limits.PUZZLES:,} puzzles for one build. Add count:."
        )
    body = [chapter for chapter in chapters if not chapter.appendix]
    if not any(chapter.count for chapter in body):
        raise SettingError("puzzles", "the book has no puzzles. Ask for some, like {easy: 20, hard: 10}.")
    chapters = body + _appendix(
        job.config.magic_squares, [chapter for chapter in chapters if chapter.appendix]
    )
    _check_no_repeats(chapters, job)
    return chapters


def section_titles(manifest: Manifest) -> dict[str, str]:
    """The titles that a book's config gave, by the section's index as text."""
    titles = manifest.settings.get("section_titles")
    pairs = titles.items() if isinstance(titles, FrozenMap) else ()
    return {index: title for index, title in pairs if isinstance(title, str)}


def _appendix(settings: MagicSquares | None, imported: list[PlannedSection]) -> list[PlannedSection]:
    """Levels take turns, and then sizes, so that a higher count keeps every square."""
    if settings is None:
        return []
    have = sum(chapter.count for chapter in imported)
    wanted = (have or _APPENDIX_SQUARES) if settings.puzzles is None else settings.puzzles
    if wanted < have:
        raise SettingError(
            "magic_squares.puzzles", f"the imported appendix has {have} squares. Use {have} or more."
        )
    kind = kind_named(APPENDIX_KIND)
    sizes = [size for size in kind.sizes if size in (settings.orders or APPENDIX_ORDERS)] or [
        kind.default_size
    ]
    turns = [(level, size) for size in sizes for level in kind.levels(size)]
    counts = Counter(turns[index % len(turns)] for index in range(wanted - have))
    return imported + [
        PlannedSection(
            "magic_squares",
            kind.normalise(Request(kind=kind.name, size=size, level=level)),
            count,
            appendix=True,
        )
        for (level, size), count in sorted(counts.items(), key=lambda item: (item[0][1], item[0][0].rank))
    ]


def _imported(
    chapter: PlannedSection, section: Section, path: Path, job: Job[BookConfig]
) -> Iterator[PlannedSection]:
    path = path / FILE_NAME if path.is_dir() else path
    chapter = replace(chapter, source=path)
    if path.resolve() == (job.folder / FILE_NAME).resolve():
        raise BookgenError("this is the book's own manifest. Build the new edition into another folder.")
    if not is_manifest(path, DISK):
        yield _from_file(chapter, section, path, job)
        return
    manifest = read_manifest(path)
    stored = {record.puzzle.id: record for record in job.earlier.puzzles}
    records = [
        replace(record, other=stored.get(record.puzzle.id, record).other)
        for record in from_manifest(manifest, path, DISK)
    ]
    body = _choose((record for record in records if not record.appendix), section, path)
    whole = len(body) == sum(not record.appendix for record in records)
    titles = section_titles(manifest)
    appendix = [record for record in records if record.appendix and whole]
    # A title of the user's makes one section of them all.
    runs = groupby(
        body + appendix, lambda record: (record.appendix, None if chapter.title else record.section)
    )
    for (is_appendix, index), run in runs:
        places = tuple(run)
        yield replace(
            chapter,
            count=len(places),
            places=places,
            numbers=tuple(record.number for record in places) if whole else (),
            appendix=is_appendix,
            symbols=None if is_appendix else chapter.symbols,
            title=chapter.title or titles.get(str(index)),
        )


def _from_file(chapter: PlannedSection, section: Section, path: Path, job: Job[BookConfig]) -> PlannedSection:
    """Puzzles that the book has held keep their grade and order. New ones follow, the quickest first."""
    stored = {record.puzzle.id: record for record in (*job.earlier.puzzles, *job.earlier.retired)}
    kind = section.kind if "kind" in section.model_fields_set else None
    records = _choose(read_import(path, DISK, kind=kind, size=section.size, known=stored), section, path)
    new = sum(record.puzzle.id in stored for record in records)
    records[new:] = sorted(records[new:], key=lambda record: (record.puzzle.level.rank, record.puzzle.effort))
    return replace(chapter, count=len(records), places=tuple(records))


def _choose(records: Iterator[Record], section: Section, path: Path) -> list[Record]:
    conditions = {
        name: getattr(section, name) for name in vars(Request()) if name in section.model_fields_set
    }
    matching = (record for record in records if meets(record.puzzle, conditions))
    chosen = list(islice(matching, limits.PUZZLES + 1 if section.count is None else section.count))
    if len(chosen) < (1 if section.count is None else section.count):
        that = " that meet this section's conditions" if conditions else ""
        raise SettingError(
            "count", f"{path.name} has {len(chosen)} puzzles{that}. Ask for less, or add to the file."
        )
    for kind, size in {(record.puzzle.kind, record.puzzle.size) for record in chosen}:
        check_symbols(section.symbols, size, kind_named(kind).relabels)
    return chosen


def _check_no_repeats(chapters: list[PlannedSection], job: Job[BookConfig]) -> None:
    """An imported puzzle may repeat neither another nor one made for this book."""
    imports = [
        (chapter, place) for chapter in chapters for place in chapter.places if isinstance(place, Record)
    ]
    requests = {chapter.request for chapter in chapters if chapter.count}
    seen = Seen()
    for record in (*job.earlier.puzzles, *job.earlier.retired) if imports and not job.options.fresh else ():
        if not record.origin.source and record.origin.request in requests and record.retired != "replaced":
            seen.add(record.puzzle, f"this book's own puzzle {record.number}")
    for chapter, record in imports:
        if (clash := seen.clash(record.puzzle)) is not None:
            message = f"{record.origin.source} repeats {clash}, perhaps in disguise. Take one of them out."
            raise SettingError(f"{chapter.key}.from", message)
        seen.add(record.puzzle, str(record.origin.source))
