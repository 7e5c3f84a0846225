"""Families of fonts: those that come with bookgen, and the user's own."""

from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from bookgen.host.files import DISK
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.pages.theme.font_file import FontFile, font_in

Weight = Literal["regular", "bold", "black", "italic"]
WEIGHTS: tuple[Weight, ...] = get_args(Weight)


class _Package(NamedTuple):
    module: str
    file: str
    #: What completes the file's name, for each of WEIGHTS.
    cuts: tuple[str, str, str, str]


_PACKAGES = {
    "source-sans": _Package(
        "font_source_sans_pro", "SourceSansPro-{}.ttf", ("Regular", "Semibold", "Black", "It")
    ),
    "source-serif": _Package(
        "font_source_serif_pro", "SourceSerifPro-{}.ttf", ("Regular", "Semibold", "Black", "It")
    ),
    "atkinson-hyperlegible": _Package(
        "fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-{}.ttf", ("Regular", "Bold", "Bold", "Italic")
    ),
    "barlow-condensed": _Package(
        "fontpkg_barlow_condensed", "BarlowCondensed-{}.ttf", ("Medium", "Bold", "ExtraBold", "MediumItalic")
    ),
    "fredoka": _Package("fontpkg_fredoka", "Fredoka[wdth,wght].ttf", ("", "", "", "")),
}
FAMILIES = tuple(_PACKAGES)


@dataclass(frozen=True)
class BuiltInFamily:
    """A file is read only when its weight is wanted."""

    name: str

    def file(self, weight: Weight) -> FontFile:
        return _built_in(self.name, weight)


@dataclass(frozen=True)
class OwnFamily:
    """A weight that has no file of its own takes the nearest, and asks a variable font for the weight."""

    regular: FontFile
    bold: FontFile | None = None
    black: FontFile | None = None
    italic: FontFile | None = None

    def file(self, weight: Weight) -> FontFile:
        match weight:
            case "bold":
                return _at(self.bold or self.regular, 700)
            case "black":
                return _at(self.black or self.bold or self.regular, 900)
        return (self.italic if weight == "italic" else None) or self.regular


Family = BuiltInFamily | OwnFamily
SOURCE_SANS = BuiltInFamily("source-sans")


def font_files() -> set[str]:
    """The names of those that the built-in families use."""
    return {package.file.format(cut) for package in _PACKAGES.values() for cut in package.cuts}


def _at(file: FontFile, weight: int) -> FontFile:
    return replace(file, weight=weight) if "fvar" in file.metrics.font else file


@cache
def _built_in(family: str, weight: Weight) -> FontFile:
    package = _PACKAGES[family]
    spec = find_spec(package.module)
    if spec is None or spec.origin is None:
        raise BookgenError(say("common.font.not_installed", package=package.module.replace("_", "-")))
    name = package.file.format(package.cuts[WEIGHTS.index(weight)])
    file = font_in(DISK, Path(spec.origin).parent / "files" / name)
    return _at(file, {"bold": 600, "black": 700}.get(weight, 400))
