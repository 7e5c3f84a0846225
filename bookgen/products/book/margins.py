"""A book's margins, and the page that they leave."""

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.binding import Binding
from bookgen.pages.layout.style import Style
from bookgen.products.book.outline import Outline

#: In points: what is kept beyond a printer's least margin, for the half of a line that lies outside its path.
_TO_SPARE = 2
#: The top and bottom margins of large print with several puzzles to a page, whose height limits its grids.
_LARGE_PRINT_ENDS = 0.3 * INCH
#: The least width and height that the user's own margins must leave.
_LEAST_ROOM = 2 * INCH


def binding_of(book: Outline, style: Style, least_inner: float) -> Binding:
    """The outer margin grows with the page, and the inner one is wider by what the binding takes."""
    config, own, side = book.config, book.config.margins, min(book.config.page)
    least = config.printer_rules.outer_margin * INCH + _TO_SPARE
    if book.spacing.tight:
        outer, inner = least, least_inner + _TO_SPARE
    else:
        outer = max(least, style.theme.margin.of(side, INCH))
        taken = config.printer_rules.hinge * INCH if config.printer_rules.coil else least_inner - 0.25 * INCH
        inner = max(outer + taken, least_inner + _TO_SPARE)
    needs_height = config.large_print and _has_several_to_a_page(book)
    ends = max(least, min(outer, _LARGE_PRINT_ENDS)) if needs_height else outer
    page = "small" if side < 5.7 * INCH else "medium" if side < 7.2 * INCH else "large"
    binding = Binding(
        *config.page,
        inner=own.inner or inner,
        outer=own.outer or outer,
        top=own.top or ends,
        bottom=own.bottom or ends,
        scale=style.scale(style.theme.book_text[page]),
        title=config.title,
        heads=book.has("running_heads"),
        numbers=book.has("page_numbers"),
        compact=book.spacing.tight or needs_height,
    )
    _check_room(config, binding)
    return binding


def _has_several_to_a_page(book: Outline) -> bool:
    usual = book.config.puzzles_per_page or book.spacing.per_page or 1
    return any((section.per_page or usual) > 1 for section in book.sections)


def _check_room(config: BookConfig, binding: Binding) -> None:
    width, height = (
        binding.width - binding.inner - binding.outer,
        binding.height - binding.top - binding.bottom,
    )
    if config.margins.model_fields_set and min(width, height) < _LEAST_ROOM:
        room = say("pages.book.trim", width=max(width, 0) / INCH, height=max(height, 0) / INCH)
        raise SettingError("margins", say("spacing.no_room", room=room, least=_LEAST_ROOM / INCH))
