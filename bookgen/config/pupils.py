"""Who gets a sheet, and what each of the teacher's groups is given."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from bookgen.config.base import Settings
from bookgen.config.sections import Counted, section_list
from bookgen.config.values import LISTED_TEXT, FilePath, OneLine, Prose, parsed, scalar
from bookgen.exchange.roster_words import EASIER, HARDER, level_meant, plain
from bookgen.model import limits
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.level import Level

_STEPS = ("usual", EASIER, HARDER, *Level)


class RosterFile(Settings):
    file: FilePath
    """A CSV or .xlsx file, or a plain list of the pupils' names."""
    tab: OneLine | None = None
    """The tab of a workbook that has the class on it."""
    name: Annotated[tuple[OneLine, ...], LISTED_TEXT] = ()
    """The columns of the name, in the order in which they are printed: their heads, or their numbers."""
    level: OneLine | None = None
    """The column that has each pupil's level or group, or none."""
    only: dict[str, Annotated[tuple[Prose, ...], LISTED_TEXT]] = {}  # noqa: RUF012
    """Give sheets only to the rows that have these values, such as {Role: student}."""


def _parse_step(value: object) -> str:
    what = say("common.what.level")
    text = scalar(value, say("config.a.choice", what=what))
    if (level := level_meant(text)) is None:
        raise ValueError(unknown(what, text, _STEPS))
    return level


class PupilGroup(Settings):
    level: Annotated[str, *parsed(_parse_step, "string", enum=list(_STEPS))] | None = None
    """easier, harder, usual, or a level's name."""
    puzzles: Annotated[tuple[Counted, ...], section_list(Counted)] | None = None
    """In place of a level: the puzzles on this group's sheets."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        each = sum(section.count or 0 for section in self.puzzles or ())
        if (self.level is None) == (self.puzzles is None):
            raise ValueError(say("term.level_or_puzzles"))
        if self.puzzles is not None and not each:
            raise ValueError(SettingError("puzzles", say("config.handout.no_puzzles")))
        if each > limits.SHEET_PUZZLES:
            message = say("config.handout.too_many", count=each, most=limits.SHEET_PUZZLES)
            raise ValueError(SettingError("puzzles", message))
        return self


def _short_for(settings: type[Settings], key: str) -> BeforeValidator:
    """Lets one value stand for a group that has just that key."""

    def expand(value: Any) -> Any:
        return value if isinstance(value, dict) else {key: value}

    return BeforeValidator(expand, json_schema_input_type=settings | str)


def _check_names(groups: Any) -> Any:
    if isinstance(groups, dict):
        if len(groups) > limits.GROUPS:
            raise ValueError(say("term.many_groups", most=limits.GROUPS))
        names = list(map(plain, groups))
        for name in groups:
            if not 0 < len(plain(name)) <= limits.SET_LABEL_LENGTH or names.count(plain(name)) > 1:
                raise ValueError(say("term.bad_group", group=name, most=limits.SET_LABEL_LENGTH))
    return groups


RosterSetting = Annotated[RosterFile, _short_for(RosterFile, "file")]
Groups = Annotated[
    dict[str, Annotated[PupilGroup, _short_for(PupilGroup, "level")]], BeforeValidator(_check_names)
]
