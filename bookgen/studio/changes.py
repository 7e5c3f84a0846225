"""What the form, the calendar and the weeks do to a config's text."""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import Any

from bookgen.config.dates import Span, parse_period, parse_span
from bookgen.config.values import parse_choice
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS
from bookgen.studio.arguments import check_size
from bookgen.studio.form import form_of
from bookgen.studio.values import Renaming, Reordering, changed, spelt_out
from bookgen.studio.words import Json
from bookgen.studio.yaml_text import read_data, rewritten

_DAY = timedelta(1)


def product_of(data: Json) -> str:
    try:
        return parse_choice(data.get("product", PRODUCTS[0]), say("common.what.product"), PRODUCTS)
    except ValueError as error:
        raise BookgenError(error.args[0]) from None


def shown(text: str) -> Json:
    """The product, and its settings as the form shows them; None for both if the text cannot be read."""
    try:
        product = product_of(data := read_data(text))
    except BookgenError:
        return {"product": None, "data": None}
    return {"product": product, "data": spelt_out(data, form_of(product, "en"))}


def with_changes(text: str, changes: list[Json]) -> str:
    """A change is a `path` and a `value`, a `day` and what it is to be, an `edition` and its new `name`, or
    the `next` of something."""
    check_size(changes)
    data = read_data(text)
    form = form_of(product_of(data), "en")
    for change in changes:
        try:
            for path, value in _steps(change, data, form):
                data = changed(data, form, path, value)
        except (ValueError, OverflowError):  # a date that cannot be read, which is reported at its own field
            raise BookgenError(say("studio.mend_first")) from None
    return rewritten(text, data)


def _steps(change: Json, written: Json, form: Json) -> list[tuple[list[Any], Any]]:
    match change:
        case {"next": "month"}:
            first = parse_period(written.get("end")).last + _DAY
            last = first.replace(day=monthrange(first.year, first.month)[1])
            return [(["start"], str(first)), (["end"], str(last))]
        case {"day": str(text), "be": be}:
            return _day_steps(date.fromisoformat(text), be, written, spelt_out(written, form))
        case {"edition": str(old), "name": str(new)}:
            return _edition_steps(Renaming(old, new), spelt_out(written, form))
        case {"path": list(path)} if 0 < len(path) <= limits.CONFIG_DEPTH:
            return [(path, Reordering(change["order"]) if "order" in change else change.get("value"))]
    raise BookgenError(say("studio.bad_message"))


def _edition_steps(renaming: Renaming, data: Json) -> list[tuple[list[Any], Any]]:
    """In the book, and in each volume that says more of that edition."""
    books = [([], data), *((["volumes", at], each) for at, each in enumerate(data.get("volumes") or ()))]
    names = [([*path, "editions"], (book or {}).get("editions") or {}) for path, book in books]
    if any(renaming.new in each for _, each in names):
        raise BookgenError(say("studio.edition_taken", name=renaming.new))
    return [(path, renaming) for path, each in names if renaming.old in each]


def next_label(labels: list[str], first: str) -> str:
    label = next(filter(None, reversed(labels)), first)
    while label in labels:
        counted = re.fullmatch(r"(.*\D|)(\d+)", label)
        label = f"{counted[1]}{int(counted[2]) + 1:0{len(counted[2])}}" if counted else f"{label}-2"
    return label


def _day_steps(day: date, be: Any, written: Json, data: Json) -> list[tuple[list[Any], Any]]:
    """`be` is "skipped", "usual" or the day's own puzzles. A range that holds the day is split around it."""
    steps: list[tuple[list[Any], Any]] = []
    skip = [part for span in data.get("skip") or () for part in _without(span, day)]
    skip += [str(day)] if be == "skipped" else []
    if skip != (data.get("skip") or []):
        steps.append((["skip"], skip or None))
    for span in data.get("dates") or ():
        if (parts := _without(span, day)) != [span]:
            steps += [(["dates", part], written["dates"][span]) for part in parts]
            steps.append((["dates", span], None))
    return [*steps, (["dates", str(day)], be)] if isinstance(be, list) else steps


def _without(written: str, day: date) -> list[str]:
    span = parse_span(written)
    if not span.holds(day):
        return [written]
    parts = Span(span.first, day - _DAY), Span(day + _DAY, span.last)
    return [str(part) for part in parts if part.first <= part.last]
