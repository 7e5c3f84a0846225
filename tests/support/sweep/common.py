"""The settings that every product has. The puzzles are quick ones, so that the time goes on their pages."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from math import inf
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from bookgen.locales import languages
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.theme.families import FAMILIES
from bookgen.pages.theme.inks import Ink
from bookgen.pages.theme.load import theme_names, theme_values
from bookgen.pages.theme.ranges import Between, FaceName, Font, Heaviness, OtherFont, Points
from bookgen.pages.theme.roles import Theme
from bookgen.pages.theme.typeface import FACES
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.support.sweep.dice import SWITCH, URLS
from tests.support.sweep.files import WORDS

COLOURS = ("navy", "#ffe680", "black", "white", "#c0392b")
LABELS = (
    {"easy": "Gentle", "medium": "Somewhat trickier"},
    {"answers": "Solutions and workings"},
    {"level": {"easy": "Très doux", "hard": "Fiendishly hard"}},
)
_NARROWED = (
    {"level": "medium", "givens": "28-34"},
    {"rating": "1.5-2.8"},
    {"minutes": "5-12"},
    {"needs": "pointing"},
    {"level": "expert"},
)
_OWN_PICTURES = ["art.png", "🐱", "🚗", "logo.png", "🍎", "⭐", "🐟", "🌙", "🎈"]
_THEME_VALUES = {
    Font: (*FAMILIES, "light.ttf"),
    OtherFont: (*FAMILIES, "text", "semibold.otf"),
    FaceName: tuple(FACES),
    Heaviness: (1, 2, 5, "2.5pt"),
    Ink: (*COLOURS, [0.1, 0.9, 0.3, 0]),
    Points: (18, 30, 48),
    bool: SWITCH,
}


def request(dice, variety=0.5):
    kind = kind_named(dice.choice(NAMES) if dice.chance(variety) else "classic")
    quick = [size for size in kind.sizes if size <= (16 if kind.relabels else 7)]
    size = dice.choice(quick) if quick and dice.chance(0.6) else kind.default_size
    is_quick = size <= 6 or (kind.name, size) == ("classic", 9)
    drawn = {
        "kind": kind.name,
        "size": size,
        "level": str(dice.choice(kind.levels(size)[: 1 + 2 * is_quick])),
    }
    if (kind.name, size) == ("classic", 9) and dice.chance(0.3):
        drawn = dict(dice.choice(_NARROWED))
    elif kind.name == "magic":
        drawn |= dice.some(0.6, numbers=("-20 to 40", "0.1 to 9.5", "1/4 to 20", "-300 to 900 by 25"))
    else:
        drawn |= dice.some(0.1, symmetry=tuple(kind.symmetries))
    if kind.relabels and size <= 9 and dice.chance(0.2):
        return drawn | {"pictures": dice.roll((tuple(picture_sets()), _OWN_PICTURES[:size]))}
    drawable = ("shapes", "colours") if size <= 9 else ()
    symbols = ("digits", "letters", *drawable, *WORDS.get(size, ())[:1])
    return drawn | dice.some(0.25 * kind.relabels, symbols=symbols)


def web(dice):
    return dice.roll((*SWITCH, lambda: {"url": dice.choice(URLS)}))


def look(dice):
    name = dice.choice((*theme_names(), "mine.toml"))
    if dice.chance(0.6):
        return {"theme": name}
    return {"theme": {"extends": name, **_theme_value(dice, Theme, theme_values("plain"), 0.15)}}


def _theme_value(dice, kind, plain, share=0.4):
    """From the theme's own types. A number is mostly near the plain theme's, and now and then anywhere."""
    if kind in _THEME_VALUES:
        return dice.roll(_THEME_VALUES[kind])
    kind, between = get_args(kind)[:2] if get_origin(kind) is Annotated else (kind, Between(0, 1))
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Literal:
        return dice.choice(inner)
    if origin in (Union, UnionType):
        return _theme_value(dice, dice.choice([each for each in inner if each is not NoneType]), plain)
    if origin is tuple:
        return [_theme_value(dice, inner[0], None) for _ in range(dice.randint(between.least, between.most))]
    if origin is Mapping or is_dataclass(kind):
        kinds = dict.fromkeys(plain, inner[1]) if origin else get_type_hints(kind, include_extras=True)
        chosen = [key for key in kinds if dice.chance(min(share, 6 / len(kinds)))]
        return {
            key: _theme_value(dice, kinds[key], plain.get(key, getattr(kind, key, None))) for key in chosen
        }
    if kind is str:
        return dice.choice(("", "7", "A"))
    if kind is int:
        return dice.randint(between.least, between.most)
    if plain and plain < inf and (between.most > 100 or dice.chance(0.85)):
        return round(min(max(plain * dice.uniform(0.6, 1.5), between.least), between.most), 3)
    return round(dice.uniform(between.least, min(between.most, between.least + 2)), 3)


def words(dice):
    fonts = ("light.ttf", "semibold.otf", {"regular": "light.ttf", "bold": "black.ttf"})
    return dice.some(0.6, language=tuple(languages())) | dice.some(0.12, font=fonts, labels=LABELS)


def extras(dice):
    return dice.some(0.15, pencil_marks=SWITCH, preview=SWITCH, avoid=("old.txt", ["old.*"]))
