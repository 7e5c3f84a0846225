"""The settings of what a class is taught, besides its sheets."""

from typing import Annotated, get_args

from bookgen.config.base import Settings, switchable
from bookgen.config.values import MagicOrders, Switch, choice
from bookgen.model.diagnostics import say
from bookgen.model.lessons import Age, MagicCourse


class MagicLesson(Settings):
    age: (
        Annotated[
            Age, *choice(say("lessons.what_age"), get_args(Age), primaria="primary", secundaria="secondary")
        ]
        | None
    ) = None
    """Primary has no algebra, and secondary uses equations. Left out, the worksheet is a longer one."""
    orders: MagicOrders = (3, 4)
    """The sizes of square that the pupils build."""

    @property
    def course(self) -> MagicCourse:
        return MagicCourse(self.orders, self.age)


class Teaching(Settings):
    magic_lesson: Annotated[MagicLesson | None, switchable(MagicLesson)] = None
    """Write worksheet.pdf, the lesson on magic squares with blanks to fill. Its answers go in the key."""
    sudoku_lesson: Switch = False
    """Write sudoku-lesson.pdf, on the four methods, with exercises. Its answers go in the key."""
    slides: Switch = False
    """Write slides.pdf for the board: the sheet's rules and each lesson, a step a slide."""
