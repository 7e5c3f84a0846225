"""What a build has still to do and to say, written down before it moves its first file.

A build that is killed leaves this note and its staged files behind. The next one finishes the moves, and
passes the report on.
"""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from bookgen.host.files import is_output_name
from bookgen.host.stored import checked
from bookgen.locales.messages import message_languages
from bookgen.model.diagnostics import Diagnostic, Worded, say
from bookgen.model.errors import BookgenError

PENDING = ".bookgen-pending.json"


@dataclass(frozen=True)
class Told(Worded):
    """A diagnostic in every language, since a later version may not know its key."""

    severity: Literal["error", "warning", "note"]
    texts: Mapping[str, str]

    def worded(self, language: str) -> str:
        return self.texts.get(language) or self.texts.get("en", "")

    @property
    def diagnostic(self) -> Diagnostic:
        return Diagnostic(self.severity, say("store.said_before", text=self))


@dataclass(frozen=True)
class Pending:
    #: The files to put in place, in order, and those to remove.
    changed: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    #: Oldest first: it may hold the reports of several builds that were killed in turn.
    report: tuple[Told, ...] = ()

    def save(self, folder: Path) -> None:
        draft = folder / f"{PENDING}.new"
        write_through(draft, json.dumps(asdict(self)).encode())
        draft.replace(folder / PENDING)


def told(report: Iterable[Diagnostic]) -> tuple[Told, ...]:
    # As notes, so that "warning:" is not said twice.
    plain = ((each.severity, replace(each, severity="note")) for each in report)
    return tuple(
        Told(severity, {code: each.worded(code) for code in message_languages()}) for severity, each in plain
    )


def read_pending(folder: Path) -> Pending | None:
    path = folder / PENDING
    if not path.is_file():
        return None
    try:
        pending = checked(Pending, json.loads(path.read_bytes()))
    except (BookgenError, ValueError, RecursionError) as error:
        raise BookgenError(say("store.pending_damaged"), at=path) from error
    if not all(map(is_output_name, (*pending.changed, *pending.gone))):
        raise BookgenError(say("store.pending_damaged"), at=path)
    return pending


def write_through(path: Path, data: bytes) -> None:
    """Returns once the bytes would survive a power cut."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
