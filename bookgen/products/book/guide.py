"""What a book tells its reader: the rules, the levels, the copyright notice and some curiosities."""

from bookgen.figures import answer_figure, board_name, is_standard
from bookgen.locales import Words
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.model.symbols import Symbols, check_symbols, hides_word
from bookgen.pages.layout.blocks import FigureRow, Heading, Illustrated, Paragraph
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block
from bookgen.pages.layout.grid import extent
from bookgen.pages.layout.lists import Terms
from bookgen.products.book.outline import Outline
from bookgen.products.book.promises import counts_givens
from bookgen.puzzles.kinds import kind_named

#: One solution from 17 givens, the least possible; two from 77, the most that can leave a choice.
FEWEST = ".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5."
AMBIGUOUS = "..3456789456789123789123456..4398567865271394937645812341862975572914638698537241"


def copyright_notice(book: Outline) -> list[str]:
    config, words = book.config, book.words
    holder = config.author or config.publisher or ""
    return [
        "\n".join(filter(None, (config.title, config.subtitle))),
        words("book.copyright", year=book.year, holder=holder).strip(),
        words("book.rights"),
        *([words("book.published_by", publisher=config.publisher)] if config.publisher else []),
        *([words("book.isbn", isbn=config.isbn)] if config.isbn else []),
    ]


def how_to_play(book: Outline) -> list[Block]:
    """Each kind's rules, beside a solved example."""
    words, blocks = book.words, list[Block]()
    sizes: dict[str, list[int]] = {}
    for name, size in sorted(book.boards, key=lambda board: not is_standard(*board)):
        sizes.setdefault(name, []).append(size)
    bold = words.instead_of(
        "guide.example", "guide.example" if book.has("answers") else "guide.example_alone"
    )
    general: list[Block] = [Paragraph(words("guide.promise")), Paragraph(bold)]
    for name, (size, *others) in sizes.items():
        kind = kind_named(name)
        text = [words(f"kind.{name}.rules", size=size)]
        if others:
            text.append(words("guide.sizes", sizes=words.series(f"{n}×{n}" for n in sorted(others))))
        if kind.relabels and max(sizes[name]) > 9:
            text.append(words("guide.letters"))
        example = kind.example(size)
        if example.size != size:
            text.append(words("guide.smaller"))
        figure = answer_figure(example, None, words)
        beside: list[Block] = [*map(Paragraph, text)]
        heading = Heading(words(f"kind.{name}.name"), depth=1)
        beside = [heading, *beside] if len(sizes) > 1 else beside + general
        blocks.append(Illustrated(beside, figure, min(2.4, max(0.95, 12.5 / extent(figure)[0]))))
    return [*(general if len(sizes) > 1 else []), *blocks, *_options(book)]


def _options(book: Outline) -> list[Block]:
    config = book.config
    symbols = {check_symbols(item.symbols, item.model.size, True) for item in book.puzzles if item.symbols}
    applies = {
        "symbols": symbols - {"digits"},
        "word": any(map(hides_word, symbols)),
        "pencil_marks": config.pencil_marks,
        "par_times": config.par_times and book.has_standard_board,
        "hints": config.hints,
        "qr": config.web and config.web.url,
    }
    return [Paragraph(book.words(f"guide.{key}")) for key, wanted in applies.items() if wanted]


def levels(book: Outline) -> list[Block]:
    """Each level, as the boards that have it promise. Where they differ, each board has a list of its own."""
    words = book.words
    by_board: dict[str, dict[Level, str]] = {}
    for each in book.level_promises:
        by_board.setdefault(board_name(*each.board, words), {})[each.level] = each.promise.worded(words)
    lists = _merged(by_board)
    basis = "guide.levels_small" if counts_givens(book.boards) else "guide.levels"
    blocks: list[Block] = [Paragraph(words.instead_of("guide.levels", basis), keep_with_next=True)]
    for names, promises in lists:
        if len(lists) > 1:
            blocks.append(Heading(words.series(names), depth=1))
        blocks.append(Terms([(words(f"level.{each}"), promises[each]) for each in Level if each in promises]))
    if len(book.boards) > 1:
        blocks.append(Paragraph(words("guide.other_boards")))
    return blocks


def _merged(by_board: dict[str, dict[Level, str]]) -> list[tuple[list[str], dict[Level, str]]]:
    """One list will do where no level has two promises. Otherwise a board joins one that covers it."""
    said = {pair for promises in by_board.values() for pair in promises.items()}
    if len(said) == len(dict(said)):
        return [(list(by_board), dict(said))]
    lists: list[tuple[list[str], dict[Level, str]]] = []
    for name, promises in by_board.items():
        for names, shared in lists:
            if promises.items() <= shared.items():
                names.append(name)
                break
        else:
            lists.append(([name], dict(promises)))
    return lists


def curiosities(words: Words) -> list[Block]:
    kind = kind_named(Request().kind)
    fewest, ambiguous = (tuple(None if c == "." else int(c) for c in text) for text in (FEWEST, AMBIGUOUS))
    first, second = kind.solutions(Problem(kind=kind.name, size=9, givens=ambiguous))
    open_cells = tuple(cell for cell in range(81) if first[cell] != second[cell])
    figures = [
        Figure(kind.board(9), fewest, Symbols()),
        Figure(kind.board(9), ambiguous, Symbols(), tinted=open_cells),
    ]
    blocks: list[Block] = []
    for topic in ("history", "grids", "givens"):
        blocks.append(Heading(words(f"curiosities.{topic}.title"), 1))
        blocks.append(Paragraph(words(f"curiosities.{topic}.text")))
    return [*blocks, FigureRow(figures, (words("curiosities.fewest"), words("curiosities.ambiguous")), 1.42)]
