"""What parts the fields of a table. Not csv.Sniffer, which splits "Surname, Name;easy" at the comma."""

import csv
from collections.abc import Callable, Sequence


def split_row(line: str, separator: str) -> list[str]:
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [field.strip() for field in row]


def find_separator(
    lines: Sequence[str], score: Callable[[list[list[str]]], int], choices: str = ",;\t"
) -> str | None:
    """The one whose rows score highest, and the first of equals. None if the best scores nothing."""
    present = (each for each in choices if any(each in line for line in lines))
    scores = {each: score([split_row(line, each) for line in lines]) for each in present}
    return max(filter(scores.get, scores), key=scores.__getitem__, default=None)
