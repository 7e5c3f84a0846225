"""A user's changes to a theme, checked by the types in `pages/theme/roles.py`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from bookgen.config.colours import parse_colour
from bookgen.config.source import Address, key_of
from bookgen.config.values import (
    parse_choice,
    parse_integer,
    parse_length,
    parse_path,
    parse_switch,
    parse_text,
    scalar,
)
from bookgen.host.files import Files
from bookgen.model.diagnostics import Message, say, unknown
from bookgen.model.errors import SettingError
from bookgen.pages.theme.families import FAMILIES, WEIGHTS, OwnFamily
from bookgen.pages.theme.font_file import FontFile, read_font
from bookgen.pages.theme.inks import MOST_INK, Ink, separate
from bookgen.pages.theme.ranges import Between, FaceName, Font, Heaviness, OtherFont, Share
from bookgen.pages.theme.roles import TypeRole
from bookgen.pages.theme.typeface import FACES

_NUMBER = re.compile(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?")
#: For a number, a list or a text whose type has no range of its own.
_ANY = Between(0, 500)
_MOST_TIMES = 8


@dataclass(frozen=True)
class ThemeFault:
    address: Address
    message: Message
    is_of_key: bool = False


@dataclass
class ThemeChecker:
    """Reads values as a config has them, all as text, and gives them as a built-in theme's file would."""

    folder: Path
    files: Files
    faults: list[ThemeFault] = field(default_factory=list)

    def read(self, kind: Any, value: object, plain: Any, address: Address = ()) -> Any:
        """`plain` is what the plain theme has here: it knows the keys of a mapping."""
        try:
            return self._read(kind, value, plain, address)
        except SettingError as error:
            self.faults.append(ThemeFault(address, error.message))
        except ValueError as error:
            self.faults.append(ThemeFault(address, error.args[0]))
        return None

    def _read(self, kind: Any, value: object, plain: Any, address: Address) -> Any:
        if kind in (Font, OtherFont):
            return self._family(value, FAMILIES if kind == Font else (*FAMILIES, "text"), address)
        if kind in _PARSERS:
            return _PARSERS[kind](value)
        if kind is FontFile:
            return read_font(self.files, parse_path(value, self.folder, self.files))
        if kind is Ink:
            return self._ink(value, address)
        kind, *marks = get_args(kind) if get_origin(kind) is Annotated else (kind,)
        between = next((mark for mark in marks if isinstance(mark, Between)), _ANY)
        origin, inner = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            # One type, and perhaps some words that may stand in its place.
            words = [word for each in inner if get_origin(each) is Literal for word in get_args(each)]
            other = next(each for each in inner if each is not NoneType and get_origin(each) is not Literal)
            return value if value in words else self._read(other, value, plain, address)
        if origin is tuple:
            return self._list(inner, between, value, address)
        if origin is Mapping:
            return self._table(dict.fromkeys(get_args(inner[0]) or plain, inner[1]), value, plain, address)
        if is_dataclass(kind):
            types = get_type_hints(kind, include_extras=True)
            table = self._table({each.name: types[each.name] for each in fields(kind)}, value, plain, address)
            # Most sizes are multiples, but are easily taken for points. With a `most`, no harm is done.
            if (
                kind is TypeRole
                and "most" not in plain
                and (table.get("size") or 0) > _MOST_TIMES >= plain.get("size", 1)
            ):
                message = say("theme.size_in_points", usual=plain.get("size", 1), most=_MOST_TIMES)
                self.faults.append(ThemeFault((*address, "size"), message))
            return table
        return _single(kind, between, value)

    def _table(self, types: Mapping[str, Any], value: object, plain: Any, address: Address) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise ValueError(say("theme.not_table", keys=list(types)[:2]))
        table = {}
        for written, item in value.items():
            key, at = key_of(written), (*address, written)
            if key in table:
                self.faults.append(ThemeFault(at, say("config.two_spellings", key=key), is_of_key=True))
            elif key in types:
                table[key] = self.read(types[key], item, (plain or {}).get(key), at)
            else:
                self.faults.append(ThemeFault(at, unknown(say("theme.what.key"), written, types), True))
        return table

    def _list(self, inner: tuple[Any, ...], between: Between, value: object, address: Address) -> list[Any]:
        if not isinstance(value, list):
            raise ValueError(say("theme.not_list"))
        if inner[-1] is not ...:
            between = Between(len(inner), len(inner))
        if not between.least <= len(value) <= between.most:
            exact = between.least == between.most
            wanted = between.most if exact else say("theme.span", least=between.least, most=between.most)
            raise ValueError(say("theme.list_length", found=len(value), wanted=wanted))
        kinds = inner[:1] * len(value) if inner[-1] is ... else inner
        return [self.read(kinds[index], item, None, (*address, index)) for index, item in enumerate(value)]

    def _ink(self, value: object, address: Address) -> Any:
        if isinstance(value, list):
            shares = self._list((Share,) * 4, _ANY, value, address)
            if None not in shares and sum(round(1000 * share) for share in shares) > 1000 * MOST_INK:
                raise ValueError(say("theme.too_much_ink", most=MOST_INK))
            return shares
        red, green, blue = (min(share, 255) / 255 for share in parse_colour(value))
        return list(separate((red, green, blue)))

    def _family(self, value: object, names: Iterable[str], address: Address) -> OwnFamily | str:
        if isinstance(value, dict):
            files = self._table(dict.fromkeys(WEIGHTS, FontFile), value, None, address)
            if "regular" not in files:
                raise ValueError(say("config.missing", key="regular"))
            return OwnFamily(**files)
        if is_path(value):
            return OwnFamily(self._read(FontFile, value, None, address))
        return parse_choice(
            value, say("theme.what.font"), names, {f"{name} pro": name for name in FAMILIES[:2]}
        )


def is_path(value: object) -> bool:
    """As opposed to the name of something built in."""
    return isinstance(value, str) and any(mark in value for mark in "./\\")


def _single(kind: Any, between: Between, value: object) -> Any:
    if get_origin(kind) is Literal:
        choices = {str(each).lower(): each for each in get_args(kind)}
        return choices[parse_choice(value, say("theme.what.choice"), choices)]
    if kind is int:
        return parse_integer(value, int(between.least), int(between.most))
    if kind is float:
        return _number(value, between)
    if len(text := parse_text(value).replace("\n", " ")) > between.most:
        raise ValueError(say("theme.long_text", text=text, most=between.most))
    return text


def _number(value: object, between: Between) -> float:
    text = scalar(value, say("config.a.number")).replace("−", "-")
    least, most = between.least, between.most
    if _NUMBER.fullmatch(text):
        number = float(text.replace(",", "."))
    elif between.points and text[:1].isdigit():
        number = parse_length(text)
    else:
        raise ValueError(say("theme.not_number", text=text, least=least, most=most))
    if not least <= number <= most:
        raise ValueError(
            say(
                "theme.points_range" if between.points else "config.value.out_of_range",
                text=text,
                least=least,
                most=most,
            )
        )
    return number


def _heaviness(value: object) -> float | dict[str, float]:
    if scalar(value, say("config.a.number"))[-1:].isalpha():
        return {"points": _number(value, Between(0.1, 12, points=True))}
    return _number(value, Between(0, 10))


_PARSERS: dict[Any, Any] = {
    bool: parse_switch,
    FaceName: lambda value: parse_choice(value, say("theme.what.face"), FACES),
    Heaviness: _heaviness,
}
