"""The sorts of value that a theme has. Each type holds its range, by which `config/theme_values.py` checks a
user's theme. That also knows bool, str, Literal, Ink, tuples, mappings, dataclasses and `| None`."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainValidator

from bookgen.pages.theme.families import BuiltInFamily, Family
from bookgen.pages.theme.typeface import Face


@dataclass(frozen=True)
class Between:
    """The range of a number, or of the length of a list or a text: `Annotated[float, Between(-30, 30)]`."""

    least: float
    most: float
    #: Whether it is a length, which a user may write with any unit.
    points: bool = False


#: From 0, white, to 1, black.
Grey = Annotated[float, Between(0, 1)]
Share = Annotated[float, Between(0, 1)]
#: Of something else, such as the size of the text.
Times = Annotated[float, Between(0.1, 10)]
#: In text sizes.
Gap = Annotated[float, Between(0, 10)]
LineWidth = Annotated[float, Between(0, 3, points=True)]
TextSize = Annotated[float, Between(4, 36, points=True)]
Points = Annotated[float, Between(0, 500, points=True)]


@dataclass(frozen=True)
class Exactly:
    points: float


#: Of a line: so many times as heavy as a finer one, or, if a user gives a unit, exactly that.
Heaviness = float | Exactly


def line_weight(heaviness: Heaviness, finer: float) -> float:
    return heaviness.points if isinstance(heaviness, Exactly) else heaviness * finer


def _family(value: Family | str) -> Family | None:
    """A user's fonts have been read by now."""
    if isinstance(value, str):
        return None if value == "text" else BuiltInFamily(value)
    return value


FaceName = Annotated[Face, "face"]
Font = Annotated[Family, PlainValidator(_family)]
#: None for the text's.
OtherFont = Annotated[Family | None, PlainValidator(_family)]
