"""Figures of every sort, built by hand: the layout's tests need no kind and no generator."""

from dataclasses import replace
from math import sqrt
from random import Random

from bookgen.model.board import Board, House, square
from bookgen.model.marks import Badge, Enclosure, Shade, Tray
from bookgen.model.symbols import Symbols, symbols_for
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.load import plain_theme
from bookgen.pages.theme.typeface import default_typeface

STYLES = {
    "home": Style(default_typeface(), plain_theme(), colour=True),
    "kdp": Style(default_typeface(), plain_theme(), least_type=7, least_line=0.75),
    "newsprint": Style(
        default_typeface(), plain_theme(), least_type=6, least_line=1, least_grey=0.2, grey_type=False
    ),
    "large": Style(default_typeface(), plain_theme(), least_type=18, least_line=0.75, grey_type=False),
}

REGIONS = "AAABBBBCC AADDBBCCC AADDBBBCC AADDDEECC FFDDEEEGG FFFEEEEGG FHFFIIGGG FHHHIIIGG HHHHHIIII".replace(
    " ", ""
)


def grid(rows, columns, origins=((0, 0),)):
    """One or more overlapping grids with boxes of rows x columns."""
    size = rows * columns
    span = range(size)
    places = sorted({(top + r, left + c) for top, left in origins for r in span for c in span})
    at = {place: cell for cell, place in enumerate(places)}
    houses = []
    for top, left in origins:
        for n in span:
            box_top, box_left = top + n // rows * rows, left + n % rows * columns
            houses += [
                House("row", n + 1, tuple(at[top + n, left + i] for i in span)),
                House("column", n + 1, tuple(at[top + i, left + n] for i in span)),
                House("box", n + 1, tuple(at[box_top + i // columns, box_left + i % columns] for i in span)),
            ]
    return Board(size, tuple(houses), tuple(square(*place) for place in places), tuple(places))


def star_board():
    """Six triangles of side 3 around a hexagonal hole."""
    box = [(a, b, total - a - b) for total in (-1, -2) for a in range(1, 4) for b in range(-1, 2)]
    boxes = [[cell for cell in box if cell[2] >= -3]]
    for _ in range(5):
        boxes.append([(-1 - b, -1 - c, -1 - a) for a, b, c in boxes[-1]])

    def corners(cell):
        a, b, c = cell
        steps = ((1, 0), (0, 1), (0, 0)) if a + b + c == -1 else ((1, 1), (0, 1), (1, 0))
        return tuple((3.5 + b + j + (a + i) / 2, (4 - a - i) * sqrt(3) / 2) for i, j in steps)

    cells = sorted((cell for box in boxes for cell in box), key=lambda cell: (-cell[0], cell[1] - cell[2]))
    houses = [House("box", n + 1, tuple(map(cells.index, box))) for n, box in enumerate(boxes)]
    houses += [House("line", n + 1, tuple(range(9 * n, 9 * n + 9))) for n in range(6)]
    return Board(9, tuple(houses), tuple(map(corners, cells)), tuple(divmod(cell, 9) for cell in range(54)))


def filled(board, share=0.4):
    """An answer's figure. Its digits are a pattern, and solve only a single grid."""
    rng, size = Random(1), board.size
    rows = max(r for r in range(1, 6) if size % r == 0 and r * r <= size)
    digits = tuple((r * (size // rows) + r // rows + c) % size + 1 for r, c in board.places)
    givens = tuple(digit if rng.random() < share else None for digit in digits)
    return Figure(board, givens, symbols_for(None, size, True), digits)


def cages(rng):
    free, made = list(range(81)), []
    while free:
        cells = [free.pop(0)]
        for _ in range(rng.randrange(5)):
            near = [f for f in free for c in cells if abs(f // 9 - c // 9) + abs(f % 9 - c % 9) == 1]
            if near:
                cells.append(rng.choice(near))
                free.remove(cells[-1])
        made.append(Enclosure("cage", tuple(sorted(cells)), str(rng.randrange(len(cells), 9 * len(cells)))))
    return tuple(made)


def _overlapping(origins):
    board = grid(3, 3, origins)
    frames = (
        Enclosure(
            "frame",
            tuple(n for n, (r, c) in enumerate(board.places) if 0 <= r - top < 9 and 0 <= c - left < 9),
        )
        for top, left in origins
    )
    return replace(filled(board), marks=tuple(frames))


def _answers():
    nine = grid(3, 3)
    classic = filled(nine)
    digits = classic.found
    regions = [House("region", 1, tuple(c for c in range(81) if REGIONS[c] == name)) for name in "ABCDEFGHI"]
    lines = tuple(house for house in nine.houses if not house.outlined)
    inside_boxes = [(c, c + 1) for c in range(81) if c % 3 < 2] + [
        (c, c + 9) for c in range(81) if c // 9 % 3 < 2
    ]
    signs = tuple(Badge("sign", tuple(sorted(pair, key=lambda cell: -digits[cell]))) for pair in inside_boxes)
    operators = (
        Badge(s, (9 * r + c, 9 * r + c + 1)) for r in (0, 4, 5) for c, s in ((2, "plus"), (5, "equals"))
    )
    tiles = [Enclosure("tile", (c, c + 1)) for c in range(0, 81, 9)] + [
        Enclosure("tile", (c, c + 9)) for c in range(2, 9)
    ]
    tray = Tray(tuple(tuple(digits[cell] for cell in tile.cells) for tile in tiles))
    numbers = (-120, 0, 7, 15, 999, -3, 48, 100, -16)
    three = grid(1, 3)
    return {
        "classic": classic,
        "four": filled(grid(2, 2)),
        "sixteen": filled(grid(4, 4)),
        "latin": filled(replace(nine, houses=lines)),
        "x": replace(classic, marks=(Shade(tuple(range(0, 81, 10))), Shade(tuple(range(8, 73, 8))))),
        "jigsaw": filled(replace(nine, houses=(*lines, *regions))),
        "star": filled(star_board()),
        "sums": replace(classic, marks=tuple(operators)),
        "greater": replace(filled(nine, 0.1), marks=signs),
        "domino": replace(classic, marks=(*tiles, tray)),
        "killer": replace(filled(nine, 0.1), marks=cages(Random(2))),
        "triple": _overlapping(((0, 0), (3, 3), (6, 6))),
        "samurai": _overlapping(((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))),
        "magic": Figure(
            replace(three, houses=()),
            tuple(number if cell % 2 == 0 else None for cell, number in enumerate(numbers)),
            Symbols(),
            numbers,
            notes=("Every line adds up to 15.", "Use −120, −16, −3, 0, 7, 15, 48, 100 and 999."),
        ),
        "shapes": replace(classic, symbols=symbols_for("shapes", 9, True)),
        "colours": replace(classic, symbols=symbols_for("colours", 9, True)),
        "accents": replace(classic, symbols=symbols_for("ÁÑQJÜWÇÉM", 9, True)),
        "word": replace(classic, symbols=symbols_for("WORKMANLY", 9, True, nine, digits, "ID")),
    }


def _pencilled(figure, **teaching):
    rng = Random(3)
    empty = [cell for cell, given in enumerate(figure.givens) if given is None]
    marks = tuple((cell, digit) for cell in empty for digit in range(1, 10) if rng.random() < 0.5)
    if teaching:
        teaching |= {"struck": marks[3:40:6], "ringed": marks[1:40:6]}
    return replace(figure, candidates=marks, **teaching)


ANSWERS = _answers()
PUZZLES = {name: replace(figure, found=()) for name, figure in ANSWERS.items()}
FIGURES = {
    **PUZZLES,
    **{f"{name} answer": figure for name, figure in ANSWERS.items()},
    **{f"{name} pencilled": _pencilled(PUZZLES[name]) for name in ("killer", "greater", "sums", "shapes")},
    **{
        f"{name} lesson": _pencilled(
            PUZZLES[name], tinted=tuple(range(9, 18)), picked=(10, 11), numbered=True
        )
        for name in ("classic", "star")
    },
}
