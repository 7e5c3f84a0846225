"""The settings of a class set of handouts."""

from collections.abc import Iterator
from typing import Annotated, Literal

from bookgen.config.common import Common
from bookgen.config.lessons import Teaching
from bookgen.config.pupils import Groups, RosterSetting
from bookgen.config.sections import Counted, section_list
from bookgen.config.values import (
    OneLine,
    PageSize,
    Switch,
    integer,
    parse_line,
    parse_page,
    parsed,
)
from bookgen.config.web import WebSetting
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.patterns import label_in_files


def parse_label(value: object) -> str:
    label = parse_line(value) if value else ""
    if not label_in_files(label) or len(label) > limits.SET_LABEL_LENGTH:
        raise ValueError(say("config.handout.bad_label", most=limits.SET_LABEL_LENGTH))
    return label


class HandoutConfig(Teaching, Common):
    product: Literal["handout"] = "handout"
    title: OneLine | None = None
    """The heading of every sheet."""
    sheets: Annotated[int, *integer(1, limits.SHEETS)] | None = None
    """How many sheets, each with a blank line for the name."""
    roster: RosterSetting | None = None
    """In place of sheets: a CSV or .xlsx file, or a plain list of the pupils' names."""
    groups: Groups = {}  # noqa: RUF012
    """Your own groups, as the roster names them, each with a level or with puzzles of its own."""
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
    cut_outs: Switch | None = None
    """Print tiles to cut out under picture puzzles. Left out, they are printed where they fit on one page."""
    large_print: Switch = False
    """Set everything at 18 pt or more."""
    web: WebSetting = None
    """Write play.html, with the set's puzzles to solve on a screen."""

    def faults(self) -> Iterator[SettingError]:
        each = sum(section.count or 0 for section in self.puzzles)
        if self.sheets is None and self.roster is None:
            yield SettingError("sheets", say("config.handout.no_pupils"))
        if self.sheets is not None and self.roster is not None:
            yield SettingError("sheets", say("config.handout.sheets_and_roster"))
        if self.groups and self.roster is None:
            yield SettingError("groups", say("term.groups_need_roster"))
        if not each:
            yield SettingError("puzzles", say("config.handout.no_puzzles"))
        if each > limits.SHEET_PUZZLES:
            yield SettingError(
                "puzzles", say("config.handout.too_many", count=each, most=limits.SHEET_PUZZLES)
            )
