"""The values of a book's settings for binding and selling it."""

import re
from typing import Annotated, get_args

from bookgen.config.values import choice, parsed, scalar
from bookgen.model.bindings import BookBinding, BookInk
from bookgen.model.costs import MOST_PRICE
from bookgen.model.diagnostics import say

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


BindingSetting = Annotated[
    BookBinding, *choice(say("bindings.what_binding"), get_args(BookBinding), **_BINDINGS)
]
InkSetting = Annotated[BookInk, *choice(say("bindings.what_ink"), get_args(BookInk), **_INKS)]
Price = Annotated[float, *parsed(_parse_price, "string", "number")]
