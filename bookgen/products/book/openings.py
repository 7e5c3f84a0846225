"""How a section opens: on a page of its own, or under a heading that leaves its grids their size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.model.pictures import pictures_in
from bookgen.pages.layout.binding import Binding
from bookgen.pages.layout.display import DisplayPage, OpenerWords, banner, opener
from bookgen.pages.layout.flow import Frame, Row, height_of, joined, rows_of
from bookgen.pages.layout.headline import headline, raised
from bookgen.products.book.ladder import LevelLadder
from bookgen.products.book.outline import Outline
from bookgen.products.book.printed_sections import PrintedSection

#: The share of their size that a section's grids keep, at the least, for the sake of words over them.
_KEPT = 0.86


@dataclass(frozen=True)
class Opening:
    """What stands over a section's first puzzles."""

    rows: Sequence[Row]
    #: The height that the section's grids give up for it.
    reserve: float = 0
    has_promise: bool = False


@dataclass(frozen=True)
class Openings:
    book: Outline
    binding: Binding
    section: PrintedSection

    @property
    def _frame(self) -> Frame:
        return self.binding.frame

    @property
    def _intro(self) -> list[Row]:
        rows = rows_of(self.section.intro, self._frame)
        return [replace(rows[0], gap=0.8 * self._frame.scale.size), *rows[1:]] if rows else []

    def page(self) -> DisplayPage:
        """A page of its own."""
        book, section = self.book, self.section
        place = next(index for index, each in enumerate(book.sections) if each is section)
        emoji = [picture.label for picture in pictures_in(section.puzzles[0].symbols) if not picture.grey]
        words = OpenerWords(section.title, section.promise, book.span(section), section.intro)
        step = LevelLadder(book).step(section.level)
        return opener(self._frame, f"{section.key}.title", section.anchor, words, step, place, emoji)

    def over_grids(self, spare: float, kept: Callable[[float], float]) -> Opening | None:
        """The fullest heading that costs the grids nothing, or else little. `spare` is the height that they
        can do without, and `kept` the share of their size that is left if they give up so much more."""
        choices = [replace(each, reserve=max(0, height_of(each.rows) - spare)) for each in self._choices()]
        free = (each for each in choices if kept(each.reserve) > 0.999)
        cheap = (
            each for each in sorted(choices, key=lambda each: each.reserve) if kept(each.reserve) >= _KEPT
        )
        return next(free, None) or next(cheap, None)

    def fullest(self) -> Opening:
        """Whatever its height: the first page then holds fewer grids."""
        return next(self._choices())

    def _choices(self) -> Iterator[Opening]:
        book, section, binding, frame = self.book, self.section, self.binding, self._frame
        if not book.has("openers"):
            yield Opening(self._intro)
            return
        first, *rest = banner(frame, section.title, section.anchor, section.promise)
        rise = 0 if binding.compact else binding.headroom
        yield Opening([raised(joined([first, *rest]), rise), *self._intro], has_promise=True)
        # A level's promise is on the page of levels too. Any other is made nowhere else.
        repeated = book.has("levels") and not section.has_conditions
        for promise in (section.promise, "") if repeated else (section.promise,):
            if row := headline(frame, frame.width - binding.number_room, section.title, promise):
                row = binding.beside_number(row.marked(section.anchor, section.title), section.anchor)
                yield Opening([raised(row, binding.headroom), *self._intro], has_promise=bool(promise))
