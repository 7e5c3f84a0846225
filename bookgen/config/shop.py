"""The values of a book's settings for binding and selling it."""

import re
from contextlib import suppress
from typing import Annotated, get_args

from pydantic import AfterValidator, BeforeValidator

from bookgen.config.values import choice, listed, parse_switch, parsed, scalar
from bookgen.model.bindings import BookBinding, BookInk
from bookgen.model.costs import MOST_PRICE
from bookgen.model.diagnostics import say
from bookgen.model.shop_files import ExportFormat

_BINDINGS = {"hardback": "hardcover", "spiral": "coil", "softcover": "paperback"}
_BINDINGS |= {"tapa blanda": "paperback", "tapa dura": "hardcover", "espiral": "coil"}
_INKS = {"color": "colour", "standard-colour": "colour", "standard-color": "colour", "negro": "black"}
_INKS |= dict.fromkeys(("premium-color", "color-premium", "premium"), "premium-colour")


def _parse_price(value: object) -> float:
    text = scalar(value, say("bindings.a_price"))
    match = re.fullmatch(r"\$? ?([0-9]{1,3}([.,][0-9]{1,2})?)", text)
    if not match or not 0 < (price := float(match[1].replace(",", "."))) <= MOST_PRICE:
        raise ValueError(say("bindings.not_price", text=text, most=MOST_PRICE))
    return price


def _formats(value: object) -> object:
    """`svg, png` is a list too. True is both, and false is none."""
    with suppress(ValueError):
        return get_args(ExportFormat) if parse_switch(value) else ()
    return re.split(r"[, ]+", value.strip(", ")) if isinstance(value, str) else listed(value)


_Format = Annotated[ExportFormat, *choice(say("listing.what_export"), get_args(ExportFormat))]
ExportSetting = Annotated[
    tuple[_Format, ...],
    BeforeValidator(_formats, json_schema_input_type=list[_Format] | str | bool),
    AfterValidator(lambda names: tuple(dict.fromkeys(names))),
]
BindingSetting = Annotated[
    BookBinding, *choice(say("bindings.what_binding"), get_args(BookBinding), **_BINDINGS)
]
InkSetting = Annotated[BookInk, *choice(say("bindings.what_ink"), get_args(BookInk), **_INKS)]
Price = Annotated[float, *parsed(_parse_price, "string", "number")]
