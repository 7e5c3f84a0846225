"""The limits on a message's arguments, which are tried before anything is done with them."""

from base64 import b64decode

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

#: Under these keys is a config's text, or a part of it.
_TEXTS = ("text", "base", "value", "be")
#: A config as it was, as it is, and the rest.
_MOST_LETTERS = 3 * limits.CONFIG_BYTES


def check_size(arguments: object) -> None:
    """A file's `data` has the limit of its kind, where it is read."""
    waiting: list[tuple[object, int, bool]] = [(arguments, 0, False)]
    values = letters = 0
    while waiting:
        value, depth, is_text = waiting.pop()
        values += len(value) if isinstance(value, dict | list | tuple) else 0
        if values > limits.MESSAGE_VALUES or depth > limits.CONFIG_DEPTH or letters > _MOST_LETTERS:
            raise BookgenError(say("studio.too_much"))
        match value:
            case str() if len(value) > (limits.CONFIG_BYTES if is_text else limits.MESSAGE_NAME):
                raise BookgenError(
                    say("studio.too_long", most=limits.CONFIG_BYTES if is_text else limits.MESSAGE_NAME)
                )
            case str():
                letters += len(value)
            case dict():
                for key, item in value.items():
                    if is_text or key != "data":
                        waiting += (key, depth + 1, False), (item, depth + 1, is_text or key in _TEXTS)
            case list() | tuple():
                waiting += ((item, depth + 1, is_text) for item in value)


def file_in(data: str, name: str, most: int) -> bytes:
    """A file that came in base 64. One that is too large is not decoded."""
    if len(data) * 3 // 4 - data[-2:].count("=") > most:
        raise BookgenError(say("studio.upload_size", name=name, most=most / 1e6))
    try:
        return b64decode(data, validate=True)
    except ValueError:
        raise BookgenError(say("studio.bad_message")) from None
