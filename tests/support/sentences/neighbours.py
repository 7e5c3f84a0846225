"""What the techniques of signs and dominoes claim."""

# Each sentence stays on one line, as in the locale files.
# ruff: noqa: E501

from functools import cache
from itertools import pairwise

from tests.support.sentences.reader import Claims

claim = Claims()


def _is_above(r, larger, smaller):
    return (larger, smaller) in r.rules["greater"]


def _suits(r, cell, digit):
    """Whether each sign around the cell can be met, by any digit that is not yet in the neighbour's box."""
    for larger, smaller in r.rules["greater"]:
        if cell in (larger, smaller):
            other = larger + smaller - cell
            box = [c for c in range(81) if (c // 27, c % 9 // 3) == (other // 27, other % 9 // 3)]
            open_to_it = (
                {r.values[other]} if r.values[other] else set(range(1, 10)) - {r.values[c] for c in box}
            )
            if not any(digit > each if cell == larger else digit < each for each in open_to_it):
                return False
    return True


@claim(
    "The signs keep {digit} out of {cells}, so its only place in {house} is {cell}.",
    "Los signos impiden que el {digit} vaya en {cells_or}, así que en {house} solo cabe en {cell}.",
)
def scan(r, m):
    barred = not any(_suits(r, cell, m.digit) for cell in m.cells)
    return barred and r.places(m.house, m.digit) - set(m.cells) == {m.cell} and r.place(m.cell, m.digit)


@claim(
    "The signs around {cell} rule out {digits}, which leaves only {digit}.",
    "Los signos que rodean {cell} descartan {digits}, así que solo queda el {digit}.",
)
def forced_by_signs(r, m):
    barred = not any(_suits(r, m.cell, digit) for digit in m.digits)
    return barred and r.can[m.cell] - set(m.digits) == {m.digit} and r.place(m.cell, m.digit)


def _run(r, cells, numbers, way):
    """`way` is 1 up the signs and -1 down them. Each bound follows from the one before."""
    bounds = [min(way * digit for digit in r.can[cells[0]])]
    for cell in cells[1:]:
        bounds.append(min(way * digit for digit in r.can[cell] if way * digit > bounds[-1]))
    r.said["keep"] = {
        cell: {d for d in r.can[cell] if way * d >= bound} for cell, bound in zip(cells, bounds, strict=True)
    }
    signed = all(_is_above(r, *(later, earlier)[::way]) for earlier, later in pairwise(cells))
    return signed and [way * bound for bound in bounds][: len(numbers)] == numbers


def _beyond(r, cell, way):
    nearest = {pair[::way][1] for pair in r.rules["greater"] if pair[::way][0] == cell}
    return nearest.union(*(_beyond(r, each, way) for each in nearest))


for way, english, spanish in (
    (1, ("rise", "least", "larger", "smallest"), ("suben", "mínimo", "mayor", "bajos")),
    (-1, ("fall", "most", "smaller", "largest"), ("bajan", "máximo", "menor", "altos")),
):

    @claim(
        "The signs "
        + english[0]
        + " through {cells}, so the "
        + english[1]
        + " that those cells can hold is {numbers}, in that order.",
        "Los signos "
        + spanish[0]
        + " por {cells}, así que esas casillas valen como "
        + spanish[1]
        + " {numbers}, por ese orden.",
    )
    def run_of_signs(r, m, way=way):
        return _run(r, m.cells, m.numbers, way)

    @claim(
        "{cell2} is " + english[2] + " than {cell}, which is at " + english[1] + " {number}.",
        "{cell2} es " + spanish[2] + " que {cell}, que vale como " + spanish[1] + " {number}.",
    )
    def one_sign(r, m, way=way):
        return _run(r, [m.cell, m.cell2], [m.number], way)

    @claim(
        "{cell2} is " + english[2] + " than the {number} in {cell}.",
        "{cell2} es " + spanish[2] + " que el {number} de {cell}.",
    )
    def filled_neighbour(r, m, way=way):
        return r.values[m.cell] == m.number and _run(r, [m.cell, m.cell2], [m.number], way)

    @claim(
        "By the signs, {cell} is "
        + english[2]
        + " than {cells}. Those all differ, and the "
        + english[3]
        + " numbers open to them are {numbers}.",
        "Según los signos, {cell} es "
        + spanish[2]
        + " que {cells}. Son todas distintas, y los números más "
        + spanish[3]
        + " que admiten son {numbers}.",
    )
    def counting(r, m, way=way):
        r.said["keep"] = {m.cell: {digit for digit in r.can[m.cell] if way * digit > way * m.numbers[-1]}}
        differ = any(set(m.cells) <= house for house in r.houses)
        return (
            differ
            and set(m.cells) <= _beyond(r, m.cell, way)
            and sorted(r.pooled(m.cells))[::way][: len(m.cells)] == m.numbers
        )


@claim("But now {cell} cannot be larger than {cell2}.", "Pero ahora {cell} no puede ser mayor que {cell2}.")
def broken_sign(r, m):
    return r.contradict(
        _is_above(r, m.cell, m.cell2) and not any(a > b for a in r.can[m.cell] for b in r.can[m.cell2])
    )


def _halves_left(r, digit):
    """The other halves of the dominoes with this digit that fill no slot yet."""
    used = [{r.values[a], r.values[b]} for a, b in r.rules["slots"]]
    return {sum(pair) - digit for pair in r.rules["dominoes"] if digit in pair and set(pair) not in used}


def _half_filled(r, m):
    return tuple(sorted((m.cell, m.cell2))) in r.rules["slots"] and r.values[m.cell2] == m.digit2


@claim(
    "{cell} shares a slot with the {digit2} in {cell2}. The dominoes left pair that with {digits_or}, and only {digit} fits {cell}.",
    "{cell} comparte hueco con el {digit2} de {cell2}. Las fichas que quedan lo emparejan con {digits_or}, y en {cell} solo cabe el {digit}.",
)
def other_half(r, m):
    fits = r.can[m.cell] & set(m.digits) == {m.digit}
    return (
        _half_filled(r, m)
        and _halves_left(r, m.digit2) == set(m.digits)
        and fits
        and r.place(m.cell, m.digit)
    )


@claim(
    "{cell} shares a slot with the {digit2} in {cell2}, and the only such domino left is the {digit2}–{digit}.",
    "{cell} comparte hueco con el {digit2} de {cell2}, y con ese número solo queda la ficha {digit2}–{digit}.",
)
def last_half(r, m):
    r.said["leaves"] = m.cell, m.digit
    return _half_filled(r, m) and _halves_left(r, m.digit2) == {m.digit}


def _lays(r):
    """Every way that a domino can still lie, as two cells and their digits, once all that can be outlined is."""
    return _settled(r.puzzle, tuple(map(frozenset, r.can)))


@cache
def _settled(puzzle, can):
    free = {cell for cell, given in enumerate(puzzle.givens) if given is None}
    slots = set(puzzle.rules.get("slots", ()))
    loose = free.difference(*slots)
    edges = slots | {(a, b) for a in loose for b in (a + 1, a + 9) if b in loose and (b % 9 or b == a + 9)}
    tray = {frozenset(pair) for pair in puzzle.rules["dominoes"]}
    lays = {(a, b, x, y) for a, b in edges for x in can[a] for y in can[b] if frozenset((x, y)) in tray}
    while True:
        count, groups = len(lays), {key: set() for key in (*free, *tray)}
        for lay in lays:
            for key in (*lay[:2], frozenset(lay[2:])):
                groups[key].add(lay)
        if not all(groups.values()):
            return set()
        for group in groups.values():
            if len({lay[:2] for lay in group}) == 1:
                a, b, x, y = min(group)
                lays -= (groups[a] | groups[b]) - group
                if len({frozenset(lay[2:]) for lay in group}) == 1:
                    lays -= groups[frozenset((x, y))] - group
        if len(lays) == count:
            return lays


def _is_tile(r, cells, digits=None):
    tile = tuple(sorted(cells))
    lays = [lay for lay in _lays(r) if cells[0] in lay[:2]]
    in_answer = r.is_so(
        lambda answer: (
            tile in r.puzzle.extras["tiling"] and (not digits or {answer[c] for c in tile} == set(digits))
        )
    )
    return in_answer and all(lay[:2] == tile and (not digits or set(lay[2:]) == set(digits)) for lay in lays)


@claim(
    "No domino that is left can put {digits_or} in {cell} and fit a free neighbour.",
    "Ninguna de las fichas que quedan puede poner {digits_or} en {cell} y encajar en una vecina libre.",
)
def cannot_put(r, m):
    r.said["keep"] = {m.cell: r.can[m.cell] - set(m.digits)}
    return not any(
        cell == m.cell and digit in m.digits for lay in _lays(r) for cell, digit in (lay[::2], lay[1::2])
    )


@claim(
    "{cell} and {cell2} take one domino, and none that is left fits them with {digits_or} in {cell}.",
    "{cell} y {cell2} llevan una misma ficha, y ninguna de las que quedan encaja ahí con {digits_or} en {cell}.",
)
def tile_cannot(r, m):
    return _is_tile(r, (m.cell, m.cell2)) and cannot_put(r, m)


@claim(
    "{cell} shares a domino with the {digit} in {cell2}, and none that is left pairs that with {digits_or}.",
    "{cell} comparte ficha con el {digit} de {cell2}, y ninguna de las que quedan lo empareja con {digits_or}.",
)
def half_cannot(r, m):
    return r.values[m.cell2] == m.digit and tile_cannot(r, m)


@claim(
    "So {cell} is half of the {digit}–{digit2}.", "Así que {cell} es una mitad de la ficha {digit}–{digit2}."
)
def half_of(r, m):
    return r.one_of([m.cell], [m.digit, m.digit2]) and all(
        set(lay[2:]) == {m.digit, m.digit2} for lay in _lays(r) if m.cell in lay[:2]
    )


@claim("{cell} can pair only with {cell2}.", "{cell} solo puede emparejarse con {cell2}.")
def partner(r, m):
    return _is_tile(r, (m.cell, m.cell2))


@claim("{cells} take the {digit}–{digit2}.", "En {cells} va la ficha {digit}–{digit2}.")
@claim("The {digit}–{digit2} fits only {cells}.", "La ficha {digit}–{digit2} solo cabe en {cells}.")
def lies_there(r, m):
    return _is_tile(r, m.cells, (m.digit, m.digit2))


@claim("But now no domino is left to cover {cells}.", "Pero ahora no queda ninguna ficha que cubra {cells}.")
@claim(
    "But now the {digit}–{digit2} has nowhere to lie.",
    "Pero ahora la ficha {digit}–{digit2} no cabe en ningún sitio.",
)
def dead_end(r, _):
    return r.contradict(not _lays(r))


@claim("But now the dominoes cannot all be laid.", "Pero ahora no hay manera de colocar todas las fichas.")
def no_tiling(r, _):
    free = {cell for cell, given in enumerate(r.puzzle.givens) if given is None}
    return r.contradict(not _can_be_laid(_lays(r), free))


def _can_be_laid(lays, free):
    def rest(a, b, *digits):
        return [lay for lay in lays if {a, b}.isdisjoint(lay[:2]) and set(lay[2:]) != set(digits)]

    return not free or any(
        _can_be_laid(rest(*lay), free - set(lay[:2])) for lay in lays if lay[0] == min(free)
    )
