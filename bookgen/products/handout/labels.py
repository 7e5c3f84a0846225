"""Which sets a build is about: `set`, --set or --sets."""

import re
from collections.abc import Iterator, Sequence

from bookgen.config.handout import HandoutConfig, parse_label
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.patterns import label_in_files
from bookgen.products.job import Job
from bookgen.store.class_sets import ClassSet, file_of, set_name

_RANGE = re.compile(r"(.*?)(\d{1,6})(\D*?) *\.\. *(?:\1)?(\d{1,6})(?:\3)?", re.IGNORECASE)


def labels_asked(job: Job[HandoutConfig], sets: Sequence[ClassSet]) -> list[str]:
    """Each as it was first spelt. Case, accents and the kind of gap between words make no other set."""
    options, known = job.options, [group.label for group in sets]
    flag = "--sets" if options.sets else None if options.set is None else "--set"
    try:
        if options.sets:
            asked = [parse_label(label) for text in options.sets for label in _spelt_out(text, known)]
        else:
            asked = [job.config.set or "" if options.set is None else parse_label(str(options.set))]
        labels = list[str]()
        for label in asked[: limits.SETS + 1]:
            labels.append(_as_first_spelt(label, [*known, *labels]))
        if len(labels) > limits.SETS:
            raise ValueError(say("term.many_sets", most=limits.SETS))
    except ValueError as error:
        raise BookgenError(error.args[0], at=flag) if flag else SettingError("set", error.args[0]) from None
    return list(dict.fromkeys(labels))


def _plain(label: str) -> str:
    return re.sub(r"[ _-]+", " ", fold(label))


def _spelt_out(text: str, known: Sequence[str]) -> Iterator[str]:
    """Labels and ranges of them, with commas between."""
    for part in [text] if _plain(text) in map(_plain, known) else map(str.strip, text.split(",")):
        if ".." not in part or _plain(part) in map(_plain, known):
            yield part
        elif len(part) < 200 and (found := _RANGE.fullmatch(part)) and int(found[2]) <= int(found[4]):
            numbers = range(int(found[2]), int(found[4]) + 1)[: limits.SETS + 1]
            yield from (f"{found[1]}{number:0{len(found[2])}}{found[3]}" for number in numbers)
        else:
            raise ValueError(say("term.bad_range", text=part))


def _as_first_spelt(label: str, known: Sequence[str]) -> str:
    for other in known:
        if _plain(other) == _plain(label):
            return other
        if fold(label_in_files(other)) == fold(label_in_files(label)):
            file = file_of(other, "handouts")
            raise ValueError(say("handout.label_clash", label=label, file=file, name=set_name(other)))
    return label
