"""The settings of a class set of handouts."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator

from bookgen.config.base import Settings, switchable
from bookgen.config.common import Common
from bookgen.config.sections import Counted, section_list
from bookgen.config.values import FilePath, OneLine, PageSize, Switch, integer, parse_line, parse_page, parsed
from bookgen.config.web import WebSetting
from bookgen.model import limits
from bookgen.model.errors import SettingError
from bookgen.model.patterns import label_in_files


def parse_label(value: object) -> str:
    label = parse_line(value) if value else ""
    if not label_in_files(label) or len(label) > limits.SET_LABEL_LENGTH:
        raise ValueError(
            f"a set's label needs a letter or a digit, and at most {limits.SET_LABEL_LENGTH} characters. "
            "Write it like week-1."
        )
    return label


class MagicLesson(Settings):
    orders: Annotated[
        tuple[Annotated[int, *integer(3, limits.MAGIC_ORDER)], ...],
        BeforeValidator(lambda value: re.split(r"[, ]+", value) if isinstance(value, str) else value),
    ] = (3, 4)
    """The sizes of square that the pupils build."""


class HandoutConfig(Common):
    product: Literal["handout"] = "handout"
    title: OneLine | None = None
    """The heading of every sheet."""
    sheets: Annotated[int, *integer(1, limits.SHEETS)] | None = None
    """How many sheets, each with a blank line for the name."""
    roster: FilePath | None = None
    """In place of sheets: a CSV file or a plain list of the pupils' names, with an optional level column."""
    puzzles: Annotated[tuple[Counted, ...], section_list(Counted)]
    """The puzzles on each sheet."""
    set: Annotated[str, *parsed(parse_label, "string", "number")] | None = None
    """A label such as week-1. A new label makes new sheets; an old one prints its sheets again."""
    same_for_all: Switch = False
    """Give everyone the same puzzles."""
    page: PageSize = parse_page("letter")
    """letter, a4, or a size such as 170mm x 240mm."""
    half_sheets: Switch = False
    """Put two sheets on each page, with a line to cut along."""
    large_print: Switch = False
    """Set everything at 18 pt or more."""
    magic_lesson: Annotated[MagicLesson | None, switchable(MagicLesson)] = None
    """Write worksheet.pdf, the lesson on magic squares with blanks to fill. Its answers go in the key."""
    web: WebSetting = None
    """Write play.html, with the set's puzzles to solve on a screen."""

    def faults(self) -> list[SettingError]:
        each = sum(section.count or 0 for section in self.puzzles)
        checks = (
            (
                self.sheets is None and self.roster is None,
                "sheets",
                'this does not say who the sheets are for. Add "sheets: 28" or "roster: class.csv".',
            ),
            (
                self.sheets is not None and self.roster is not None,
                "sheets",
                'the roster sets the number of sheets. Remove "sheets" or "roster".',
            ),
            (not each, "puzzles", "the sheets have no puzzles. Ask for some, like {easy: 2}."),
            (
                each > limits.SHEET_PUZZLES,
                "puzzles",
                f"{each:,} puzzles on each sheet are over the limit of {limits.SHEET_PUZZLES}. The counts "
                "are for one sheet, not for the class. Lower them, or make a book.",
            ),
        )
        return [SettingError(key, message) for failed, key, message in checks if failed]
