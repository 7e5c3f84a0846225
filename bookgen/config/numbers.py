"""A magic square's `numbers`: -10 to 20, 0.1 to 2.5, 1/4 to 3, or 5 to 100 by 5."""

import re
import unicodedata
from fractions import Fraction
from math import lcm
from typing import Annotated, NamedTuple

from bookgen.config.values import parse_range, parsed, scalar
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.notation import PLACES

_NUMBER = r"-?(?:(?:\d{1,9} )?\d{1,9}/[1-9]\d{0,8}|\d{1,9}(?:[.,]\d{1,9})?|[.,]\d{1,9})"
_STEPS = rf" (?:by|in steps of|step|de|cada) ({_NUMBER})(?: en \3)?"
_RANGE = re.compile(rf"({_NUMBER}) ?(?:-|to|a|\.\.) ?({_NUMBER}),?(?:{_STEPS})?")


class NumberRange(NamedTuple):
    """As a request has them: whole numbers, all to be divided by the denominator."""

    numbers: tuple[int, int]
    step: int | None = None
    denominator: int | None = None


def parse_numbers(value: object) -> NumberRange:
    if isinstance(value, list) and len(value) == 2:
        value = " to ".join(scalar(end, say("config.a.number")) for end in value)
    text = scalar(value, say("config.a.range", example="1 to 20"))
    if not (match := _RANGE.fullmatch(_plain(text))):
        try:
            return NumberRange(parse_range(text, int, "1 to 20"))
        except ValueError:
            raise ValueError(say("arithmetic.not_numbers", text=text)) from None
    written = [each for each in match.groups() if each]
    denominator = _denominator(written)
    low, high, *by = (int(_value(each) * denominator) for each in written)
    if low > high:
        raise ValueError(say("config.value.backwards", low=written[0], high=written[1]))
    if (step := by[0] if by else 1) <= 0:
        raise ValueError(say("arithmetic.bad_step"))
    high -= (high - low) % step
    if denominator in PLACES and "/" in match[0]:
        low, high, step, denominator = 2 * low, 2 * high, 2 * step, 2 * denominator
    return NumberRange((low, high), step if step > 1 else None, denominator if denominator > 1 else None)


def _plain(text: str) -> str:
    """With 1½ as 1 1/2, and one kind of dash."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text.lower())
    letters = unicodedata.normalize("NFKC", spaced).replace("⁄", "/")
    return " ".join(re.sub("[−–—]", "-", letters).split())


def _value(text: str) -> Fraction:
    size = sum(map(Fraction, text.lstrip("-").replace(",", ".").split()), Fraction())
    return -size if text.startswith("-") else size


def _denominator(written: list[str]) -> int:
    """That of the last decimal place, or the least that all the fractions share."""
    places = max(len(each.replace(",", ".").partition(".")[2]) for each in written)
    if places and any("/" in each for each in written):
        raise ValueError(say("arithmetic.mixed"))
    shared = lcm(*(int(each.partition("/")[2] or 1) for each in written))
    if places > limits.DECIMAL_PLACES or shared > limits.DENOMINATOR:
        raise ValueError(say("arithmetic.too_fine", places=limits.DECIMAL_PLACES, most=limits.DENOMINATOR))
    return int(10**places) * shared


Numbers = Annotated[NumberRange, *parsed(parse_numbers, "string", "number", "array")]
