"""`most_pages`: the roomiest spacing that keeps a book within so many pages."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil

from bookgen.config.spacing import PUZZLES_PER_PAGE
from bookgen.model.diagnostics import Diagnostic, Message, note, say
from bookgen.model.errors import SettingError
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import BoundBook, bind
from bookgen.products.book.spacing import Spacing, tighter_spacings, usual_spacing
from bookgen.products.book.tutorial import Topic, topics

#: Settings that, once given, are not changed to save pages.
_FIXED = ("puzzles_per_page", "answers_per_page", "margins", "right_hand_starts")


def spaced(book: Outline) -> tuple[Outline, list[Diagnostic]]:
    """The book with its spacing chosen, and a note of the choice."""
    if (most := book.config.most_pages) is None:
        return replace(book, spacing=usual_spacing(book.config)), []
    limit = book.config.printer_rules.page_limit(book.config.trim, book.config.paper)
    spacing = _Search(book.before_making(), min(most, limit)).roomiest()
    savings = [
        saving
        for saving, saves in (
            (say("spacing.no_blanks"), spacing.rectos is False and book.config.right_hand_starts is None),
            (say("spacing.no_openers"), spacing.openers is False and book.config.parts.openers is None),
            (say("spacing.tight"), spacing.tight),
        )
        if saves
    ]
    count = book.config.puzzles_per_page or spacing.per_page
    per_page = say("spacing.per_page", count=count) if count else say("spacing.as_asked")
    return replace(book, spacing=spacing), [
        note("spacing.chosen", most=most, per_page=per_page, savings=savings)
    ]


@dataclass
class _Search:
    """Larger grids come before any other comfort, so each count to a page is tried at its tightest first."""

    book: Outline
    most: int
    _bound: dict[Spacing, BoundBook] = field(default_factory=dict)

    @cached_property
    def _topics(self) -> list[Topic]:
        """All that the tutorial may have to teach, since its puzzles are not known."""
        return topics(self.book, possible=True)

    def _pages(self, spacing: Spacing) -> int:
        if spacing not in self._bound:
            self._bound[spacing] = bind(replace(self.book, spacing=spacing), self._topics)
        return len(self._bound[spacing].leaves)

    def _fits(self, spacing: Spacing) -> bool:
        """A page that is too small for its grids at one spacing may have room at a tighter one."""
        try:
            return self._pages(spacing) <= self.most
        except SettingError:
            return False

    def _counts(self) -> list[int | None]:
        config, sections = self.book.config, self.book.sections
        if config.puzzles_per_page or all(section.per_page for section in sections):
            return [None]
        if config.economy:
            return [None, *PUZZLES_PER_PAGE[1:]]

        def puzzle_pages(count: int) -> int:
            return sum(ceil(len(section.puzzles) / (section.per_page or count)) for section in sections)

        return [count for count in PUZZLES_PER_PAGE if puzzle_pages(count) <= self.most] or [
            PUZZLES_PER_PAGE[-1]
        ]

    def roomiest(self) -> Spacing:
        for count in self._counts():
            *roomier, tightest = spacings = tighter_spacings(self.book.config, count)
            if self._fits(tightest):
                return spacings[bisect_left(roomier, True, key=self._fits)]
        raise self._refusal()

    def _refusal(self) -> SettingError:
        config = self.book.config
        for count in reversed(PUZZLES_PER_PAGE) if not self._bound else ():
            if self._fits(tighter_spacings(config, count)[-1]) or self._bound:
                break
        spacing = min(self._bound, key=self._pages, default=tighter_spacings(config, 1)[-1])
        needed = self._pages(spacing)  # where no spacing can be printed, this says why
        ways = list(self._ways_out(spacing))
        is_exact = self._topics == topics(self.book)
        pages = needed if is_exact else say("pages.book.up_to", pages=needed)
        return SettingError("most_pages", say("spacing.too_long", pages=pages, needed=needed, ways=ways))

    def _ways_out(self, spacing: Spacing) -> Iterator[Message]:
        """Each of them has been tried, but for the count of puzzles, which is an estimate."""
        book, config, bound = self.book, self.book.config, self._bound[spacing]
        defaults = type(config).model_fields

        def fits_with(**changes: object) -> bool:
            changed = replace(book, config=config.model_copy(update=changes))
            search = _Search(changed, self.most)
            return any(search._fits(tighter_spacings(config, count)[-1]) for count in search._counts()[::-1])

        fixed = {name: defaults[name].default for name in _FIXED if name in config.model_fields_set}
        if fixed and fits_with(**fixed):
            yield say("spacing.or_unset", settings=list(fixed))
        if config.magic_squares and fits_with(magic_squares=None):
            yield say("spacing.or_set", setting="magic_squares: false")
        anchors = bound.binding.anchors(bound.leaves)
        pages = [anchors.get(each.anchor(role)) for each in book.puzzles for role in ("puzzle", "answer")]
        grid_pages = max(filter(None, pages)) - min(filter(None, pages)) + 1
        count = len(book.puzzles) * (grid_pages - 1 - (len(bound.leaves) - self.most)) // grid_pages
        yield say("spacing.or_puzzles", count=count) if count > 0 else say("spacing.or_fewer")
