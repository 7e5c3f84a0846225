"""The covers of a series share their design, and each volume has a colour of its own."""

from dataclasses import replace

from bookgen.config.book import BookConfig
from bookgen.config.load import Loaded
from bookgen.pages.theme.grounds import later_colour


def in_series(volume: Loaded, number: int) -> Loaded:
    """A colour that is written for the whole series is the first volume's."""
    book = volume.config
    assert isinstance(book, BookConfig)
    cover, source = book.cover, volume.source
    own = {place for address, place in source.values.items() if address[:1] == ("volumes",)}
    if cover and not (source.values.get(("cover", "colour")) in own or cover.front or cover.wrap):
        cover = cover.model_copy(update={"colour": later_colour(cover.colour, book.theme, number)})
    editions = {name: in_series(each, number) for name, each in volume.editions.items()}
    return replace(volume, config=book.model_copy(update={"cover": cover}), editions=editions)
