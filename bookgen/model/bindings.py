"""Bindings and inks: which printer offers which, and how each changes its rules. Lengths are in inches."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Literal

from bookgen.model.diagnostics import Message, say
from bookgen.model.printers import PRINTERS, Printer, Trim, is_a4
from bookgen.model.units import INCH, MM

BookBinding = Literal["paperback", "hardcover", "coil"]
BookInk = Literal["black", "colour", "premium-colour"]

#: By printer and binding, the inks.
OFFERED: dict[str, dict[BookBinding, tuple[BookInk, ...]]] = {
    "home": {"paperback": ("black", "colour")},
    "kdp": {"paperback": ("black", "colour", "premium-colour"), "hardcover": ("black", "premium-colour")},
    # It wants colour in CMYK, under limits that we could not confirm.
    "ingram": {"paperback": ("black",)},
    "lulu": dict.fromkeys(("paperback", "coil"), ("black", "colour", "premium-colour")),
}
_MM = MM / INCH


@cache
def rules_of(printer: str, binding: BookBinding = "paperback", ink: BookInk = "black") -> Printer:
    """For what is `OFFERED`."""
    rules = replace(PRINTERS[printer], colour=ink != "black", rgb=printer == "lulu" and ink != "black")
    if printer == "kdp" and ink == "colour":
        name = say("bindings.in_standard_colour", printer=rules.name)
        rules = replace(rules, name=name, least_pages=72, most_pages=dict.fromkeys(rules.most_pages, 600))
    if printer == "kdp" and ink == "premium-colour":
        rules = replace(rules, page_thickness=dict.fromkeys(rules.page_thickness, 0.002347))
    return _hardcover(rules) if binding == "hardcover" else _coil(rules) if binding == "coil" else rules


def _hardcover(kdp: Printer) -> Printer:
    return replace(
        kdp,
        name=say("bindings.as_hardcover", printer=kdp.name),
        trims=((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11)),
        least_pages=76,
        most_pages=dict.fromkeys(kdp.most_pages, 550),
        most_pages_by_trim={},
        spine_extra=4.8 * _MM,
        overhang=(5 * _MM, 6 * _MM),
        cover_bleed=15 * _MM,
        hinge=10 * _MM,
        barcode_margins=(0.25, 0.375),
    )


def _coil(lulu: Printer) -> Printer:
    return replace(
        lulu,
        name=say("bindings.with_coil", printer=lulu.name),
        least_pages=2,
        most_pages=dict.fromkeys(lulu.most_pages, 470),
        inner_margins=((470, 0.875),),
        page_thickness=dict.fromkeys(lulu.page_thickness, 0),
        spine_extra=0,
        hinge=0.312,
        coil=True,
    )


def refusals(
    printer: str, binding: BookBinding, ink: BookInk, paper: str, trim: Trim
) -> Iterator[tuple[str, Message]]:
    """Each setting that cannot be had, and what can."""
    name, offered = PRINTERS[printer].name, OFFERED[printer]
    if binding not in offered:
        other = next(each for each in OFFERED if binding in OFFERED[each])
        has = list(offered)
        yield "binding", say("bindings.no_binding", printer=name, binding=binding, offered=has, other=other)
        return
    rules = rules_of(printer, binding)
    if ink not in offered[binding]:
        yield "ink", say("bindings.no_ink", printer=rules.name, ink=ink, offered=list(offered[binding]))
    elif ink != "black" and paper != "white" and rules.bound:
        yield "paper", say("bindings.white_only", printer=name)
    if binding == "hardcover" and not rules.lists(trim):
        sizes = [f"{width:g}x{height:g}" for width, height in rules.trims]
        yield "page", say("bindings.no_trim", printer=name, offered=sizes)
    elif (printer, binding, ink) == ("kdp", "paperback", "colour") and is_a4(trim):
        yield "page", say("bindings.no_a4", printer=name)
