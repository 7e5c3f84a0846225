"""A roster's file as heads and rows, whether a spreadsheet saved it or a teacher typed it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bookgen.exchange.roster_words import RosterWords, plain, roster_words
from bookgen.exchange.separators import find_separator
from bookgen.exchange.workbook import is_workbook, read_tabs
from bookgen.host.text import characters, decode
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Place, say, unknown, warning
from bookgen.model.errors import BookgenError, SettingError

#: Columns beyond the last hold marks, not names.
COLUMNS = 60
TOO_LONG = say("roster.too_long", most=limits.SHEETS)
#: What a spreadsheet shows for a formula that failed.
ERROR = re.compile(r"#(N/[AD]|NV|[¡¿]?[A-ZÀ-Þ_/0 ]+[!?]|GETTING_DATA|#+)|Err:\d{3}")
#: Invisible marks that are part of an emoji: a joiner between two, and the tags of a flag.
_JOINED_EMOJI = re.compile(
    "((?<=[^\\w\\s])\u200d(?=[\u2190-\u2bff\U0001f000-\U0001faff])|(?<=🏴)[\U000e0020-\U000e007f]+)"
)


class RosterRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass(frozen=True)
class RosterTable:
    name: str
    words: RosterWords
    rows: Sequence[RosterRow]
    heads: Sequence[str] = ()
    #: The rows over the heads, and those that start with "#".
    above: Sequence[RosterRow] = ()
    comments: Sequence[RosterRow] = ()
    #: The lines that were typed with a space after a comma, as in "Surname, Name". A spreadsheet puts none.
    typed: frozenset[int] = frozenset()
    #: Whether the heads are none that we know, and only look like heads.
    heads_guessed: bool = False
    #: How many lists stood side by side. They are now one under another.
    lists: int = 1
    said: tuple[Diagnostic, ...] = ()

    @property
    def width(self) -> int:
        return max(len(self.heads), *(len(row.cells) for row in self.rows), 0)

    def head(self, column: int) -> str:
        return " ".join(self.heads[column].split()) if column < len(self.heads) else ""

    def called(self, column: int) -> str:
        """As a config names it: by its head, or else by its number."""
        head = self.head(column)
        return head if head and list(map(plain, self.heads)).index(plain(head)) == column else str(column + 1)


def table_in(data: bytes, name: str, tab: str | None = None, language: str = "en") -> RosterTable:
    """All its rows. The heads are still among them."""
    if is_workbook(data, name):
        return _of_workbook(data, name, tab, roster_words(language))
    if tab is not None:
        raise SettingError("roster.tab", say("roster.no_tabs"))
    table = table_of_text(decode(data, name), name, language)
    if not data.isascii() and characters(data) == data.decode("cp1252", "replace"):
        return replace(table, said=(warning("roster.not_unicode", about=Place(name)),))
    return table


def _of_workbook(data: bytes, name: str, wanted: str | None, words: RosterWords) -> RosterTable:
    tabs = {each.title: each.rows for each in read_tabs(data, name, COLUMNS) if any(map(any, each.rows))}
    if wanted is None:  # a tab of notes may come first
        headed = (
            title for title, rows in tabs.items() if any(words.role_of(c) for row in rows[:20] for c in row)
        )
        title = next(headed, next(iter(tabs), None))
    else:
        title = next((each for each in tabs if plain(each) == plain(wanted)), None)
    if title is None and wanted and tabs:
        raise SettingError("roster.tab", unknown(say("roster.what.tab"), wanted, tabs))
    table = _table(enumerate(tabs.get(title or "", ()), 1), name, words)
    width = max((at + 1 for row in table.rows for at, cell in enumerate(row.cells) if cell), default=0)
    table = replace(table, rows=[RosterRow(row.line, row.cells[:width]) for row in table.rows])
    if wanted is None and len(tabs) > 1:
        said = warning(
            "roster.other_tabs", about=Place(name), tab=title, others=[each for each in tabs if each != title]
        )
        return replace(table, said=(said,))
    return table


def table_of_text(text: str, name: str, language: str = "en") -> RosterTable:
    words = roster_words(language)
    separator, text = _separator(text, words)
    typed = (
        at
        for at, line in enumerate(text.split("\n"), 1)
        if ", " in line and line.count(",") < 4 and separator == ","
    )
    return replace(_table(_split(text, separator, name), name, words), typed=frozenset(typed))


def _separator(text: str, words: RosterWords) -> tuple[str, str]:
    """The comma comes last, because names have commas in them. Excel's `sep=` line is obeyed, and blanked."""
    if stated := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?=\n)', text):
        return stated[1], text[stated.end() :]

    def is_table(rows: list[list[str]]) -> bool:
        tails = [list(filter(None, row))[1:] for row in rows]
        return 2 * sum(map(bool, tails)) > len(rows) or any(
            fold(cell) in words.levels or words.role_of(cell) for tail in tails for cell in tail
        )

    lines = [re.sub(r'"[^"]*"', "x", line[:2000]) for line in text.split("\n") if line.strip(" \t,;|")]
    return find_separator(lines[:200], is_table, "\t;|") or ",", text


def _split(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line on which it starts."""
    trimmed = re.sub(r'(?m)" +(?=[,;\t|]|$)', '"', text)
    reader = csv.reader(io.StringIO(trimmed), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BookgenError(say("roster.stray_quote"), at=Place(name, line)) from None


def _table(lines: Iterable[tuple[int, list[str]]], name: str, words: RosterWords) -> RosterTable:
    rows, comments = list[RosterRow](), list[RosterRow]()
    for line, cells in lines:
        row = RosterRow(line, [_clean(cell) for cell in cells[:COLUMNS]])
        if any(row.cells):
            is_comment = re.match(r"# ?[^\W\d]", row.cells[0]) and not ERROR.fullmatch(row.cells[0])
            (comments if is_comment else rows).append(row)
        if len(rows) + len(comments) > 2 * limits.SHEETS:
            raise BookgenError(TOO_LONG, at=name)
    return RosterTable(name, words, rows, comments=comments)


def _clean(cell: str) -> str:
    """Without the invisible marks that come with pasted text. A cell with no letter or digit is empty."""
    parts = _JOINED_EMOJI.split(cell)
    parts[::2] = (
        "".join(c for c in part if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
        for part in parts[::2]
    )
    seen = "".join(parts)
    text = "\n".join(" ".join(line.split()) for line in seen.strip().split("\n")).strip(" ,;|")
    return "" if re.fullmatch(r"[-–—_=.]*", text) else unicodedata.normalize("NFC", text)
