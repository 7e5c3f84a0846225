"""What is printed for each digit. Symbols change the print and nothing else."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Symbols:
    #: "text" prints `labels`; "shapes" and "colours" draw the symbol that each label names.
    type: Literal["text", "shapes", "colours"] = "text"
    #: The label of digit 1, 2 and so on. Without labels, a number prints as itself.
    labels: tuple[str, ...] = ()

    def label(self, digit: int) -> str:
        return self.labels[digit - 1] if self.labels else str(digit).replace("-", "−")
