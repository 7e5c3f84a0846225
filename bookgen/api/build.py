"""`bookgen.build`."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.pipeline.run import Built, run_build
from bookgen.products.job import Options

__all__ = ["Built", "build"]


def build(
    config: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    fresh: bool = False,
    redo: str | int | Iterable[str | int] = (),
    undo: bool = False,
    locked: bool = False,
    dry_run: bool = False,
    dates: str | None = None,
    set: str | None = None,
    sets: str | Iterable[str] | None = None,
    update: bool = False,
    rename: Mapping[str, str] | tuple[str, str] | None = None,
    volume: int | None = None,
) -> Built:
    """Builds what the YAML file `config` describes. The keywords are the flags of `bookgen build`."""
    for name, path in (("config", config), ("output", "." if output is None else output)):
        if not isinstance(path, str | os.PathLike) or "\0" in os.fsdecode(path):
            raise BookgenError(say("build.not_a_path", name=name))
    options = Options(seed, jobs, fresh, _texts(redo), locked, dry_run, dates, set, undo, volume)
    options = replace(options, sets=_texts(sets), update=update, rename=_pairs(rename))
    return run_build(Path(config), None if output is None else Path(output), options)


def _texts(value: object) -> tuple[str, ...]:
    """None, one or several."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return tuple(map(str, value))
    return () if value is None else (str(value),)


def _pairs(rename: object) -> tuple[tuple[str, str], ...]:
    match rename:
        case None:
            return ()
        case Mapping():
            return tuple((str(old), str(new)) for old, new in rename.items())
        case (str(old), str(new)):
            return ((old, new),)
    raise BookgenError(say("term.bad_name", most=limits.NAME_LENGTH), at="rename")
