"""Errors whose message is meant for the user: it names the place, the cause and the way out."""

from collections.abc import Iterable


class BookgenError(Exception):
    """Bad input, or a request that cannot be met."""

    exit_status = 2


class CheckError(BookgenError):
    """A check failed, or a puzzle has no single solution."""

    exit_status = 1


class SettingError(BookgenError):
    """An error that one setting can mend. Whoever knows where `key` was written adds the place."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(key, message)
        self.key = key
        self.message = message

    def __str__(self) -> str:
        return self.message


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    """The message for a word that is none of `choices`: the nearest one, or else all of them."""
    from difflib import get_close_matches

    names = list(choices)
    near = get_close_matches(word.lower(), names, n=1)
    way_out = f'Did you mean "{near[0]}"?' if near else f"Use one of: {', '.join(names)}."
    return f'unknown {what} "{word[:60]}". {way_out}'
