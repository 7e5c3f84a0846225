"""The settings of what a class is taught, besides its sheets."""

from typing import Annotated

from bookgen.config.base import Settings, switchable
from bookgen.config.values import MagicOrders
from bookgen.model.lessons import MagicCourse


class MagicLesson(Settings):
    orders: MagicOrders = (3, 4)
    """The sizes of square that the pupils build."""

    @property
    def course(self) -> MagicCourse:
        return MagicCourse(self.orders)


class Teaching(Settings):
    magic_lesson: Annotated[MagicLesson | None, switchable(MagicLesson)] = None
    """Write worksheet.pdf, the lesson on magic squares with blanks to fill. Its answers go in the key."""

    @property
    def sudoku_lesson(self) -> bool:
        return False
