"""The page of `bookgen play`: a pool of classic puzzles at each level."""

from collections.abc import Callable
from contextlib import closing

from bookgen.host.workers import map_in_order
from bookgen.locales import Words, languages_read
from bookgen.model.level import Level
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.play.content import Content
from bookgen.play.document import write_document
from bookgen.play.path import hints_of
from bookgen.puzzles.kinds.magic.square import arrangements
from bookgen.puzzles.making.batch import Order, make_all
from bookgen.puzzles.making.repeats import Seen

PER_LEVEL = 50


def make_pool(
    seed: int, jobs: int | None, on_made: Callable[[], None] | None = None, count: int = PER_LEVEL
) -> list[Puzzle]:
    """No puzzle is another in disguise, so they stay different however the page mirrors and relabels them."""
    orders = [Order(seed, Request(level=level), slot, turn=slot) for slot in range(count) for level in Level]
    return [puzzle for _, puzzle in make_all(orders, Seen(), jobs=jobs, on_made=on_made)]


def pool_page(puzzles: list[Puzzle], words: Words, jobs: int | None = 1) -> bytes:
    """It opens in the language of `words`, and has English and Spanish too."""
    content = Content([words, *map(Words, languages_read(words.language)[1:])])
    with closing(map_in_order(hints_of, puzzles, jobs)) as all_hints:
        packed = [(p.level, content.puzzle(p, hints)) for p, hints in zip(puzzles, all_hints, strict=True)]
    pools = [
        {
            "name": [language(f"level.{level}") for language in content.languages],
            "puzzles": [puzzle for its_level, puzzle in packed if its_level == level],
        }
        for level in Level
    ]
    data = {"pools": pools, "mirrors": arrangements(tuple(range(len(puzzles[0].givens))))}
    return write_document(words("web_pool.title"), content, "pool", data)
