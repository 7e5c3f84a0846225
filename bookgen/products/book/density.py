"""How many grids go on a page: the user's number if it can be printed, or else one that suits the page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from bookgen.config.spacing import PUZZLES_PER_PAGE
from bookgen.figures import figure_of, stand_in
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.model.units import INCH
from bookgen.pages.layout.gallery import Fit, Gallery, Specimen
from bookgen.pages.layout.grid import least_cell
from bookgen.products.book.outline import Outline
from bookgen.puzzles.kinds import kind_named

_COUNTS = {"puzzle": PUZZLES_PER_PAGE, "answer": (1, 2, 4, 6, 9, 12, 16, 20, 25, 30)}
#: The share of the theme's comfortable cell that does for a book set close.
_TIGHT = {"puzzle": 0.9, "answer": 8.5 / 10.25}
#: The least cell that will do, in points.
_LEAST = {"puzzle": 10.0, "answer": 0.0}
#: The cell that a large or busy board gets, where ordinary ones beside it have at least as much.
_ROOMY = {"puzzle": 23.0, "answer": 10.0}


@dataclass(frozen=True)
class Asked:
    """A number of grids to a page, if there is one, and the setting that asks for it."""

    count: int | None
    setting: str
    #: Whether it holds even for a board that would like more room.
    exact: bool = False


@dataclass(frozen=True)
class Density:
    book: Outline
    gallery: Gallery
    #: The number of grids in each run that starts a new page.
    runs: Sequence[int]

    def choose(self, model: Specimen, asked: Asked) -> Fit:
        """A board that is larger or busier than a plain 9x9 takes the room that it needs."""
        gallery, role = self.gallery, self.gallery.role
        plain = self._plain(model)
        count = asked.count or self._suitable(model if self._needs(model) <= self._needs(plain) else plain)
        ordinary = gallery.fit(plain, count, _LEAST[role])
        if asked.exact or self._needs(model) <= self._needs(plain) or (asked.count and not ordinary):
            options = [(count, _LEAST[role] if count > 1 else 0)]
        else:
            roomy = min(ordinary.cell if ordinary else 0, _ROOMY[role])
            fewer = [each for each in reversed(_COUNTS[role]) if 1 < each < count]
            options = [*((each, roomy) for each in (count, *fewer)), (1, 0)]
        fits = (gallery.fit(model, each, least) for each, least in options)
        return next(filter(None, fits), None) or self._refuse(model, options[-1][0], asked.setting)

    def _plain(self, model: Specimen) -> Specimen:
        config, request = self.book.config, kind_named(Request().kind).normalise(Request(level=Level.EASY))
        figure = figure_of(stand_in(request), self.gallery.role, None, config.words, config.pencil_marks)
        return replace(model, figure=figure)

    def _needs(self, model: Specimen) -> float:
        """The least length of the figure's longer side."""
        least = least_cell(model.figure, self.gallery.frame.scale.style)
        return round(max(model.extent) * max(least, _ROOMY[self.gallery.role]))

    def _suitable(self, model: Specimen) -> int:
        """The most that stay comfortable, but no more than it takes to fill the pages well."""
        gallery, role = self.gallery, self.gallery.role
        style = gallery.frame.scale.style
        comfortable = style.theme.comfortable_cell[role] * (_TIGHT[role] if self.book.spacing.tight else 1)
        if role == "puzzle":
            comfortable = max(comfortable, 2 * style.least_type, 1.1 * least_cell(model.figure, style))
        usual = _COUNTS[role][:-2] if role == "answer" and self.book.spacing.roomy_answers else _COUNTS[role]
        fits = (gallery.fit(model, count) for count in usual)
        counts = [fit.count for fit in fits if fit and fit.cell >= comfortable] or [1]

        def pages(count: int) -> int:
            return sum(ceil(run / count) for run in self.runs)

        filled = [count for count in counts if sum(self.runs) >= 0.7 * count * pages(count)]
        best = max(filled or counts[:1]) if role == "puzzle" and not self.book.spacing.tight else counts[-1]
        alike = [count for count in counts if pages(count) == pages(best)]
        return next((count for count in alike if role == "puzzle" or self._spans(model, count)), alike[0])

    def _spans(self, model: Specimen, count: int) -> bool:
        """Whether so many grids reach across the page without wide gaps."""
        fit = self.gallery.fit(model, count)
        return fit is not None and fit.cell * model.extent[0] > 0.85 * fit.slot[0]

    def _refuse(self, model: Specimen, count: int, setting: str) -> Fit:
        gallery, role, config = self.gallery, self.gallery.role, self.book.config
        style = gallery.frame.scale.style
        whose = say("pages.book.large_print") if style.is_large_print else config.printer_rules.name
        need = say("pages.book.type", least=style.least_type, whose=whose)
        need = say("pages.book.to_write", type=need) if role == "puzzle" else need
        page = say("pages.book.trim", width=config.trim[0], height=config.trim[1])
        options = _COUNTS[role] if role == "puzzle" else range(1, count)
        if fewer := [n for n in options if n < count and gallery.fit(model, n, _LEAST[role] if n > 1 else 0)]:
            advice = say("pages.book.use", count=fewer[-1])
            grids = say("pages.book.puzzles" if role == "puzzle" else "pages.book.answers", count=count)
            message = say("pages.book.too_many", grids=grids, page=page, need=need, advice=advice)
            raise SettingError(setting, message)
        cells, width = len(model.figure.givens), model.extent[0] * least_cell(model.figure, style) / INCH
        grid = say("pages.book.puzzle" if role == "puzzle" else "pages.book.answer", cells=cells)
        extras = style.savings(config.pencil_marks)
        extras += [say("pages.turn_off", setting="cut_outs")] if model.figure.cut_outs else []
        extras += [say("pages.book.smaller_margins")] if config.margins.model_fields_set else []
        message = say("pages.book.too_wide", grid=grid, width=width, need=need, page=page, extras=extras)
        raise SettingError("page", message)
