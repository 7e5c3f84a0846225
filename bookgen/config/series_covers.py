"""The covers of a series share their design, and each volume has a colour of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bookgen.config.book import BookConfig
from bookgen.config.load import Loaded
from bookgen.pages.theme.grounds import Colour, volume_colour


def with_colours(volumes: Iterable[Loaded]) -> Iterator[Loaded]:
    """A colour that is written for the whole series is the first volume's. No volume's depends on a later
    one, so adding to the series changes no cover."""
    #: By edition, and then by volume: the colours that are written on a volume's own line.
    chosen: dict[str, dict[int, Colour]] = defaultdict(dict)
    for number, volume in enumerate(volumes, 1):
        editions = {name: _coloured(each, number, chosen[name]) for name, each in volume.editions.items()}
        yield replace(_coloured(volume, number, chosen[""]), editions=editions)


def _coloured(loaded: Loaded, number: int, chosen: dict[int, Colour]) -> Loaded:
    book, places = loaded.config, loaded.source.values
    assert isinstance(book, BookConfig)
    if not (cover := book.cover) or cover.front or cover.wrap:
        return loaded
    if cover.colour and places.get(("cover", "colour")) in {
        places[at] for at in places if at[:1] == ("volumes",)
    }:
        chosen[number] = cover.colour
        return loaded
    cover = cover.model_copy(update={"colour": volume_colour(cover.colour, book.theme, number, chosen)})
    return replace(loaded, config=book.model_copy(update={"cover": cover}))
