"""A book's pages of puzzles and of answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil

from bookgen.model.diagnostics import Diagnostic, note, warning
from bookgen.model.errors import SettingError
from bookgen.model.symbols import hides_word
from bookgen.model.units import MM
from bookgen.pages.layout.binding import Binding, Part
from bookgen.pages.layout.flow import Frame, Row, height_of
from bookgen.pages.layout.gallery import Fit, Gallery, LabelledGrid, specimens
from bookgen.products.book.density import Asked, Density
from bookgen.products.book.grids import labelled_grids
from bookgen.products.book.ladder import LevelLadder
from bookgen.products.book.openings import Opening, Openings
from bookgen.products.book.outline import Outline
from bookgen.products.book.printed_sections import PrintedSection

_CRAMPED = 4.5 * MM
#: Sections that fill this many pages each, on average, are worth a page to open on.
_LONG_SECTION = 4
#: The share of the gap between rows of grids that a heading over them may take.
_GIVE = 0.4
#: In points.
_TIGHT_TEXT = 10

#: By the `id` of the grids' specimen.
Fits = dict[int, Fit]


@dataclass
class GridPages:
    book: Outline
    binding: Binding
    notes: dict[str, Diagnostic]
    #: The anchors of the sections whose promise is printed.
    promised: set[str] = field(default_factory=set)
    names_words: bool = True

    @property
    def _frame(self) -> Frame:
        """Where space is short, a theme's large text is not for the labels."""
        frame = self.binding.frame
        size = min(frame.scale.size, _TIGHT_TEXT)
        return replace(frame, scale=frame.scale.style.scale(size)) if self.book.spacing.tight else frame

    def puzzles(self) -> Iterator[Part]:
        book, frame = self.book, self._frame
        runs = [len(section.puzzles) for section in book.sections if not section.per_page]
        density = Density(book, Gallery(frame, "puzzle", tight=self.binding.compact), runs)
        grids = [labelled_grids(book, section.puzzles, "puzzle", frame.scale) for section in book.sections]
        fits = [
            self._fits(each, density, self._asked(section), section.title)
            for section, each in zip(book.sections, grids, strict=True)
        ]
        pages = sum(ceil(len(each) / _first(fit).count) for each, fit in zip(grids, fits, strict=True))
        whole_pages = book.opens_on_pages(suits=pages >= _LONG_SECTION * len(book.sections))
        for section, each, fit in zip(book.sections, grids, fits, strict=True):
            yield from self._section(section, each, fit, density.gallery, whole_page=whole_pages)
            for block in section.intro:
                self.notes.update(block.warnings)

    def answers(self, heading: Sequence[Row], title: str) -> list[Row]:
        try:
            return self._answers(heading, title)
        except SettingError:
            if not any(hides_word(each.symbols) for each in self.book.puzzles):
                raise
        self.names_words = False
        self.notes["words"] = warning("spacing.words.no_room", about="answers_per_page")
        return self._answers(heading, title)

    def _answers(self, heading: Sequence[Row], title: str) -> list[Row]:
        book, frame, count = self.book, self._frame, self.book.config.answers_per_page
        gallery = Gallery(frame, "answer", close=count is None, tight=book.spacing.tight)
        # Over many pages it is better that the first holds a row less than that every grid is smaller.
        if count or not book.is_long:
            gallery = replace(gallery, reserve=height_of(heading) + gallery.gap)
        grids = labelled_grids(book, book.puzzles, "answer", frame.scale, names_words=self.names_words)
        fits = self._fits(
            grids, Density(book, gallery, [len(grids)]), Asked(count, "answers_per_page"), title
        )
        return [*heading, *gallery.rows(grids, lambda model: fits[id(model)])]

    def _asked(self, section: PrintedSection) -> Asked:
        if section.per_page:
            return Asked(section.per_page, f"{section.key}.per_page", exact=True)
        if count := self.book.config.puzzles_per_page:
            return Asked(count, "puzzles_per_page")
        return Asked(
            self.book.spacing.per_page, "most_pages" if self.book.spacing.per_page else "puzzles_per_page"
        )

    def _fits(self, grids: Sequence[LabelledGrid], density: Density, asked: Asked, title: str) -> Fits:
        fits = {key: density.choose(model, asked) for key, model in specimens(grids).items()}
        for fit in fits.values():
            if asked.count and fit.count != asked.count and asked.setting != "most_pages":
                self.notes[title] = note("pages.book.more_room", title=title, asked=asked.count)
            if density.gallery.role == "puzzle" and fit.cell < _CRAMPED:
                self.notes[f"cramped {title}"] = warning(
                    "pages.book.cramped", about=asked.setting, title=title, cell=fit.cell / MM
                )
        return fits

    def _section(
        self,
        section: PrintedSection,
        grids: Sequence[LabelledGrid],
        fits: Fits,
        gallery: Gallery,
        *,
        whole_page: bool,
    ) -> Iterator[Part]:
        book, openings = self.book, Openings(self.book, self.binding, section)
        models = specimens(grids)
        give = under = _GIVE * gallery.gap

        def refitted(reserve: float) -> Fits:
            smaller = replace(gallery, reserve=reserve)
            return {key: fit for key, model in models.items() if (fit := smaller.refit(model, fits[key]))}

        def kept(reserve: float) -> float:
            found = refitted(reserve)
            return min(found[key].cell / fit.cell if key in found else 0 for key, fit in fits.items())

        opening: Opening | None = None
        part = partial(
            Part,
            tab=LevelLadder(book).tab(section.level),
            level=section.level.rank if section.level else None,
        )
        if not book.has("openers") and not section.intro:
            opening = Opening([])
        elif not whole_page:
            opening = openings.over_grids(give * (_first(fits).down - 1) - under, kept)
            if opening is None and book.config.parts.openers is False:
                opening = openings.fullest()
        if opening is None:
            page = openings.page()
            self.notes.update(page.notes(section.title))
            yield part(page.rows, recto=book.starts_on_right(suits=section is not book.sections[0]))
        elif opening.reserve:
            gallery, fits = replace(gallery, reserve=opening.reserve), refitted(opening.reserve)
        first, *rest = gallery.rows(grids, lambda model: fits[id(model)])
        if not book.has("openers"):
            first = first.marked(section.anchor, section.title)
        if opening is None or opening.has_promise:
            self.promised.add(section.anchor)
        if opening and opening.rows:
            first = replace(first, gap=under, stretch=gallery.gap - under)
            rest = [replace(row, gap=row.gap - give, stretch=row.stretch + give) for row in rest]
        rows = [*(opening.rows if opening else ()), first, *rest]
        recto = opening is not None and book.config.right_hand_starts is True
        yield part(rows, section.title, recto, headed=bool(opening) and book.has("openers"))


def _first(fits: Fits) -> Fit:
    return next(iter(fits.values()))
