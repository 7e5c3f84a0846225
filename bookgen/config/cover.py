"""The settings of a book's cover."""

from typing import Annotated

from bookgen.config.base import Settings
from bookgen.config.colours import parse_colour
from bookgen.config.values import FilePath, Prose, parsed


class Cover(Settings):
    colour: Annotated[tuple[int, int, int], *parsed(parse_colour, "string")] | None = None
    """The cover's colour, such as "#1f4e79" or navy."""
    image: FilePath | None = None
    """Your own picture for the front."""
    blurb: Prose | None = None
    """The text on the back."""
