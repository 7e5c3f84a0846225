"""`bookgen.build`."""

import os
from collections.abc import Iterable
from pathlib import Path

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
    volume: int | None = None,
) -> Built:
    """Builds what the YAML file `config` describes. The keywords are the flags of `bookgen build`."""
    for name, path in (("config", config), ("output", "." if output is None else output)):
        if not isinstance(path, str | os.PathLike) or "\0" in os.fsdecode(path):
            raise BookgenError(say("build.not_a_path", name=name))
    which = (redo,) if isinstance(redo, str) or not isinstance(redo, Iterable) else redo
    options = Options(seed, jobs, fresh, tuple(map(str, which)), locked, dry_run, dates, set, undo, volume)
    return run_build(Path(config), None if output is None else Path(output), options)
