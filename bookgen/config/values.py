"""Settings' values as people write them: numbers, switches, ranges, lengths, sizes and paths."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, PlainValidator, ValidationInfo, WithJsonSchema

from bookgen.host.files import Files
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH, MM

T = TypeVar("T")
_Annotations = tuple[PlainValidator, WithJsonSchema]

_SWITCHES = dict.fromkeys(("true", "yes", "on", "y", "si", "verdadero", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "falso", "0"), False
)
_UNITS = {"mm": MM, "cm": 10 * MM, "pt": 1.0} | dict.fromkeys(
    ("in", "in.", "inch", "inches", "pulgadas", '"', "''", "”", "′′"), INCH
)
_NAMED_PAGES = {
    "letter": (8.5 * INCH, 11 * INCH),
    "us letter": (8.5 * INCH, 11 * INCH),
    "carta": (8.5 * INCH, 11 * INCH),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
}
_DECIMAL = r"(?:\d{1,9}(?:[.,]\d{1,9})?|[.,]\d{1,9})"
_LENGTH = re.compile(rf"({_DECIMAL})(?: (\d)/([1-9]\d?))? ?(\D*)")
# Picas of 12 points, and then points: 20p6.
_PICAS = re.compile(rf"({_DECIMAL}) ?(?:picas?|pc|p({_DECIMAL})?)")
_FOUND: dict[type, Message] = {list: say("config.a.list"), dict: say("config.a.pairs")}
# Soft hyphens and zero-width marks come with pasted text, and have no glyph.
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufeff"))


def scalar(value: object, wanted: Message) -> str:
    """The text of a single value, as opposed to a list or a mapping."""
    if isinstance(value, str):
        return value.strip()
    found = _FOUND.get(type(value), say("config.a.nothing"))
    raise ValueError(say("config.value.not_single", wanted=wanted, found=found))


def parsed(parse: Callable[..., Any], *types: str, in_context: bool = False, **schema: Any) -> _Annotations:
    """The annotations of a setting that `parse` reads, and that an editor should allow as `types`.
    `in_context`, it is also given the config's folder and the user's files. What it makes of a file is
    then kept for the rest of the config, where a thousand sections may name the same one."""

    def once(value: object, context: dict[str, Any]) -> Any:
        known, key = context.setdefault("parsed", {}), (parse, repr(value))
        if key not in known:
            try:
                known[key] = parse(value, context["folder"], context["files"])
            except (ValueError, SettingError) as error:
                known[key] = error
        if isinstance(known[key], Exception):
            raise known[key]
        return known[key]

    def validate(value: object, info: ValidationInfo) -> Any:
        try:
            return once(value, info.context or {}) if in_context else parse(value)
        except SettingError as error:
            raise ValueError(error.message) from None

    json_type = types[0] if len(types) == 1 else list(types)
    return PlainValidator(validate), WithJsonSchema({"type": json_type, **schema})


def parse_text(value: object) -> str:
    text = unicodedata.normalize("NFC", scalar(value, say("config.a.text"))).translate(_INVISIBLE)
    if odd := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise ValueError(say("config.value.unprintable", code=ord(odd[0])))
    return re.sub(r"[\t\u2002-\u200a]", " ", text).replace("\u202f", "\xa0")


def parse_line(value: object) -> str:
    if text := re.sub(r"[ \n]+", " ", parse_text(value)):
        return text
    raise ValueError(say("config.value.empty"))


def parse_switch(value: object) -> bool:
    text = scalar(value, say("config.a.switch"))
    if fold(text) not in _SWITCHES:
        raise ValueError(say("config.value.not_switch", text=text))
    return _SWITCHES[fold(text)]


def parse_integer(value: object, least: int, most: int) -> int:
    text = scalar(value, say("config.a.whole_number")).replace("−", "-")
    if re.fullmatch(r"[1-9]\d{0,2}([., \xa0]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    if not (match := re.fullmatch(r"([+-]?\d{1,30})(?:[.,]0{1,2})?", text)):
        raise ValueError(say("config.value.not_whole", text=text, least=least, most=most))
    if not least <= int(match[1]) <= most:
        raise ValueError(say("config.value.out_of_range", text=text, least=least, most=most))
    return int(match[1])


def integer(least: int, most: int) -> _Annotations:
    return parsed(lambda value: parse_integer(value, least, most), "integer", minimum=least, maximum=most)


def parse_choice(
    value: object, what: Message, choices: Iterable[str], aliases: Mapping[str, str] = {}
) -> str:
    """One of `choices`, whatever its case, accents, spaces and hyphens."""

    def bare(word: str) -> str:
        return re.sub(r"[ _-]", "", fold(word))

    text, names = scalar(value, say("config.a.choice", what=what)), list(choices)
    known = {bare(name): name for name in names} | {bare(alias): name for alias, name in aliases.items()}
    if bare(text) not in known:
        raise ValueError(unknown(what, text, names))
    return known[bare(text)]


def choice(what: Message, choices: Iterable[str], **aliases: str) -> _Annotations:
    names = list(choices)
    return parsed(lambda value: parse_choice(value, what, names, aliases), "string", enum=names)


def parse_range(value: object, number: Callable[[str], T], example: str) -> tuple[T, T]:
    """One number, two with a dash or "to" between them, or a list of two."""
    if isinstance(value, list) and len(value) == 2:
        value = " to ".join(scalar(end, say("config.a.number")) for end in value)
    text = re.sub("[−–—]", "-", scalar(value, say("config.a.range", example=example)).lower())
    match = re.fullmatch(rf"(-?{_DECIMAL})(?: *(?:-|to|a|\.\.) *(-?{_DECIMAL}))?", text)
    try:
        low, high = (number(end.replace(",", ".")) for end in (match[1], match[2] or match[1]))  # type: ignore[index]
    except (TypeError, ValueError):
        raise ValueError(say("config.value.not_range", text=text, example=example)) from None
    if low > high:  # type: ignore[operator]
        raise ValueError(say("config.value.backwards", low=low, high=high))
    return low, high


def _measure(text: str) -> tuple[float, float | None]:
    """A number, and the points in its unit if it has one."""
    text = re.sub(r"\s+", " ", fold(re.sub("([¼½¾⅛⅜⅝⅞])", r" \1", text))).replace("⁄", "/")
    if picas := _PICAS.fullmatch(text):
        return 12 * float(picas[1].replace(",", ".")) + float((picas[2] or "0").replace(",", ".")), 1.0
    match = _LENGTH.fullmatch(text)
    if not match or (match[4] and match[4] not in _UNITS):
        raise ValueError(say("config.value.not_length", text=text))
    fraction = int(match[2]) / int(match[3]) if match[2] else 0
    return float(match[1].replace(",", ".")) + fraction, _UNITS.get(match[4])


def parse_length(value: object) -> float:
    """A length in points. It must have a unit."""
    number, unit = _measure(scalar(value, say("config.a.length")))
    if unit is None:
        raise ValueError(say("config.value.no_unit", number=number))
    if not 0 < number * unit <= 40 * INCH:
        raise ValueError(say("config.value.length_range"))
    return number * unit


def parse_page(value: object) -> tuple[float, float]:
    """A width and a height in points."""
    what = say("config.what.page_size")
    text = scalar(value, say("config.a.choice", what=what)).lower()
    sides = re.split(r"[x×*]| by | por ", text)
    if len(sides) != 2:
        name = parse_choice(text, what, ("letter", "a4", "a5", "6x9"), {n: n for n in _NAMED_PAGES})
        return _NAMED_PAGES.get(name) or parse_page(name)
    (width, first), (height, second) = map(_measure, sides)
    size = width * (first or second or INCH), height * (second or first or INCH)
    if not all(3 * INCH <= side <= 20 * INCH for side in size):
        raise ValueError(say("config.value.page_range", text=text))
    return size


def parse_path(value: object, folder: Path, files: Files) -> Path:
    """Relative to the config's folder. Either slash works, so that one config serves on every system."""
    text = parse_text(value).replace("\\", "/")
    if not text or len(text) > 1000:
        raise ValueError(say("config.value.not_path"))
    return Path.home() / text[2:] if text.startswith("~/") else folder / text


def listed(value: object) -> object:
    """A single value stands for a list of one."""
    return value if isinstance(value, list) else [value]


LISTED_TEXT = BeforeValidator(listed, json_schema_input_type=list[str] | str)
Prose = Annotated[str, *parsed(parse_text, "string", "number")]
OneLine = Annotated[str, *parsed(parse_line, "string", "number")]
Switch = Annotated[bool, *parsed(parse_switch, "boolean")]
Length = Annotated[float, *parsed(parse_length, "string")]
PageSize = Annotated[tuple[float, float], *parsed(parse_page, "string", examples=["letter", "a4", "6x9"])]
_SPLIT = BeforeValidator(lambda value: re.split(r"[, ]+", value) if isinstance(value, str) else value)
MagicOrders = Annotated[tuple[Annotated[int, *integer(3, limits.MAGIC_ORDER)], ...], _SPLIT]
FilePath = Annotated[Path, *parsed(parse_path, "string", in_context=True, format="path")]
