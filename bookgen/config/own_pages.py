"""The user's own pages in a book."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, GetPydanticSchema, model_validator

from bookgen.config.base import Settings
from bookgen.config.markdown import MarkdownSetting
from bookgen.config.values import (
    LISTED_TEXT,
    OneLine,
    Prose,
    choice,
    integer,
    listed,
    parse_path,
    parse_range,
    parsed,
)
from bookgen.config.web import Url
from bookgen.host.files import Files
from bookgen.host.user_pdf import UserPage, read_pdf
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError

TEMPLATES = ("belongs-to", "also-by", "notes", "review")
_CONTENTS = ("text", "markdown", "pdf", "template")
#: The keys that only some pages take, and those pages.
_USES = {
    "pages": ["pdf"],
    "titles": ["template: also-by"],
    "url": ["template: review", "template: also-by"],
    "count": ["template: notes"],
}


def _read_pdf(value: object, folder: Path, files: Files) -> tuple[UserPage, ...]:
    try:
        return read_pdf(files, parse_path(value, folder, files))
    except BookgenError as error:
        raise ValueError(error.message) from None


def _parse_pages(value: object) -> tuple[int, int]:
    return parse_range(value, int, "2-5")


_PDF_PATH = Annotated[Any, *parsed(_read_pdf, "string", in_context=True)]
_Pdf = Annotated[
    tuple[UserPage, ...], GetPydanticSchema(lambda _, handler: handler.generate_schema(_PDF_PATH))
]


class OwnPage(Settings):
    title: OneLine | None = None
    """Its heading, or for a PDF its line in the contents. Text without one is set like a dedication."""
    text: Prose | None = None
    """Words to print as typed. Each line is a paragraph, but long lines that were only wrapped are joined."""
    markdown: MarkdownSetting | None = None
    """Words with **bold**, lists and pictures, or the name of a .md file."""
    pdf: _Pdf | None = None
    """A PDF whose pages go into the book."""
    pages: Annotated[tuple[int, int], *parsed(_parse_pages, "string", "integer")] | None = None
    """Which of the PDF's pages, such as 2 or 2-5. Left out, all."""
    template: Annotated[str, *choice(say("own.what.template"), TEMPLATES)] | None = None
    """A ready-made page."""
    titles: Annotated[tuple[OneLine, ...], LISTED_TEXT] = ()
    """For also-by: your other books."""
    url: Url | None = None
    """For review and also-by: an address, which is printed with a QR code."""
    count: Annotated[int, *integer(1, limits.NOTES_PAGES)] | None = None
    """For notes: how many pages. Left out, one."""
    where: Annotated[str, *choice(say("config.what.place"), ("front", "back"))] | None = None
    """Before the puzzles, or after the answers. Left out, also-by, notes and review go at the back."""

    @property
    def place(self) -> str:
        return self.where or ("front" if self.template in (None, "belongs-to") else "back")

    @property
    def inserted(self) -> tuple[UserPage, ...]:
        every = self.pdf or ()
        return every[self.pages[0] - 1 : self.pages[1]] if self.pages else every

    @model_validator(mode="after")
    def _check(self) -> Self:
        if faults := list(self._faults()):
            raise ValueError(*faults)
        return self

    def _faults(self) -> Iterator[SettingError]:
        given = [key for key in _CONTENTS if getattr(self, key) is not None]
        if len(given) != 1:
            both = given and SettingError(given[1], say("own.both", first=given[0], second=given[1]))
            yield both or SettingError("text", say("own.nothing"))
            return
        sort = f"template: {self.template}" if self.template else given[0]
        for key, uses in _USES.items():
            if getattr(self, key) and sort not in uses:
                yield SettingError(key, say("own.not_for", key=key, uses=uses))
        if self.template == "also-by" and not self.titles:
            yield SettingError("template", say("own.no_titles"))
        if len(self.titles) > limits.OTHER_TITLES:
            yield SettingError("titles", say("own.many_titles", most=limits.OTHER_TITLES))
        if self.pdf and self.pages and not 1 <= self.pages[0] <= self.pages[1] <= len(self.pdf):
            yield SettingError("pages", say("own.no_such_page", name=self.pdf[0].name, count=len(self.pdf)))


def _counted(value: Any) -> object:
    """Before any file is read."""
    entries: Any = listed(value)
    if sum(isinstance(each, dict) and "text" not in each for each in entries) > limits.OWN_PAGES:
        raise ValueError(say("own.too_many", most=limits.OWN_PAGES))
    return entries


OwnPages = Annotated[tuple[OwnPage, ...], BeforeValidator(_counted)]
