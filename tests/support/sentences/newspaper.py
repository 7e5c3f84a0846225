"""What the techniques of futoshiki, calcudoku and kakuro claim."""

# Each sentence stays on one line, as in the locale files.
# ruff: noqa: E501

from itertools import combinations, product

from tests.puzzles.kinds.checkers.calcudoku import makes
from tests.puzzles.kinds.checkers.kakuro import runs_of
from tests.support.sentences.reader import Claims
from tests.support.sentences.standard import sees_all

claim = Claims()


def _known(r, cell, digit):
    """With this digit in the cell, and any digit in the other empty ones."""
    return [
        [digit] if c == cell else [value] if value else range(1, r.puzzle.size + 1)
        for c, value in enumerate(r.values)
    ]


def _cage(r, cell):
    return next(cage for cage in r.rules["operations"] if cell in cage["cells"])


def _cage_ways(r, cell, can):
    cage = _cage(r, cell)
    rivals = [
        (a, b) for (a, one), (b, other) in combinations(enumerate(cage["cells"]), 2) if other in r.peers[one]
    ]
    ways = product(*(can[each] for each in cage["cells"]))
    return [way for way in ways if makes(cage, way) and all(way[a] != way[b] for a, b in rivals)]


def _suits(r, cell, digit):
    known = _known(r, cell, digit)
    if "operations" in r.rules:
        return bool(_cage_ways(r, cell, known))
    return all(max(known[a]) > min(known[b]) for a, b in r.rules["greater"] if cell in (a, b))


def _signed_ways(r, middle, others, larger):
    """To fill a cell and its neighbours, which differ, if the signs are as said."""
    assert all(((middle, other) if larger else (other, middle)) in r.rules["greater"] for other in others)
    assert len(others) == 1 or others[1] in r.peers[others[0]]
    ways = product(*(r.can[cell] for cell in (middle, *others)))
    return [way for way in ways if len(set(way)) == len(way) and way[0] == (max if larger else min)(way)]


def _run(r, house, total):
    (cells,) = (
        run
        for key in ("across", "down")
        for run, own in runs_of(r.rules, key)
        if (set(run), own) == (house, total)
    )
    return cells


def _left(r, cells, total):
    """The digits that a run's empty cells can use, by its filled ones alone."""
    filled = {r.values[cell] for cell in cells} - {None}
    sets = (set(each) for each in combinations(range(1, 10), len(cells)) if sum(each) == total)
    return set().union(*(each - filled for each in sets if filled <= each))


def _run_ways(r, cells, total):
    """Enough of the ways to fill a run to have each candidate that is in any."""

    def completed(way, can):
        if len(way) == len(can):
            return way if sum(way) == total else None
        rest, spare = len(can) - len(way), sorted(set(range(1, 10)) - set(way))
        if sum(spare[:rest]) <= total - sum(way) <= sum(spare[-rest:]):
            return next(
                filter(None, (completed((*way, d), can) for d in can[len(way)] if d not in way)), None
            )
        return None

    trials = (
        [{digit} if each == cell else r.can[each] for each in cells]
        for cell in cells
        for digit in r.can[cell]
    )
    return [way for can in trials if (way := completed((), can))]


@claim(
    "The signs in the gaps keep {digit} out of {cells}, so its only place in {house} is {cell}.",
    "Los signos vecinos impiden que el {digit} vaya en {cells_or}, así que en {house} solo cabe en {cell}.",
)
@claim(
    "The cages keep {digit} out of {cells}, so its only place in {house} is {cell}.",
    "Las jaulas impiden que el {digit} vaya en {cells_or}, así que en {house} solo cabe en {cell}.",
)
def scan(r, m):
    barred = not any(_suits(r, cell, m.digit) for cell in m.cells)
    return barred and r.places(m.house, m.digit) - set(m.cells) == {m.cell} and r.place(m.cell, m.digit)


@claim(
    "The signs beside {cell} rule out {digits}, which leaves only {digit}.",
    "Los signos junto a {cell} descartan {digits}, así que solo queda el {digit}.",
)
@claim(
    "The cage around {cell} rules out {digits}, which leaves only {digit}.",
    "La jaula de {cell} descarta {digits}, así que solo queda el {digit}.",
)
def single(r, m):
    barred = not any(_suits(r, m.cell, digit) for digit in m.digits)
    return barred and r.can[m.cell] - set(m.digits) == {m.digit} and r.place(m.cell, m.digit)


@claim(
    "{cell1} must beat the least that {cell2} can be, and {cell2} must stay under the most that {cell1} can be.",
    "{cell1} tiene que superar el mínimo de {cell2}, y {cell2} no puede llegar al máximo de {cell1}.",
)
def beats(r, m):
    return r.keep([m.cell1, m.cell2], _signed_ways(r, m.cell1, [m.cell2], True))


@claim("But now {cell1} cannot beat {cell2}.", "Pero ahora {cell1} no puede superar a {cell2}.")
def cannot_beat(r, m):
    return r.contradict(not _signed_ways(r, m.cell1, [m.cell2], True))


@claim(
    "{cell1} is larger than both {cell2} and {cell3}, which share a line and so differ.",
    "{cell1} es mayor que {cell2} y que {cell3}, que comparten línea y por eso son distintas.",
)
def peak(r, m):
    return r.keep([m.cell1, m.cell2, m.cell3], _signed_ways(r, m.cell1, [m.cell2, m.cell3], True))


@claim(
    "But now {cell1} cannot be larger than both {cell2} and {cell3}.",
    "Pero ahora {cell1} no puede ser mayor que {cell2} y que {cell3}.",
)
def no_peak(r, m):
    return r.contradict(not _signed_ways(r, m.cell1, [m.cell2, m.cell3], True))


@claim(
    "{cell1} is smaller than both {cell2} and {cell3}, which share a line and so differ.",
    "{cell1} es menor que {cell2} y que {cell3}, que comparten línea y por eso son distintas.",
)
def dip(r, m):
    return r.keep([m.cell1, m.cell2, m.cell3], _signed_ways(r, m.cell1, [m.cell2, m.cell3], False))


@claim(
    "But now {cell1} cannot be smaller than both {cell2} and {cell3}.",
    "Pero ahora {cell1} no puede ser menor que {cell2} y que {cell3}.",
)
def no_dip(r, m):
    return r.contradict(not _signed_ways(r, m.cell1, [m.cell2, m.cell3], False))


@claim(
    "{cell} is the last empty cell of its cage, and only {digit} there makes the cage’s value.",
    "{cell} es la última casilla vacía de su jaula, y solo el {digit} da ahí su valor.",
)
def last_of_a_cage(r, m):
    suiting = [digit for digit in range(1, r.puzzle.size + 1) if _suits(r, m.cell, digit)]
    return (
        r.empty(_cage(r, m.cell)["cells"]) == {m.cell} and suiting == [m.digit] and r.place(m.cell, m.digit)
    )


@claim(
    "{cell} is a cage by itself, so it holds its value, {digit}.",
    "{cell} forma una jaula ella sola, así que lleva su valor, el {digit}.",
)
def alone(r, m):
    cage = _cage(r, m.cell)
    return (cage["cells"], cage["value"]) == ((m.cell,), m.digit) and r.place(m.cell, m.digit)


@claim(
    "Try each way to make the value of the cage at {cell1} from what its cells can hold.",
    "Prueba cada forma de dar el valor de la jaula de {cell1} con lo que admiten sus casillas.",
)
def cage_ways(r, m):
    return r.keep(_cage(r, m.cell1)["cells"], _cage_ways(r, m.cell1, r.can))


@claim(
    "But now the cage at {cell1} cannot make its value.",
    "Pero ahora la jaula de {cell1} no puede dar su valor.",
)
def no_cage_way(r, m):
    return r.contradict(not _cage_ways(r, m.cell1, r.can))


@claim(
    "Every way to make the value of the cage at {cell1} puts {digit} in {cells_or}.",
    "Todas las formas de dar el valor de la jaula de {cell1} ponen el {digit} en {cells_or}.",
)
def needed(r, m):
    cells, ways = _cage(r, m.cell1)["cells"], _cage_ways(r, m.cell1, r.can)
    return all(any(way[cells.index(c)] == m.digit for c in m.cells) for way in ways) and sees_all(
        r, m.cells, m.digit
    )


@claim(
    "The sum of {house} is {number1}, and its other cells make {number2}.",
    "La suma de {house} es {number1}, y sus otras casillas suman {number2}.",
)
def last_of_a_run(r, m):
    (cell,) = r.empty(_run(r, m.house, m.number1))
    r.said["leaves"] = cell, m.number1 - m.number2
    return r.total(m.house) == m.number2


@claim(
    "For {cell1}, the {number1} across allows {digits_or}, and the {number2} down allows {digits2_or}. Only {digit} suits both.",
    "En {cell1}, el {number1} horizontal admite {digits_or}, y el {number2} vertical admite {digits2_or}. Solo el {digit} sirve para ambos.",
)
def crossing(r, m):
    for key, total, digits in (("across", m.number1, m.digits), ("down", m.number2, m.digits2)):
        (cells,) = (run for run, own in runs_of(r.rules, key) if m.cell1 in run and own == total)
        assert _left(r, cells, total) == set(digits)
    return set(m.digits) & set(m.digits2) == {m.digit} and r.place(m.cell1, m.digit)


@claim(
    "To make {number} with no digit twice, the empty cells of {house} can use only {digits}.",
    "Para sumar {number} sin repetir números, las casillas vacías de {house} solo pueden usar {digits}.",
)
def combined(r, m):
    r.said["keep"] = {cell: set(m.digits) for cell in r.empty(m.house)}
    return _left(r, _run(r, m.house, m.number), m.number) == set(m.digits)


@claim(
    "Two cells are left to bring {house} to {number}, so each candidate needs a partner in the other.",
    "Faltan dos casillas para que {house} sume {number}, así que cada candidato necesita pareja en la otra.",
)
def partners(r, m):
    return len(r.empty(m.house)) == 2 and fitted(r, m)


@claim(
    "Try each way to bring {house} to {number} with what its cells can hold.",
    "Prueba cada forma de que {house} sume {number} con lo que admiten sus casillas.",
)
def fitted(r, m):
    cells = _run(r, m.house, m.number)
    return r.keep(cells, _run_ways(r, cells, m.number))


@claim("But now {house} cannot make {number}.", "Pero ahora {house} no puede sumar {number}.")
def unfitted(r, m):
    return r.contradict(not _run_ways(r, _run(r, m.house, m.number), m.number))
