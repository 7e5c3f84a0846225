"""How to play: each kind's rules, over a puzzle and its solution."""

from collections.abc import Iterator, Sequence

from bookgen.model.marks import Tray
from bookgen.model.pictures import words_for
from bookgen.model.symbols import hides_word
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph
from bookgen.pages.layout.flow import Block, Frame
from bookgen.pages.layout.grid import extent
from bookgen.pages.layout.plates import Centred, Plate, Plates
from bookgen.products.book.examples import Showpiece, showpiece, sizes_by_kind, symbol_set, with_houses_named
from bookgen.products.book.first_move import where_to_begin
from bookgen.products.book.outline import Outline
from bookgen.puzzles.kinds import kind_named


def how_to_play(book: Outline, frame: Frame, zoom: float, *, begin: bool = False) -> Iterator[Block]:
    """With `begin`, the first example is also shown with its first move."""
    words, kinds = book.words, sizes_by_kind(book)
    for index, (name, sizes) in enumerate(kinds.items()):
        shown = _shown(book, name, sizes[0], frame, first=not index)
        heading = [Heading(words(f"kind.{name}.name"), depth=1)] if len(kinds) > 1 else []
        text: list[Block] = [
            *heading,
            *(Paragraph(each, keep_with_next=True, is_whole=True) for each in _rules(book, shown, sizes)),
        ]
        yield from illustrated(book, text, shown, frame, zoom, first=not index)
        if not index:
            yield Paragraph(f"{words('guide.promise')} {_given_and_found(book, shown)}".strip())
            yield from where_to_begin(shown.unsolved, words) if begin else ()
            yield from options(book, {shown.symbol_set})


def _shown(book: Outline, name: str, size: int, frame: Frame, *, first: bool) -> Showpiece:
    """A board that is larger than usual is shown only where it can stand beside its solution."""
    shown, usual = showpiece(book, name, size), kind_named(name).default_size
    if size > usual and _pair(book, shown, 1, first=first).across(frame) < 2:
        return showpiece(book, name, usual)
    return shown


def _pair(book: Outline, shown: Showpiece, zoom: float, *, first: bool) -> Plates:
    """Much enlarged, the first stands over its solution."""
    solved, names = with_houses_named(book, shown.solved) if first else (shown.solved, None)
    puzzle, solution = ([Centred(book.words(f"guide.{key}"), "strong")] for key in ("puzzle", "solution"))
    plates = [Plate(shown.unsolved, above=puzzle), Plate(solved, above=solution, signposts=names)]
    cell = min(3.4, (17 * zoom if first else 13.5) / min(extent(solved)[0], 14))
    return Plates(plates, cell, least=cell if first and zoom > 1 else 0)


def illustrated(
    book: Outline, text: Sequence[Block], shown: Showpiece, frame: Frame, zoom: float, *, first: bool
) -> list[Block]:
    """The first example has its houses named. Where two grids cannot share a line, the others are shown
    only solved, unless their rules speak of a tray."""
    pair = _pair(book, shown, zoom, first=first)
    has_tray = any(isinstance(mark, Tray) for mark in shown.unsolved.marks)
    if pair.fits(frame) and (first or has_tray or pair.across(frame) == 2):
        return [*text, pair]
    return [Illustrated(text, shown.solved, min(2.4, max(0.95, 12.5 / extent(shown.solved)[0])))]


def _rules(book: Outline, shown: Showpiece, sizes: Sequence[int]) -> Iterator[str]:
    words, name, (size, *others) = book.words, shown.puzzle.kind, sizes
    usual, symbols = f"kind.{name}.rules", shown.symbol_set
    if symbols == "digits" or usual in words.labels:
        yield words(usual, size=size)
    else:
        yield words(f"daily.rules.{name}", symbols=words(f"guide.each.{symbols}", size=size))
    if others:
        key = "guide.sizes" if symbols == "digits" and shown.solved.board.houses else "guide.sizes_symbols"
        yield words(key, sizes=words.series(f"{n}×{n}" for n in sorted(others)))
    large = (each for each in book.puzzles if each.model.kind == name and each.model.size > 9)
    if kind_named(name).relabels and any(
        symbol_set(each.symbols, each.model.size) == "digits" for each in large
    ):
        yield words("guide.letters")
    if shown.puzzle.size != size:
        yield words("guide.smaller")


def _given_and_found(book: Outline, shown: Showpiece) -> str:
    if shown.symbol_set != "digits":
        return book.words.instead_of("guide.example", f"guide.given.{shown.symbol_set}")
    has_givens = any(given is not None for given in shown.puzzle.givens)
    if not has_givens and len(sizes_by_kind(book)) == 1 and "guide.example" not in book.words.labels:
        return ""
    key = "guide.example" if has_givens and book.has("answers") else "guide.example_alone"
    return book.words.instead_of("guide.example", key)


def options(book: Outline, shown: set[str]) -> list[Block]:
    """What else the reader will meet. `shown` has the sets of symbols that need no more words."""
    config = book.config
    chosen = {(each.symbols, each.model.size) for each in book.puzzles}
    others = {symbol_set(*each) for each in chosen} - shown
    applies = {
        "symbols": others - {"digits", "pictures"},
        "pictures": "pictures" in others,
        "digits": "digits" in others,
        "as_numbers": shown - {"digits", "pictures"},
        "word": any(hides_word(symbols) for symbols, _ in chosen),
        "cut_outs": book.has_tiles,
        "pencil_marks": book.has_pencil_marks,
        "par_times": config.par_times and book.has_standard_board,
        "star": config.theme.done_star,
        "hints": config.hints,
        "qr": config.web and config.web.url,
    }
    words = words_for(book.words, (symbols for symbols, _ in chosen))
    return [Paragraph(words(f"guide.{key}")) for key, wanted in applies.items() if wanted]
