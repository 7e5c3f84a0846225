"""How a magic square's numbers are written. It holds whole numbers, which `rules.denominator` divides."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bookgen.locales import Words

#: The denominators that are written as decimals. Tenths that are to be fractions are held as twentieths.
PLACES = {10: 1, 100: 2, 1000: 3}
#: In a cell, the size of a fraction's two numbers, as a share of a whole number's.
FRACTION_SIZE = 0.75


@dataclass(frozen=True)
class Notation:
    denominator: int = 1
    decimal_mark: str = "."

    @property
    def has_fractions(self) -> bool:
        return self.denominator != 1 and self.denominator not in PLACES

    def write(self, number: int) -> str:
        """A decimal keeps all its places, as in 2.50. A fraction is mixed, and in its lowest terms."""
        whole, rest = divmod(abs(number), self.denominator)
        if self.denominator in PLACES:
            text = f"{whole}{self.decimal_mark}{rest:0{PLACES[self.denominator]}}"
        elif rest and whole:
            text = f"{whole}\u00a0{Fraction(rest, self.denominator)}"
        else:
            text = str(Fraction(abs(number), self.denominator))
        return f"−{text}" if number < 0 else text

    @property
    def separator(self) -> str:
        """Between the numbers of a list."""
        return ";" if self.denominator in PLACES and self.decimal_mark == "," else ","

    def listed(self, numbers: Iterable[int]) -> str:
        return f"{self.separator} ".join(map(self.write, numbers))


def notation_of(rules: Mapping[str, Any], words: Words) -> Notation:
    return Notation(rules["denominator"], words("decimal_mark")) if "denominator" in rules else Notation()
