"""Errors that are meant for the user: each names the place, the cause and the way out."""

from pathlib import Path
from typing import Any

from bookgen.model.diagnostics import Diagnostic, Message, Place, Worded, say


class BookgenError(Worded, Exception):
    """Bad input, or a request that cannot be met."""

    exit_status = 2

    def __init__(self, *causes: Diagnostic | Message, at: Place | Path | str | None = None) -> None:
        place = at if at is None or isinstance(at, Place) else Place(str(at))
        # A program may raise one with a sentence of its own.
        said = (c if isinstance(c, Diagnostic | Message) else say("common.text", text=c) for c in causes)
        self.diagnostics = tuple(
            c if isinstance(c, Diagnostic) else Diagnostic("error", c, None, place) for c in said
        )
        super().__init__(str(self))

    @property
    def message(self) -> Message:
        """All that it says, to be quoted by another error."""
        first, *rest = self.diagnostics
        return say("common.lines", lines=[first, *rest]) if rest or first.place else first.message

    def worded(self, language: str) -> str:
        return "\n".join(each.worded(language) for each in self.diagnostics)

    def __reduce__(self) -> tuple[Any, ...]:
        """How it comes back from a worker, whatever its class's own arguments are."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class CheckError(BookgenError):
    """A check failed, or a puzzle has no single solution."""

    exit_status = 1


class SettingError(BookgenError):
    """An error that one setting can mend. Whoever knows where that was written adds the place."""

    def __init__(self, setting: str, message: Message) -> None:
        super().__init__(Diagnostic("error", message, setting))
        self.setting = setting
