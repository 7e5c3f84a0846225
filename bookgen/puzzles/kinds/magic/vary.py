"""Magic squares drawn at random from a range of numbers, so that no two puzzles look alike."""

from functools import cache
from itertools import permutations
from random import Random

from bookgen.puzzles.kinds.magic.methods import construct, general, progression
from bookgen.puzzles.kinds.magic.square import Square, arrangements, lines, order_of

_MOVES = 300


def random_square(order: int, lowest: int, highest: int, rng: Random) -> Square:
    """The range must hold at least order² numbers. Nothing is searched for, so this cannot fail."""
    draw = _general_form(lowest, highest, rng) if order == 3 else _walk(order, lowest, highest, rng)
    return rng.choice(arrangements(draw))


def _general_form(lowest: int, highest: int, rng: Random) -> Square:
    # The numbers run from centre - reach to centre + reach, where reach = a + b; the least is 1 + 3.
    reach = rng.randint(4, (highest - lowest) // 2)
    a = rng.choice([a for a in range(1, (reach + 1) // 2) if 3 * a != reach])
    return general(rng.randint(lowest + reach, highest - reach), a, reach - a)


def _walk(order: int, lowest: int, highest: int, rng: Random) -> Square:
    """Starts from a progression and wanders by moves that keep the lines equal. A move that repeats a
    number or leaves the range is passed over."""
    gaps = order * order - 1
    step = rng.randint(1, (highest - lowest) // gaps)
    numbers = progression(construct(order), rng.randint(lowest, highest - step * gaps), step)
    for _ in range(_MOVES):
        moved = rng.choice((_shuffled, _raised, _traded, _traded))(numbers, rng)
        if lowest <= min(moved) and max(moved) <= highest and len(set(moved)) == len(moved):
            numbers = moved
    return numbers


def _shuffled(numbers: Square, rng: Random) -> Square:
    """Rows and columns reordered alike, opposite ones staying opposite, so each diagonal keeps its cells."""
    order = order_of(numbers)
    front = [rng.choice((line, order - 1 - line)) for line in rng.sample(range(order // 2), order // 2)]
    middle = [order // 2] if order % 2 else []
    new = [*front, *middle, *(order - 1 - line for line in reversed(front))]
    return tuple(numbers[row * order + column] for row in new for column in new)


def _raised(numbers: Square, rng: Random) -> Square:
    """The same amount added to, or taken from, one cell of every line."""
    cells = rng.choice(_transversals(order_of(numbers)))
    reach = (max(numbers) - min(numbers)) // 3
    amount = rng.randint(-reach, reach)
    return tuple(number + amount if cell in cells else number for cell, number in enumerate(numbers))


def _traded(numbers: Square, rng: Random) -> Square:
    """An amount moved within every line. It makes two numbers change places, which gives the move a
    chance where the range has no number to spare."""
    up, down = rng.sample(_transversals(order_of(numbers)), 2)
    amount = numbers[rng.choice(sorted(down - up))] - numbers[rng.choice(sorted(up - down))]
    changes = dict.fromkeys(up - down, amount) | dict.fromkeys(down - up, -amount)
    return tuple(number + changes.get(cell, 0) for cell, number in enumerate(numbers))


@cache
def _transversals(order: int) -> list[frozenset[int]]:
    """The sets of cells that meet every line once."""
    picks = (
        frozenset(row * order + column for row, column in enumerate(columns))
        for columns in permutations(range(order))
    )
    return [pick for pick in picks if all(len(pick & set(line.cells)) == 1 for line in lines(order)[-2:])]
