"""One manifest serves all of a book's editions. Each has a folder, and an entry in the setting `editions`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bookgen.model.frozen import FrozenMap
from bookgen.store.manifest import Manifest


def editions_in(manifest: Manifest) -> Mapping[str, Any]:
    stored = manifest.settings.get("editions")
    return stored if manifest.product == "book" and isinstance(stored, Mapping) else {}


def past_editions(manifest: Manifest) -> list[str]:
    """Those that the folder once had. `verify` sees to it that no file of theirs is left to be sent."""
    stored = manifest.settings.get("past_editions")
    return [name for name in stored if isinstance(name, str)] if isinstance(stored, tuple) else []


def edition_of(manifest: Manifest, edition: str = "") -> Manifest:
    """As it would be if the edition's folder had been built by itself. With no name, that of the first."""
    editions = editions_in(manifest)

    def own(file: str) -> str | None:
        folder, slash, name = file.partition("/")
        if slash and folder in editions:
            return name if folder == edition else None
        return None if edition else file

    def by_file(table: object) -> object:
        return {n: v for f, v in table.items() if (n := own(f))} if isinstance(table, Mapping) else table

    stored = editions.get(edition) if edition else manifest.settings
    settings = dict(stored) if isinstance(stored, Mapping) else {}
    settings |= {k: by_file(manifest.settings[k]) for k in ("digests", "printed") if k in manifest.settings}
    puzzles = (
        replace(record, placements=tuple(replace(s, file=n) for s in record.placements if (n := own(s.file))))
        for record in manifest.puzzles
        if not record.appendix or settings.get("appendix") is not False
    )
    files = tuple(filter(None, map(own, manifest.files)))
    return replace(manifest, settings=FrozenMap(settings), files=files, puzzles=tuple(puzzles))
