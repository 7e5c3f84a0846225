"""A book's other editions: the same plan under other settings, with its files in a folder of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from bookgen.config.load import Loaded
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.record import Spot
from bookgen.products.job import Job
from bookgen.products.stages import Outcome, Plan
from bookgen.store.editions import edition_of, editions_in, past_editions
from bookgen.store.manifest import FILE_NAME, Manifest


def edition_plan(plan: Plan[Any], name: str) -> Plan[Any]:
    from bookgen.products.book import BookPlan

    assert isinstance(plan, BookPlan)
    job, loaded = plan.job, plan.job.loaded.editions[name]
    config: Any = loaded.config
    if job.files.is_file(job.folder / name / FILE_NAME):
        raise SettingError(f"editions.{name}", say("editions.occupied", folder=job.folder / name))
    # Its last page count is all that it needs of the past, and without puzzles that is quick to find.
    earlier = edition_of(replace(job.earlier, puzzles=()), name)
    sections = tuple(each for each in plan.stock.sections if config.magic_squares or not each.appendix)
    return replace(
        plan,
        job=replace(job, config=config, loaded=loaded, earlier=earlier, year=config.year or job.year),
        stock=replace(plan.stock, sections=sections, notes=()),
    )


def joined(first: Outcome, editions: Mapping[str, Outcome], earlier: Manifest) -> Outcome:
    """All editions as one build: their files, their settings, and every place where a puzzle is printed."""
    spots: dict[str, list[Spot]] = defaultdict(list)
    files, printed, settings = dict(first.files), dict(first.printed), {}
    for name, edition in editions.items():
        for record in edition.puzzles:
            spots[record.puzzle.id] += (replace(s, file=f"{name}/{s.file}") for s in record.placements)
        files |= {f"{name}/{file}": data for file, data in edition.files.items()}
        printed |= {f"{name}/{file}": pages for file, pages in edition.printed.items()}
        settings[name] = {**edition.settings, "appendix": len(edition.puzzles) == len(first.puzzles)}
    past = sorted({*past_editions(earlier), *editions_in(earlier)} - editions.keys())
    return replace(
        first,
        puzzles=[replace(r, placements=(*r.placements, *spots[r.puzzle.id])) for r in first.puzzles],
        settings={**first.settings, "editions": settings, "past_editions": past},
        files=files,
        printed=printed,
    )


def removed_editions(job: Job[Any]) -> list[str]:
    return [name for name in editions_in(job.earlier) if name not in job.loaded.editions]


def removal_notes(job: Job[Any]) -> Iterator[Diagnostic]:
    return (note("editions.removed", name=name) for name in removed_editions(job))


def every_book(loaded: Loaded) -> Iterator[Loaded]:
    """Each edition of each volume."""
    for volume in loaded.volumes or (loaded,):
        yield from (volume, *volume.editions.values())


def sameness_warnings(loaded: Loaded) -> Iterator[Diagnostic]:
    """Two printed books need two ISBNs, and two volumes need two covers and two playable pages."""
    if not (loaded.editions or loaded.volumes):
        return
    from bookgen.config.book import BookConfig, isbn13

    numbered: dict[str, Loaded] = {}
    owners: dict[Path | str, Loaded] = {}
    for volume in loaded.volumes or (loaded,):
        for book in every_book(volume):
            config, placed = book.config, book.source.placed
            assert isinstance(config, BookConfig)
            isbn = config.isbn if config.printer_rules.bound else None
            if isbn and (owner := numbered.setdefault(isbn13(isbn), book)) is not book:
                other = owner.source.variant or say("editions.first_edition")
                yield placed(warning("editions.same_isbn", about="isbn", other=other))
            for key in ("front", "wrap"):
                art = getattr(config.cover, key, None)
                if art and (owner := owners.setdefault(art, volume)) is not volume:
                    yield placed(
                        warning("editions.same_art", about=f"cover.{key}", other=owner.source.variant)
                    )
            url = config.web and config.web.url
            if url and (owner := owners.setdefault(url, volume)) is not volume:
                yield placed(warning("editions.same_url", about="web.url", other=owner.source.variant))


class Repeats:
    """A warning that holds for several editions or volumes is given once."""

    def __init__(self) -> None:
        self._given: dict[str, str] = {}

    def without(self, said: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
        for each in said:
            is_shared = each.severity == "warning" or each.message.key in ("book.squares", "promises.word")
            if not is_shared or self._given.setdefault(str(each.message), each.variant) == each.variant:
                yield each
