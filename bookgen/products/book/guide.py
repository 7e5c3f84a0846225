"""What a book tells its reader: the rules, the levels, the copyright notice and some curiosities."""

from bookgen.kinds import kind_named
from bookgen.layout.blocks import FigureRow, Heading, Illustrated, Paragraph
from bookgen.layout.figure import Figure
from bookgen.layout.flow import Block
from bookgen.layout.lists import Terms
from bookgen.locales import Words
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.model.symbols import Symbols, check_symbols
from bookgen.products.book.edition import Edition
from bookgen.products.figures import answer_figure, board_name, is_standard

#: One solution from 17 givens, the least possible; two from 77, the most that can leave a choice.
FEWEST = ".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5."
AMBIGUOUS = "..3456789456789123789123456..4398567865271394937645812341862975572914638698537241"


def copyright_notice(edition: Edition) -> list[str]:
    config, words = edition.config, edition.words
    holder = config.author or config.publisher or ""
    return [
        "\n".join(filter(None, (config.title, config.subtitle))),
        words("book.copyright", year=edition.year, holder=holder).strip(),
        words("book.rights"),
        *([words("book.published_by", publisher=config.publisher)] if config.publisher else []),
        *([words("book.isbn", isbn=config.isbn)] if config.isbn else []),
    ]


def how_to_play(edition: Edition) -> list[Block]:
    """Each board's rules, and for each kind a solved example."""
    words, blocks, shown = edition.words, list[Block](), set[str]()
    general = [Paragraph(words("guide.promise")), Paragraph(words("guide.example"))]
    for name, size in sorted(edition.boards, key=lambda board: not is_standard(*board)):
        heading = [Heading(board_name(name, size, words), depth=1)] if len(edition.boards) > 1 else []
        text: list[Block] = [*heading, Paragraph(words(f"kind.{name}.rules", size=size))]
        if size > 9 and kind_named(name).relabels:
            text.append(Paragraph(words("guide.letters", last=chr(ord("A") + size - 10), size=size)))
        if name in shown:
            blocks += text
            continue
        figure = answer_figure(kind_named(name).example(size), None, words)
        cell = 1.45 if len(figure.givens) <= 81 else 1.0
        blocks.append(Illustrated([*text, *([] if heading else general)], figure, cell))
        shown.add(name)
    return [*(general if len(edition.boards) > 1 else []), *blocks, *_options(edition)]


def _options(edition: Edition) -> list[Block]:
    config = edition.config
    symbols = {
        check_symbols(entry.symbols, entry.model.size, True) for entry in edition.entries if entry.symbols
    }
    applies = {
        "symbols": symbols - {"digits"},
        "word": any(choice.isupper() for choice in symbols),
        "pencil_marks": config.pencil_marks,
        "par_times": config.par_times,
        "hints": config.hints,
        "qr": config.web and config.web.url,
    }
    return [Paragraph(edition.words(f"guide.{key}")) for key, wanted in applies.items() if wanted]


def levels(edition: Edition) -> list[Block]:
    """The promises of the book's main board. Other boards' stand at the head of their sections."""
    words = edition.words
    name, size = min(edition.boards, key=lambda board: not is_standard(*board))
    kind, used = kind_named(name), set[Level]()
    for section in edition.sections:
        for entry in section.entries:
            if (entry.model.kind, entry.model.size) == (name, size):
                used.update(
                    kind.levels(size) if section.request and not section.level else [entry.model.level]
                )
    pairs = [
        (words(f"level.{level}"), words(kind.promise(size, level)))
        for level in kind.levels(size)
        if level in used
    ]
    others = [Paragraph(words("guide.other_boards"))] if len(edition.boards) > 1 else []
    return [
        Paragraph(words("guide.levels"), keep_with_next=True),
        *([Terms(pairs)] if pairs else []),
        *others,
    ]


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
        blocks += [
            Heading(words(f"curiosities.{topic}.title"), 1),
            Paragraph(words(f"curiosities.{topic}.text")),
        ]
    return [*blocks, FigureRow(figures, (words("curiosities.fewest"), words("curiosities.ambiguous")), 1.6)]
