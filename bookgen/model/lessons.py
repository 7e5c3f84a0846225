"""What a class is taught, and the size of its slides."""

from typing import Literal, NamedTuple

#: 16:9, in points.
SLIDE = (960.0, 540.0)

Age = Literal["primary", "secondary"]


class MagicCourse(NamedTuple):
    #: The sizes of square that are built.
    orders: tuple[int, ...]
    #: None for the long worksheet, which goes through everything.
    age: Age | None = None
