"""Files that could be taken for bookgen's, and be sent, though no build of this folder lists them."""

import re
from collections.abc import Iterator
from pathlib import Path

from bookgen.host.files import is_output_name
from bookgen.model.patterns import WEEKDAYS
from bookgen.store.manifest import Manifest

_NAMES = {
    "book": r"(book|cover)\.pdf|preview\.png|play\.html|(puzzle|answer)-a?\d{3,}\.(svg|png)|spread-\d\.png",
    "handout": r"(handouts|key|worksheet|sudoku-lesson|slides)(-[\w-]+)?\.pdf"
    r"|preview(-[\w-]+)?\.png|play(-[\w-]+)?\.html",
}
#: What a date's files add to their common name, and what in that name changes from date to date.
_ENDING = re.compile(
    r"(-puzzle|-solution|-previous|-(puzzle|answer)-\d+)?\.(pdf|svg|eps|png|html)$|(-\d)?\.ipuz$"
)
_CHANGING = re.compile("|".join((r"\d+", *WEEKDAYS)))


def strays(folder: Path, manifest: Manifest) -> Iterator[str]:
    """Copies with `.old` in their names are no such files, and nor are a build's hidden ones."""
    listed = {name.casefold() for name in manifest.files}
    forms = {_form(name) for name in (*listed, "2000-01-01.pdf", "preview.png")} - {None}
    folders = {folder, *((folder / name).parent for name in manifest.files if is_output_name(name))}
    for path in sorted(path for each in folders if each.is_dir() for path in each.iterdir()):
        found = path.relative_to(folder).as_posix()
        if (name := found.casefold()) in listed or not path.is_file():
            continue
        if (
            _form(name) in forms
            if manifest.product == "daily"
            else re.fullmatch(_NAMES[manifest.product], path.name.casefold())
        ):
            yield found


def _form(name: str) -> str | None:
    """The same for the files of every date that one `file_name` gives."""
    stem, endings = _ENDING.subn("", name)
    return _CHANGING.sub("#", stem) if endings else None
