"""One paper's pages: its proof, and a document of one page for each block."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, partial

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.units import MM
from bookgen.pages.layout.overhangs import without_overhangs
from bookgen.pages.layout.page import Document, Page, Pages
from bookgen.products.daily.block import BlockSetter
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.files import PROOF, files_of, grids_in, is_block
from bookgen.products.daily.grids import Grids
from bookgen.products.daily.issues import Issue
from bookgen.products.daily.papers import Look
from bookgen.products.daily.proof import Proof
from bookgen.products.daily.wording import Wording


@dataclass(frozen=True)
class Setters:
    """One for each look. What they work out from stand-ins holds for the puzzles too."""

    _known: dict[FrozenMap, BlockSetter] = field(default_factory=dict)

    def of(self, look: Look) -> BlockSetter:
        if look.stored not in self._known:
            config = look.config
            self._known[look.stored] = BlockSetter(look, Wording(config), Grids(config), config.width)
        return self._known[look.stored]


@dataclass(frozen=True)
class LaidPaper:
    changes: Changes
    setters: Setters

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.changes.paper.config)

    @cached_property
    def shown(self) -> dict[date, Look]:
        """The dates that are set, and the run's sent ones, which can be looked at but are never written."""
        changes = self.changes
        sent = (day for day in changes.sent if changes.run.holds(day))
        kept = {day: changes.paper.look_as(changes.ledger[day].look) for day in sent}
        return dict(sorted((kept | changes.looks).items()))

    def setter(self, day: date) -> BlockSetter:
        return self.setters.of(self.shown[day])

    def blocks(self, day: date) -> dict[str, str]:
        """What each of the date's blocks holds, by the name of its PDF, whether or not that is written."""
        changes = self.changes
        files = changes.files.get(day) or files_of(self.shown[day].config, changes.after[day])
        return {changes.paper.folder + file.pdf: file.holds for file in files if is_block(file.holds)}

    @cached_property
    def documents(self) -> dict[str, Document]:
        changes, config = self.changes, self.changes.paper.config
        title = f"{self.wording.title} · {changes.run}"
        calendar = Proof(config, self.wording, changes.run, changes.after, changes.routes).pages()
        proof = Document(calendar, config.typeface, "screen", title, language=config.language)
        documents = {changes.paper.folder + PROOF: proof}
        for day in self.shown:
            title = self.setter(day).wording.dated_heading(changes.after[day])
            for name, holds in self.blocks(day).items():
                pages = Pages([partial(self.block, day, holds)])
                documents[name] = Document(pages, config.typeface, "x1a", title, year=day.year)
        return documents

    def block(self, day: date, holds: str) -> Page:
        changes = self.changes
        former = (
            changes.ledger[day].heights.get(holds)
            if day in changes.neighbours or day in changes.sent
            else None
        )
        if (page := self.setter(day).block(changes.after[day], holds, former)) is None:
            raise self.refusal(changes.after[day], holds, self.setter(day))
        return without_overhangs(page, changes.paper.config.typeface)

    def refusal(self, issue: Issue, holds: str, setter: BlockSetter) -> SettingError:
        width, height = setter.least_width(issue, holds), setter.least_height(issue, holds)
        puzzles, solved = grids_in(issue, holds)
        own_width, own_height = setter.width / MM, (setter.look.config.height or 0) / MM
        sizes = [(own_width, height), (width, own_height)]
        ways = [say("newsroom.size", width=w, height=h) for w, h in sizes if w and h]
        name, others = self.changes.paper.name, {record.date for record in solved} - {issue.date}
        message = say(
            "newsroom.no_room",
            day=say("newsroom.day_in", day=issue.date, name=name) if name else issue.date,
            holds=[
                *([say("verify.count.puzzles", count=len(puzzles))] if puzzles else []),
                *([say("verify.count.solutions", count=len(solved))] if solved else []),
            ],
            size=say("newsroom.size", width=own_width, height=own_height),
            way=say("newsroom.least_size", sizes=ways) if ways else say("newsroom.no_size"),
            least=height,
            swollen=say("newsroom.swollen") if others and len(solved) > len(puzzles) > 0 else None,
            kept=say("newsroom.kept_size", day=issue.date) if issue.date in self.changes.neighbours else None,
        )
        return SettingError(self.changes.paper.setting_on(issue.date, "height"), message)
