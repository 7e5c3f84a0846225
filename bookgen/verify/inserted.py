"""A page of the user's own PDF. Its drawing is never read as ours: it must be just what was inserted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import dist

from pydantic import FiniteFloat

from bookgen.model.diagnostics import Message, say
from bookgen.verify.page import ReadInserted

#: In points.
_SAME_PLACE = 0.05


@dataclass(frozen=True)
class ListedInserted:
    name: str
    page: int
    #: Left, bottom, right and top.
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    fingerprint: str


def inserted_faults(found: Sequence[ReadInserted], listed: Sequence[ListedInserted]) -> Iterator[Message]:
    for read, wanted in zip_longest(found, listed):
        if wanted is None:
            yield say("own.verify.unlisted")
        elif read is None:
            yield say("own.verify.lost", number=wanted.page, name=wanted.name)
        elif (
            not read.plain
            or read.fingerprint != wanted.fingerprint
            or dist(read.box, wanted.box) > _SAME_PLACE
        ):
            yield say("own.verify.changed", number=wanted.page, name=wanted.name)
