"""The copies of a lesson."""

from enum import Enum, auto

from bookgen.pages.layout.blanks import BLANK, answered


class Copy(Enum):
    PUPIL = auto()
    #: Slides: each step as it is asked, and as it is answered.
    ASKED = auto()
    ANSWERED = auto()
    #: The only one that answers the open questions.
    KEY = auto()

    @property
    def is_filled(self) -> bool:
        return self in (Copy.ANSWERED, Copy.KEY)

    @property
    def is_slides(self) -> bool:
        """A slide cannot lean on the step above it, so it repeats what it needs."""
        return self in (Copy.ASKED, Copy.ANSWERED)

    def ask(self, answer: int | str) -> str:
        return answered(answer) if self.is_filled else BLANK
