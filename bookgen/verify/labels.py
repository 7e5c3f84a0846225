"""The label over a grid: its number, its level and its QR code."""

from collections.abc import Iterator, Sequence

from bookgen.locales import Words
from bookgen.verify.codes import opens, qr_codes
from bookgen.verify.page import Text
from bookgen.verify.subject import Subject
from bookgen.verify.surround import Surround
from bookgen.verify.wording import quoted, says, squash


def number_faults(subject: Subject, label: Sequence[Text], words: Words, key: str) -> Iterator[str]:
    if not says(label[:1], words(key, number=subject.record.number)):
        yield f"it is numbered {quoted(label[:1])}" if label else "it has no number"


def level_faults(subject: Subject, label: Sequence[Text], words: Words) -> Iterator[str]:
    """The level is one of the details, which have dots between them."""
    level = words(f"level.{subject.puzzle.level}")
    if label and squash(level) and not any(f"·{squash(level)}·" in f"·{squash(t.text)}·" for t in label):
        yield f'its label {quoted(label)} does not give its level, "{level}"'


def code_faults(subject: Subject, surround: Surround, url: str) -> Iterator[str]:
    nearest = min(qr_codes(surround.page, surround.over), key=lambda code: code.box.bottom, default=None)
    if nearest is None or not opens(nearest, wanted := f"{url}#{subject.puzzle.id}"):
        yield (
            "its QR code is missing or painted over"
            if nearest is None
            else f"its QR code does not open {wanted}"
        )
