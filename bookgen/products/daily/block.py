"""The block that a newspaper places on its page: which way it is set, and the least size that holds it."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from bookgen.pages.layout.page import Page
from bookgen.products.daily.column import ColumnSetter
from bookgen.products.daily.files import grids_in
from bookgen.products.daily.grids import Grids
from bookgen.products.daily.issues import Issue, date_of
from bookgen.products.daily.papers import Look
from bookgen.products.daily.parts import BlockContents, BlockParts
from bookgen.products.daily.slot import SlotSetter, least_millimetres
from bookgen.products.daily.wording import Wording

#: A broadsheet's, in millimetres.
_PAGE_WIDTH = 350


@dataclass(frozen=True)
class BlockSetter:
    look: Look
    wording: Wording
    grids: Grids
    width: float

    def block(self, issue: Issue, holds: str, former_height: float | None = None) -> Page | None:
        """None if it does not fit the look's height. Without one, it keeps a `former_height` if it can."""
        contents = self._contents(issue, holds)
        if self.look.config.height:
            return self._in_slot(contents, self.look.config.height)
        page = self._as_needed(contents, holds == "combined")
        if former_height and abs(former_height - page.height) > 0.01:
            return self._in_slot(self._promising(contents, holds == "combined"), former_height) or page
        return page

    def fits(self, issue: Issue, holds: str, height: float | None = None) -> bool:
        contents = self._contents(issue, holds)
        return any(slot.fits(contents, height or self.look.config.height or 0) for slot in self._slots)

    def least_height(self, issue: Issue, holds: str) -> int | None:
        """In millimetres, at this width. The look's own is known to be too small."""
        return least_millimetres(partial(self.fits, issue, holds), self.look.config.height or 0)

    def least_width(self, issue: Issue, holds: str) -> int | None:
        """The same at the look's height, within the width of a page."""
        return least_millimetres(
            lambda width: replace(self, width=width).fits(issue, holds), self.width, _PAGE_WIDTH
        )

    def shape_of(self, issue: Issue, holds: str) -> object:
        return self._slots[0].parts.shape_of(self._contents(issue, holds))

    def _contents(self, issue: Issue, holds: str) -> BlockContents:
        return BlockContents(issue, *grids_in(issue, holds), self.look.says_where)

    @cached_property
    def _slots(self) -> list[SlotSetter]:
        """The type grows with the width. Where that leaves no room, it is as small as the theme has it."""
        sizes = self.grids.style.theme.daily_text
        usual = min(max(self.width / 26, sizes["narrow"]), sizes["wide"])
        grids = replace(self.grids, uncaged=True)
        return [
            SlotSetter(BlockParts(self.look.config, self.wording, grids, self.width, size))
            for size in dict.fromkeys((usual, sizes["narrow"]))
        ]

    @cached_property
    def _column(self) -> ColumnSetter:
        return ColumnSetter(replace(self._slots[0].parts, grids=self.grids))

    def _in_slot(self, contents: BlockContents, height: float) -> Page | None:
        return next(filter(None, (slot.block(contents, height) for slot in self._slots)), None)

    def _promising(self, contents: BlockContents, is_combined: bool) -> BlockContents:
        """A block with no solution says when to expect one."""
        return replace(contents, says_where=True) if is_combined and not contents.solved else contents

    def _as_needed(self, contents: BlockContents, is_combined: bool) -> Page:
        """An issue that carries no solution keeps the room for its own, and so the usual height."""
        puzzles, solved, slot = contents.puzzles, contents.solved, self._slots[0]
        is_blank = is_combined and not solved
        is_simple = len(puzzles) == 1 and len(solved) < 2 if puzzles else len(set(map(date_of, solved))) == 1
        if is_simple and not (is_blank and contents.says_where):
            return self._column.block(contents, is_combined=is_combined)
        if is_simple:
            usual = self._column.block(replace(contents, solved=puzzles), is_combined=True).height
        else:
            usual = slot.easy_height(replace(contents, solved=puzzles) if is_blank else contents)
        contents = self._promising(contents, is_combined)
        page = slot.block(contents, usual, easy=True) or slot.block(
            contents, slot.easy_height(contents), easy=True
        )
        assert page, "a block that is wide enough fits some height"
        return page
