"""Words for a shop's page: the back cover's blurb, then facts that `verify` holds against the book."""

from collections import Counter
from collections.abc import Iterator

from bookgen.figures import board_name, is_standard
from bookgen.model.shop_files import BULLET
from bookgen.model.units import INCH, MM
from bookgen.products.book.outline import Outline


def description(book: Outline, pages: int) -> str:
    config = book.config
    title = "\n".join(filter(None, (config.title, config.subtitle, book.volume)))
    facts = (BULLET + fact for fact in _facts(book, pages))
    return "\n\n".join((title, *book.blurb, "\n".join((book.words("listing.inside"), *facts)))) + "\n"


def _facts(book: Outline, pages: int) -> Iterator[str]:
    config, words, puzzles = book.config, book.words, [each.puzzle for each in book.puzzles]
    levels = Counter(sorted((puzzle.level for puzzle in puzzles), key=lambda level: level.rank))
    boards = Counter((puzzle.kind, puzzle.size) for puzzle in puzzles)
    yield words.plural("listing.puzzles", len(puzzles))
    for level, count in levels.items():
        yield words.plural("listing.share", count, name=words(f"level.{level}"))
    if len(boards) > 1 or not is_standard(*book.boards[0]):
        sizes = Counter(kind for kind, _ in boards)
        for (kind, size), count in boards.items():
            sized = words("board_name", name=words(f"kind.{kind}.name"), size=size)
            yield words.plural(
                "listing.share", count, name=sized if sizes[kind] > 1 else board_name(kind, size, words)
            )
    if book.squares:
        yield words.plural("listing.squares", len(book.squares))
    features = {
        "book.large_print": config.large_print,
        "cover.with_hints": config.hints,
        "cover.answers": book.has("answers"),
        "listing.colour": config.printer_rules.colour,
        f"listing.{config.binding}": config.binding != "paperback",
    }
    yield from (words(key) for key, is_true in features.items() if is_true)
    width, height = (words.decimal(round(side / INCH, 2), "g") for side in config.page)
    across, down = (round(side / MM) for side in config.page)
    yield words.plural("listing.pages", pages, width=width, height=height, across=across, down=down)
