"""`words`: a word to hide in each puzzle of a section, from a file or a list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import GetPydanticSchema

from bookgen.config.values import parse_path, parse_text, parsed
from bookgen.host.files import Files
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError


@dataclass(frozen=True)
class WordList:
    #: Each word as it was written, with its line in the file.
    entries: tuple[tuple[str, int], ...]
    #: None for a list in the config.
    file: str | None = None

    def placed(self, line: int, cause: Message) -> Message:
        return say("spacing.words.on_line", file=self.file, line=line, cause=cause) if self.file else cause


def _entries(text: str, file: str) -> Iterator[tuple[str, int]]:
    """Words are parted by lines, spaces, commas or semicolons. A # starts a remark."""
    for number, line in enumerate(text.split("\n"), 1):
        try:
            words = re.findall(r"[^\s,;]+", line and parse_text(line).partition("#")[0])
        except ValueError as error:
            raise ValueError(WordList((), file).placed(number, error.args[0])) from None
        yield from ((word, number) for word in words)


def _parse_words(value: object, folder: Path, files: Files) -> WordList:
    if isinstance(value, list):
        words = WordList(tuple((parse_text(word), 0) for word in value))
    elif isinstance(value, str):
        path = parse_path(value, folder, files)
        try:
            text = read_text(files, path, limits.TEXT_BYTES, say("spacing.words.file"))
        except BookgenError as error:
            raise ValueError(error.message) from None
        words = WordList(tuple(_entries(text, path.name)), path.name)
    else:
        raise ValueError(say("spacing.words.not_words"))
    return words


# Told of WordList, pydantic would publish its fields in the schema.
_WRITTEN = Annotated[Any, *parsed(_parse_words, "string", "array", in_context=True, items={"type": "string"})]
WordListSetting = Annotated[WordList, GetPydanticSchema(lambda _, handler: handler.generate_schema(_WRITTEN))]
