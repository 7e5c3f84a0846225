"""A text in Markdown once it is read: what it says, before it has a face or a size. Lines count from 1."""

from dataclasses import dataclass, field
from typing import Literal

from bookgen.model.diagnostics import Message, say


@dataclass(frozen=True)
class Snippet:
    """Words in one style. A line break is "\\n"."""

    text: str
    line: int
    bold: bool = False
    italic: bool = False


Snippets = tuple[Snippet, ...]


@dataclass(frozen=True)
class Passage:
    snippets: Snippets
    #: 0 for a paragraph; 1 to 6 for a heading.
    level: int = 0

    @property
    def text(self) -> str:
        return "".join(snippet.text for snippet in self.snippets)


@dataclass(frozen=True)
class Listing:
    items: tuple[tuple["Element", ...], ...]
    #: The first item's number, or None for bullets.
    start: int | None
    #: Whether blank lines part the items.
    loose: bool


@dataclass(frozen=True)
class Quotation:
    elements: tuple["Element", ...]


@dataclass(frozen=True)
class Divider:
    pass


@dataclass(frozen=True)
class Tabulation:
    #: The first has the heads.
    rows: tuple[tuple[Snippets, ...], ...]
    aligns: tuple[Literal["left", "centre", "right"], ...]
    line: int


@dataclass(frozen=True)
class Illustration:
    name: str
    line: int
    digest: str
    data: bytes = field(compare=False, repr=False)
    pixels: tuple[int, int]
    caption: str = ""
    #: The width that was asked for: in points, or as a share of the text's.
    width: float | None = None
    share: float | None = None


Element = Passage | Listing | Quotation | Divider | Tabulation | Illustration


@dataclass(frozen=True)
class Markdown:
    elements: tuple[Element, ...]
    #: The file's name, if it was not written in the config.
    file: str | None = None
    #: What is printed as typed, though it was probably not meant to be.
    doubts: tuple[Message, ...] = ()


def on_line(file: str | None, line: int, cause: Message) -> Message:
    return (
        say("own.in_file", file=file, line=line, cause=cause)
        if file
        else say("own.in_text", line=line, cause=cause)
    )
