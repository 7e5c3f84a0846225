"""Puzzles from files, proved and graded before a book may have them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from bookgen.exchange.entry import PuzzleEntry
from bookgen.host.files import Files
from bookgen.host.text import characters
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Message, Place, say
from bookgen.model.errors import BookgenError, CheckError
from bookgen.model.frozen import EMPTY
from bookgen.model.level import Level
from bookgen.model.puzzle import Grade, Problem, Puzzle
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named
from bookgen.store.earlier import check_record
from bookgen.store.manifest import FILE_NAME, Manifest

_MOST_FAULTS = 10
_FORMAT_KEY = re.compile(r'"(format|product|retired)"\s*:')


def is_manifest(path: Path, files: Files) -> bool:
    """Told from its start, so that a large file is parsed once. What cannot be read is no manifest."""
    try:
        start = (characters(files.read(path, limits.MANIFEST_BYTES)) or "")[:4096]
    except (OSError, ValueError):
        return False
    return start.lstrip().startswith("{") and (
        path.name == FILE_NAME or (bool(_FORMAT_KEY.search(start)) and '"givens"' not in start[:30])
    )


def from_manifest(manifest: Manifest, path: Path, files: Files) -> Iterator[Record]:
    """Another build's puzzles with their grades, and nothing of how that build placed them."""
    firsts: dict[str, Record] = {}  # a class may share one puzzle, and a small board's come round again
    for record in manifest.puzzles:
        if firsts.setdefault(record.puzzle.id, record) is not record:
            continue
        check_record(record, path)
        source = f"{files.resolve(path).parent.name}/{path.name}: puzzle {record.number}"
        origin = replace(record.origin, source=source)
        yield replace(record, origin=origin, placements=(), date=None, set=None, sheet=None, pupil=None)


def read_import(
    path: Path,
    files: Files,
    *,
    kind: str | None = None,
    size: int | None = None,
    known: Mapping[str, Record] = EMPTY,
) -> Iterator[Record]:
    """The file's puzzles, each graded only when asked for. Those in `known`, by id, keep their grade, and
    come first and in its order: a section that takes only some must not change them for others."""
    ranks = {id: rank for rank, id in enumerate(known)}
    sound = _sound(path, files, kind, size)
    for entry, problem, _ in sorted(sound, key=lambda item: ranks.get(item[1].id, len(ranks))):
        if None not in problem.givens:
            raise BookgenError(say("exchange.full"), at=entry.place)
        source = str(replace(entry.place, file=path.name))
        if stored := known.get(problem.id):
            yield replace(stored, origin=replace(stored.origin, source=source), symbols=None, appendix=False)
        else:
            origin = Origin(Request(kind=problem.kind, size=problem.size), source=source)
            yield Record(kind_named(problem.kind).grade(problem), origin)


def read_ungraded(path: Path, files: Files) -> Iterator[tuple[Puzzle, Place]]:
    """The file's puzzles with their places, for spotting repeats: their grades mean nothing."""
    for entry, problem, solution in _sound(path, files):
        ungraded = Grade(level=Level.EASY, rating=None, effort=0, techniques=EMPTY)
        facts = {key: getattr(problem, key) for key in ("kind", "size", "givens", "rules")}
        yield Puzzle(**facts, **vars(ungraded), solution=solution), entry.place


def _sound(
    path: Path, files: Files, kind: str | None = None, size: int | None = None
) -> list[tuple[PuzzleEntry, Problem, tuple[int, ...]]]:
    """Every puzzle with its solution, or an error that lists the broken ones."""
    from bookgen.exchange.diagnose import diagnose  # few builds import puzzles, and the readers are many
    from bookgen.exchange.puzzles import read_puzzles

    sound, faults, unreadable = [], list[Diagnostic | Message](), False
    for entry in read_puzzles(path, files, kind=kind or Request().kind, size=size):
        if entry.problem and len(solutions := kind_named(entry.problem.kind).prove(entry.problem)) == 1:
            sound.append((entry, entry.problem, solutions[0]))
        elif fault := diagnose(entry.problem).fault if entry.problem else entry.error:
            faults.append(Diagnostic("error", fault, place=entry.place))
            unreadable = unreadable or entry.problem is None
        if len(faults) == _MOST_FAULTS:
            faults.append(say("exchange.stopped"))
            break
    if faults:
        raise (BookgenError if unreadable else CheckError)(*faults)
    return sound


def meets(puzzle: Puzzle, conditions: Mapping[str, Any]) -> bool:
    """Whether the puzzle meets each of a section's conditions, given by the names of a request's fields."""
    givens = sum(given is not None for given in puzzle.givens)
    spans = {"rating": puzzle.rating, "givens": givens, "minutes": puzzle.effort}

    def holds(name: str, wanted: Any) -> bool:
        if name in spans:
            return spans[name] is not None and bool(wanted[0] <= spans[name] <= wanted[1])
        if name == "needs":
            ladder = kind_named(puzzle.kind).ladder(puzzle)
            return ladder is not None and ladder.needs(puzzle.givens, wanted)
        return bool(getattr(puzzle, name) == wanted)

    return all(holds(name, wanted) for name, wanted in conditions.items())
