"""A page against what its build recorded of it: its words, and whether it has drawings and pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os.path import commonprefix

from bookgen.model.diagnostics import Message, say
from bookgen.verify.geometry import Rect
from bookgen.verify.inserted import ListedInserted
from bookgen.verify.page import ReadInk, ReadPage, ReadText
from bookgen.verify.wording import letters

#: A decoration may overlap or crop a digit or two, and on a cover a cage's label, but never a word.
_MAY_BE_HIDDEN = re.compile(r"(?s).{0,2}")
_MAY_BE_HIDDEN_ON_COVER = re.compile(r"(?s).{0,2}|\d{2,3}[+−×÷]")
#: Type cannot be seen on a ground that is this near to its own ink on every plate.
_SAME_INK = 0.05


@dataclass(frozen=True)
class ListedPage:
    #: A line for each run of type off the puzzles' grids, in the order of painting.
    words: str
    drawn: bool
    pictures: int
    inserted: Sequence[ListedInserted] = ()


def page_faults(
    page: ReadPage, listed: ListedPage, grids: Sequence[Rect], *, is_cover: bool
) -> Iterator[Message]:
    """`grids` are those of the page's puzzles and answers, which are read by other checks."""
    may_hide = (_MAY_BE_HIDDEN_ON_COVER if is_cover else _MAY_BE_HIDDEN).fullmatch
    texts = [*page.texts, *(text for text in page.hidden if may_hide(text.text))]
    for left, bottom, right, top in (box.grown(0.5) for box in grids):
        texts = [text for text in texts if not (bottom <= text.y <= top and left <= text.x <= right)]
    found = [text.text for text in sorted(texts) if may_hide(text.text) or _shows(page, text)]
    wanted = listed.words.split("\n")
    if page.is_blank and (listed.words or listed.drawn or listed.pictures):
        yield say("verify.page.blank")
    elif (have := letters("".join(found))) != (want := letters(listed.words)):
        yield _difference(found, wanted, have, want)
    elif len(page.pictures) < listed.pictures or (listed.drawn and not page.paths):
        yield say("verify.page.lost_art")
    elif len(page.pictures) > listed.pictures or (page.paths and not (listed.drawn or listed.words)):
        yield say("verify.page.more_art")


def _shows(page: ReadPage, text: ReadText) -> bool:
    centre = text.box.centre
    if any(picture.box.holds(centre) for picture in page.pictures):
        return True
    if _differ(text.ink, page.ground(text)):
        return True
    near = text.box.grown(0.05 * text.size)
    outlines = (path for path in page.paths if near.encloses(path.box) and path.inked.encloses(text.box))
    return any(path.stroke and _differ(text.ink, path.stroke) for path in outlines)


def _differ(ink: ReadInk, ground: ReadInk) -> bool:
    return any(abs(one - other) >= _SAME_INK for one, other in zip(ink[:4], ground[:4], strict=True))


def _difference(found: Sequence[str], wanted: Sequence[str], have: str, want: str) -> Message:
    same = len(commonprefix([have, want]))  # noqa: RUF071 (these are no paths)
    text, line = _line_at(found, same), _line_at(wanted, same)
    is_lost = have.count(letters(line)) < want.count(letters(line)) and line
    is_new = have.count(letters(text)) > want.count(letters(text)) and text
    if not text or (is_lost and not is_new):
        return say("verify.page.lacks", line=line)
    if not line or (is_new and not is_lost):
        return say("verify.page.extra", text=text)

    return say("verify.page.instead", text=text, line=line)


def _line_at(lines: Sequence[str], index: int) -> str:
    """The one that has this letter of them all, if any."""
    for line in lines:
        if (index := index - len(letters(line))) < 0:
            return re.sub(r"\s+", " ", line)
    return ""
