"""Which puzzles a config asks for."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, GetPydanticSchema, model_validator

from bookgen.config.base import Settings
from bookgen.config.markdown import MarkdownSetting
from bookgen.config.numbers import Numbers
from bookgen.config.pictures import Pictures
from bookgen.config.spacing import PerPage
from bookgen.config.values import FilePath, OneLine, choice, integer, parse_range, parsed, scalar
from bookgen.config.word_list import WordListSetting
from bookgen.locales import Words, fold, languages
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.level import Level, level_named
from bookgen.model.pictures import pictures_text
from bookgen.model.request import Request
from bookgen.model.symbols import check_symbols
from bookgen.puzzles import kinds

_RANGE = ("string", "number", "array")


def _parse_level(value: object) -> Level:
    return level_named(scalar(value, say("config.a.choice", what=say("common.what.level"))))


def _level_schema(*_: object) -> dict[str, Any]:
    """Made only when it is asked for, since it reads every language's file."""
    names = [Words(code)(f"level.{level}").lower() for code in languages() for level in Level]
    return {"type": "string", "enum": names}


def _parse_size(value: object) -> int:
    """9, or 9x9."""
    sides = {side.strip() for side in fold(scalar(value, say("config.a.size"))).replace("×", "x").split("x")}
    if len(sides) != 1 or not (side := sides.pop()).isdecimal() or len(side) > 3:
        raise ValueError(say("config.section.not_size"))
    return int(side)


def _parse_technique(value: object) -> str:
    return "-".join(fold(scalar(value, say("config.a.technique"))).replace("_", " ").split())


def _parse_symmetry(value: object) -> str:
    return "".join(filter(str.isalnum, fold(scalar(value, say("config.a.symmetry")))))


def _parse_minutes(value: object) -> tuple[float, float]:
    """One number stands for all that round to it."""
    low, high = parse_range(value, float, "12-18")
    return (low, high) if low < high else (round(low - 0.5, 2), round(high + 0.5, 2))


LevelName = Annotated[Level, *parsed(_parse_level, "string"), GetPydanticSchema(None, _level_schema)]
Count = Annotated[int, *integer(0, limits.PUZZLES)]
RatingRange = Annotated[tuple[float, float], *parsed(lambda v: parse_range(v, float, "3.0-3.4"), *_RANGE)]
WholeRange = Annotated[tuple[int, int], *parsed(lambda v: parse_range(v, int, "24-28"), *_RANGE)]


class Conditions(Settings):
    """A request, and the symbols that its puzzles are printed in."""

    kind: Annotated[str, *choice(say("common.what.kind"), kinds.NAMES)] = Request().kind
    """The kind of puzzle."""
    size: Annotated[int, *parsed(_parse_size, "integer", "string")] | None = None
    """How many different digits it has; for a magic square, its order."""
    level: LevelName | None = None
    """The level, in any of bookgen's languages."""
    rating: RatingRange | None = None
    """The rating of the hardest step, or a range of ratings."""
    givens: WholeRange | None = None
    """The number of givens, or a range."""
    minutes: Annotated[tuple[float, float], *parsed(_parse_minutes, *_RANGE)] | None = None
    """How long each puzzle is expected to take, such as 12-18."""
    needs: Annotated[str, *parsed(_parse_technique, "string")] | None = None
    """A technique that each puzzle cannot be solved without, such as x-wing."""
    symmetry: Annotated[str, *parsed(_parse_symmetry, "string")] | None = None
    """The pattern of the givens: rotate180, rotate90, mirror, diagonal or none."""
    numbers: Numbers | None = None
    """The range that a magic square draws its numbers from, such as -10 to 20, 0.1 to 2.5 or 1/4 to 3."""
    symbols: OneLine | None = None
    """What is printed for the digits: digits, letters, shapes, colours, or a word to hide."""
    pictures: Pictures | None = None
    """Pictures in place of digits: a set such as animals, or a list of emoji and your own picture files."""

    @property
    def printed_in(self) -> str | None:
        """The symbols or the pictures, as a record holds them."""
        if self.pictures is None:
            return self.symbols
        return pictures_text(self.pictures[: self.most_pictures])

    @property
    def most_pictures(self) -> int | None:
        return self.request.size or kinds.kind_named(self.kind).default_size

    @property
    def request(self) -> Request:
        """The normalised request."""
        named = {name: getattr(self, name) for name in vars(Request()) if name in type(self).model_fields}
        written = Request(**named | (self.numbers._asdict() if self.numbers else {}))
        return kinds.kind_named(self.kind).normalise(written)

    @model_validator(mode="after")
    def _check(self) -> Self:
        try:
            if self.symbols and self.pictures is not None:
                raise SettingError("pictures", say("cell_pictures.with_symbols"))
            if self.pictures == ():
                raise SettingError("pictures", say("config.value.empty"))
            self.check()
        except SettingError as error:
            raise ValueError(error) from None
        return self

    def check(self) -> None:
        kind = kinds.kind_named(self.kind)
        check_symbols(self.printed_in, self.request.size or kind.default_size, kind.relabels)


class Counted(Conditions):
    count: Count | None = None
    """How many puzzles."""

    def check(self) -> None:
        super().check()
        if self.count is None:
            raise SettingError("count", say("config.section.no_count"))


class Section(Counted):
    """A part of a book. With `from`, the conditions choose among the file's puzzles."""

    source: FilePath | None = Field(None, alias="from")
    """A file of puzzles, or an earlier book's puzzles.json, to print in place of new ones."""
    title: OneLine | None = None
    """The section's heading, in place of its level."""
    per_page: PerPage | None = None
    """Puzzles to a page in this section, in place of the book's puzzles_per_page."""
    intro: MarkdownSetting | None = None
    """Your own words before the section's puzzles, in Markdown, or a .md file."""
    words: WordListSetting | None = None
    """Another word to hide in each puzzle: a file with one on each line, or a list."""

    @property
    def most_pictures(self) -> int | None:
        """A file's puzzles may be of any size."""
        return None if self.source else super().most_pictures

    def check(self) -> None:
        if self.words and (other := "symbols" if self.symbols else "pictures" if self.pictures else None):
            raise SettingError("words", say("spacing.words.with_other", other=other))
        if self.source is None:
            super().check()
            return
        for key in ("symmetry", "numbers"):
            if getattr(self, key) is not None:
                raise SettingError(key, say("config.section.only_new", key=key))


def section_list(section: type[Counted]) -> BeforeValidator:
    """Lets `{easy: 20, hard: 10}` stand for a list of sections, and one section for a list of one."""
    keys = set(section.key_names())

    def expand(value: Any) -> Any:
        if not isinstance(value, dict | list):
            raise ValueError(say("config.section.not_counts"))
        if isinstance(value, dict):
            value = [value] if keys & value.keys() else [{level: count} for level, count in value.items()]
        return [spelt_out(item) for item in value]

    def spelt_out(item: Any) -> Any:
        if isinstance(item, dict) and len(item) == 1 and not keys & item.keys():
            [(level, count)] = item.items()
            return {"level": level, "count": count}
        return item

    return BeforeValidator(expand, json_schema_input_type=list[section] | dict[LevelName, Count])  # type: ignore[valid-type]
