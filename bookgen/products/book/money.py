"""What a build says of a book's printing cost and royalty."""

from collections.abc import Iterator

from bookgen.config.book import BookConfig
from bookgen.model.costs import KDP_PRICES_READ, kdp_cost, kdp_royalty, least_price
from bookgen.model.diagnostics import Diagnostic, Message, note, say, warning


def cost_of(config: BookConfig, pages: int) -> float | None:
    """Dollars for one copy, where the printer's prices are known."""
    return kdp_cost(pages, config.trim, config.binding, config.ink) if config.printer == "kdp" else None


def money_notes(config: BookConfig, least: int, most: int) -> Iterator[Diagnostic]:
    """The book has from `least` to `most` pages."""
    low, high, price = cost_of(config, least), cost_of(config, most), config.price
    if low is None or high is None:
        if price is not None:
            yield note("bindings.price_unused")
        return
    cost, lowest = _dollars(low, high), least_price(high)
    if price is None or price < lowest:
        yield note("bindings.cost", cost=cost, date=KDP_PRICES_READ)
    else:
        royalty = _dollars(kdp_royalty(price, high), kdp_royalty(price, low))
        yield note("bindings.royalty", cost=cost, date=KDP_PRICES_READ, price=price, royalty=royalty)
    if price is not None and price < lowest:
        yield warning("bindings.low_price", about="price", price=price, least=lowest)


def _dollars(one: float, other: float) -> Message:
    low, high = sorted((one, other))
    return say("bindings.dollars", sum=low) if low == high else say("bindings.between", low=low, high=high)
