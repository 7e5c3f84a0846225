"""Settings' values as people write them: numbers, switches, ranges, lengths, sizes and paths."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from bookgen.locales import fold
from bookgen.model.diagnostics import unknown
from bookgen.model.units import INCH, MM

T = TypeVar("T")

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
# Soft hyphens and zero-width marks come with pasted text, and have no glyph.
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufeff"))


def scalar(value: object, wanted: str) -> str:
    """The text of a single value, as opposed to a list or a mapping."""
    if isinstance(value, str):
        return value.strip()
    found = "nothing" if value is None else "a list" if isinstance(value, list) else '"name: value" pairs'
    raise ValueError(f"expected {wanted}, but found {found}. Put text that has brackets or colons in quotes.")


def parsed(parse: Callable[..., Any], *types: str, **schema: Any) -> tuple[PlainValidator, WithJsonSchema]:
    """The annotations of a setting that `parse` reads, and that an editor should allow as `types`."""
    return PlainValidator(parse), WithJsonSchema(
        {"type": types[0] if len(types) == 1 else list(types), **schema}
    )


def parse_text(value: object) -> str:
    text = unicodedata.normalize("NFC", scalar(value, "text")).translate(_INVISIBLE)
    if odd := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise ValueError(f"U+{ord(odd[0]):04X} cannot be printed. If you wrote a \\, use single quotes.")
    return re.sub(r"[\t\u2002-\u200a]", " ", text).replace("\u202f", "\xa0")


def parse_line(value: object) -> str:
    if text := re.sub(r"[ \n]+", " ", parse_text(value)):
        return text
    raise ValueError("this is empty. Give it some text, or leave the setting out.")


def parse_switch(value: object) -> bool:
    text = scalar(value, "true or false")
    if fold(text) not in _SWITCHES:
        raise ValueError(f'"{text[:60]}" is neither true nor false. Use one of the two.')
    return _SWITCHES[fold(text)]


def parse_integer(value: object, least: int, most: int) -> int:
    text = scalar(value, "a whole number").replace("−", "-")
    if re.fullmatch(r"[1-9]\d{0,2}([., \xa0]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    if not (match := re.fullmatch(r"([+-]?\d{1,30})(?:[.,]0{1,2})?", text)):
        raise ValueError(f'"{text[:60]}" is not a whole number. Use one from {least:,} to {most:,}.')
    if not least <= int(match[1]) <= most:
        raise ValueError(f"{text} is out of range. Use a number from {least:,} to {most:,}.")
    return int(match[1])


def integer(least: int, most: int) -> tuple[PlainValidator, WithJsonSchema]:
    return parsed(lambda value: parse_integer(value, least, most), "integer", minimum=least, maximum=most)


def parse_choice(value: object, what: str, choices: Iterable[str], aliases: Mapping[str, str] = {}) -> str:
    """One of `choices`, whatever its case, accents, spaces and hyphens."""

    def bare(word: str) -> str:
        return re.sub(r"[ _-]", "", fold(word))

    text, names = scalar(value, f"a {what}"), list(choices)
    known = {bare(name): name for name in names} | {bare(alias): name for alias, name in aliases.items()}
    if bare(text) not in known:
        raise ValueError(unknown(what, text, names))
    return known[bare(text)]


def choice(what: str, choices: Iterable[str], **aliases: str) -> tuple[PlainValidator, WithJsonSchema]:
    names = list(choices)
    return parsed(lambda value: parse_choice(value, what, names, aliases), "string", enum=names)


def parse_range(value: object, number: Callable[[str], T], example: str) -> tuple[T, T]:
    """One number, two with a dash or "to" between them, or a list of two."""
    if isinstance(value, list) and len(value) == 2:
        value = " to ".join(scalar(end, "a number") for end in value)
    text = re.sub("[−–—]", "-", scalar(value, f"a range such as {example}").lower())
    match = re.fullmatch(rf"(-?{_DECIMAL})(?: *(?:-|to|a|\.\.) *(-?{_DECIMAL}))?", text)
    try:
        low, high = (number(end.replace(",", ".")) for end in (match[1], match[2] or match[1]))  # type: ignore[index]
    except (TypeError, ValueError):
        raise ValueError(f'"{text[:60]}" is not a range. Write it like {example}.') from None
    if low > high:  # type: ignore[operator]
        raise ValueError(f"the range runs backwards. Write it as {high} to {low}.")
    return low, high


def _measure(text: str) -> tuple[float, float | None]:
    """A number, and the points in its unit if it has one."""
    text = re.sub(r"\s+", " ", fold(re.sub("([¼½¾⅛⅜⅝⅞])", r" \1", text))).replace("⁄", "/")
    match = _LENGTH.fullmatch(text)
    if not match or (match[4] and match[4] not in _UNITS):
        raise ValueError(f'"{text[:60]}" is not a length. Write it like 83mm, 8.3cm or 3.25in.')
    fraction = int(match[2]) / int(match[3]) if match[2] else 0
    return float(match[1].replace(",", ".")) + fraction, _UNITS.get(match[4])


def parse_length(value: object) -> float:
    """A length in points. It must have a unit."""
    number, unit = _measure(scalar(value, "a length"))
    if unit is None:
        raise ValueError(f"{number:g} has no unit. Write {number:g}mm, {number:g}cm or {number:g}in.")
    if not 0 < number * unit <= 40 * INCH:
        raise ValueError("this length is out of range. Use one above 0, and up to 40 in.")
    return number * unit


def parse_page(value: object) -> tuple[float, float]:
    """A width and a height in points."""
    text = scalar(value, "a page size").lower()
    sides = re.split(r"[x×*]| by | por ", text)
    if len(sides) != 2:
        name = parse_choice(text, "page size", ("letter", "a4", "a5", "6x9"), {n: n for n in _NAMED_PAGES})
        return _NAMED_PAGES.get(name) or parse_page(name)
    (width, first), (height, second) = map(_measure, sides)
    size = width * (first or second or INCH), height * (second or first or INCH)
    if not all(3 * INCH <= side <= 20 * INCH for side in size):
        raise ValueError(
            f'"{text}" is out of range: each side must be 3 to 20 in. Without a unit it is in inches; '
            "for millimetres write it like 170mm x 240mm."
        )
    return size


def parse_path(value: object, info: ValidationInfo) -> Path:
    """Relative to the config's folder. Either slash works, so that one config serves on every system."""
    text = parse_text(value).replace("\\", "/")
    if not text or len(text) > 1000:
        raise ValueError("this is not a path. Give the name of a file or folder.")
    folder: Path = (info.context or {}).get("folder", Path())
    return Path.home() / text[2:] if text.startswith("~/") else folder / text


def listed(value: object) -> object:
    """A single value stands for a list of one."""
    return value if isinstance(value, list) else [value]


Prose = Annotated[str, *parsed(parse_text, "string", "number")]
OneLine = Annotated[str, *parsed(parse_line, "string", "number")]
Switch = Annotated[bool, *parsed(parse_switch, "boolean")]
Length = Annotated[float, *parsed(parse_length, "string")]
PageSize = Annotated[tuple[float, float], *parsed(parse_page, "string", examples=["letter", "a4", "6x9"])]
FilePath = Annotated[Path, *parsed(parse_path, "string")]
