"""What the techniques of killers, sums and magic squares claim."""

# Each sentence stays on one line, as in the locale files.
# ruff: noqa: E501

from itertools import combinations, product

from tests.support.sentences.reader import Claims
from tests.support.sentences.standard import sees_all

claim = Claims()


def _cage(r, cell):
    return next(cage for cage in r.rules["cages"] if cell in cage["cells"])


def _ways(r, cells, total, can=None):
    """Every way to make the total with different candidates."""
    ways = [()]
    for cell in cells:
        ways = [
            (*way, d) for way in ways for d in (can or r.can)[cell] if d not in way and sum(way) + d <= total
        ]
    return [way for way in ways if sum(way) == total]


def _cage_ways(r, cells):
    """Every way to fill these cells of one cage."""
    cage = _cage(r, cells[0])
    return [tuple(way[cage["cells"].index(c)] for c in cells) for way in _ways(r, cage["cells"], cage["sum"])]


def _completes(r, cells, total):
    cage = _cage(r, cells[0])
    rest = set(cage["cells"]) - set(cells)
    return set(cells) <= set(cage["cells"]) and not r.empty(rest) and r.total(rest) + total == cage["sum"]


@claim(
    "{cell} is the last empty cell in a cage of {number}. The rest of the cage makes {number2}, so it takes the missing {digit}.",
    "{cell} es la última casilla vacía de una jaula de {number}. El resto de la jaula suma {number2}, así que lleva el {digit} que falta.",
)
def last_of_a_cage(r, m):
    return (
        _cage(r, m.cell)["sum"] == m.number == m.number2 + m.digit
        and _completes(r, [m.cell], m.digit)
        and r.place(m.cell, m.digit)
    )


@claim(
    "Then the cage of {number} needs {digit} in {cell}.",
    "Entonces la jaula de {number} pide un {digit} en {cell}.",
)
def cage_needs(r, m):
    return (
        _cage(r, m.cell)["sum"] == m.number
        and set(_cage_ways(r, [m.cell])) <= {(m.digit,)}
        and r.place(m.cell, m.digit)
    )


@claim(
    "{cell} is a cage on its own, so it must be {digit}.",
    "{cell} forma una jaula por sí sola, así que es {digit}.",
)
def lone_cage(r, m):
    return dict(_cage(r, m.cell)) == {"cells": (m.cell,), "sum": m.digit} and r.place(m.cell, m.digit)


@claim(
    "But now the cage of {number} at {cell} cannot make its total with different digits.",
    "Pero ahora la jaula de {number} que empieza en {cell} no puede dar su total con números distintos.",
)
def broken_cage(r, m):
    cage = _cage(r, m.cell)
    return r.contradict(
        (cage["sum"], min(cage["cells"])) == (m.number, m.cell) and not _cage_ways(r, [m.cell])
    )


@claim(
    "{cells} must add up to {number} to complete their cage.",
    "{cells} deben sumar {number} para completar su jaula.",
)
def rest_of_a_cage(r, m):
    r.said |= {"cells": m.cells, "total": m.number}
    return _completes(r, m.cells, m.number)


def _combinations(r):
    cells = r.said["cells"]
    unused = set(range(1, r.puzzle.size + 1)) - {r.values[cell] for cell in _cage(r, cells[0])["cells"]}
    return [set(each) for each in combinations(unused, len(cells)) if sum(each) == r.said["total"]]


@claim(
    "With no digit repeated in the cage, only {digits} can take part.",
    "Como en ella no se repiten números, solo pueden intervenir {digits}.",
)
def digits_of_a_cage(r, m):
    r.said["keep"] = dict.fromkeys(r.said["cells"], m.digits)
    return set().union(*_combinations(r)) == set(m.digits)


@claim(
    "With no digit repeated in the cage, the only way is {digits}.",
    "Como en ella no se repiten números, la única combinación es {digits}.",
)
def only_combination(r, m):
    return digits_of_a_cage(r, m) and len(_combinations(r)) == 1


@claim(
    "Keep only the candidates that the other cells can bring up to that total without a repeat.",
    "Conserva solo los candidatos con los que las demás casillas llegan a ese total sin repetir número.",
)
def fitting(r, _):
    return r.keep(r.said["cells"], _cage_ways(r, r.said["cells"]))


@claim(
    "{cells} must add up to {number} to complete their cage, so a candidate in one needs its partner in the other.",
    "{cells} deben sumar {number} para completar su jaula, así que cada candidato de una necesita a su compañero en la otra.",
)
def partners(r, m):
    return len(m.cells) == 2 and rest_of_a_cage(r, m) and fitting(r, m)


@claim(
    "Every way left for {cells} to add up to {number} uses the digit {digit}. It must go in {cells2_or}, so no cell that sees all those places can have it.",
    "Todas las formas que les quedan a {cells} de sumar {number} usan el {digit}. Tiene que ir en {cells2_or}, así que no cabe en ninguna casilla que vea todos esos sitios.",
)
def needed_digit(r, m):
    needed = all(m.digit in way for way in _cage_ways(r, m.cells))
    return (
        _completes(r, m.cells, m.number)
        and needed
        and r.places(m.cells, m.digit) == set(m.cells2)
        and sees_all(r, m.cells2, m.digit)
    )


@claim(
    "In {house} there is no place for {digits2_or} outside one cage. Its empty cells, {cells}, must therefore make {number} with {digits} in {house}.",
    "En {house}, todos los sitios para {digits2} caen en una misma jaula. Sus casillas vacías, {cells}, deben sumar {number} con {digits} en {house}.",
)
def trapped(r, m):
    inside = all(r.places(m.house, digit) <= set(m.cells) for digit in m.digits)
    ways = [
        way
        for way in _cage_ways(r, m.cells)
        if set(m.digits) <= {d for c, d in zip(m.cells, way, strict=True) if c in m.house}
    ]
    return m.digits == m.digits2 and inside and _completes(r, m.cells, m.number) and r.keep(m.cells, ways)


@claim(
    "In {house}, {cells} must add up to {number}, and {cells2} to {number2}. The first cage cannot take a combination that would leave none for the second.",
    "En {house}, {cells} deben sumar {number}, mientras que {cells2} deben sumar {number2}. La primera jaula no puede tomar una combinación que deje sin ninguna a la segunda.",
)
def cage_clash(r, m):
    others = _cage_ways(r, m.cells2)
    r.keep(
        m.cells,
        [way for way in _cage_ways(r, m.cells) if any(set(way).isdisjoint(other) for other in others)],
    )
    return (
        {*m.cells, *m.cells2} <= m.house
        and _completes(r, m.cells, m.number)
        and _completes(r, m.cells2, m.number2)
    )


@claim(
    "In {house}, {cells} must add up to {number}. They cannot take a combination that would use up every candidate of {cell}.",
    "En {house}, {cells} deben sumar {number}. No pueden tomar una combinación que agote los candidatos de {cell}.",
)
def cell_clash(r, m):
    r.keep(m.cells, [way for way in _cage_ways(r, m.cells) if r.can[m.cell] - set(way)])
    return {*m.cells, m.cell} <= m.house and _completes(r, m.cells, m.number)


def _balances(r, m, known, innies=(), outies=()):
    """The houses, less the innies and with the outies, are whole cages but for cells that are filled."""
    area = frozenset().union(*m.houses)
    counted, total = area - set(innies) | set(outies), 0
    for cage in r.rules["cages"]:
        cells = set(cage["cells"])
        if not r.empty(cells & counted):
            total += r.total(cells & counted)
        elif r.empty(cells - counted):
            return False
        else:
            total += cage["sum"] - r.total(cells - counted)
    return (
        len(area) == r.puzzle.size * len(m.houses)
        and m.number == sum(range(r.puzzle.size + 1)) * len(m.houses)
        and total == known
        and set(innies) <= area - set(outies)
        and area.isdisjoint(outies)
    )


for whose in ("Its", "Their"):

    @claim(
        "The digits of {houses} add up to {number}. "
        + whose
        + " cages and known digits account for {number2} of that, leaving only {cell}.",
        "Los números de {houses} suman {number}. Sus jaulas y los números conocidos aportan {number2}, y solo queda {cell}.",
    )
    def innie(r, m):
        r.said["leaves"] = m.cell, m.number - m.number2
        return _balances(r, m, m.number2, innies=[m.cell])

    @claim(
        "The digits of {houses} add up to {number}. "
        + whose
        + " cages and known digits come to {number2}, because they take in {cell} as well.",
        "Los números de {houses} suman {number}. Sus jaulas y los números conocidos llegan a {number2}, porque incluyen también {cell}.",
    )
    def outie(r, m):
        r.said["leaves"] = m.cell, m.number2 - m.number
        return _balances(r, m, m.number2, outies=[m.cell])


def _add_up(r, cells, total):
    return r.is_so(lambda answer: sum(answer[cell] for cell in cells) == total)


@claim(
    "The digits of {houses} add up to {number}, and cages and known digits account for {number2} of that. So the cells left over, {cells}, add up to {number3}.",
    "Los números de {houses} suman {number}, y las jaulas y los números conocidos aportan {number2}. Así que las casillas restantes, {cells}, suman {number3}.",
)
def innies(r, m):
    return (
        _balances(r, m, m.number2, innies=m.cells)
        and m.number3 == m.number - m.number2
        and _add_up(r, m.cells, m.number3)
    )


@claim(
    "The digits of {houses} add up to {number}, but cages and known digits come to {number2}. So the cells that stick out, {cells}, add up to {number3}.",
    "Los números de {houses} suman {number}, pero las jaulas y los números conocidos llegan a {number2}. Así que las casillas que sobresalen, {cells}, suman {number3}.",
)
def outies(r, m):
    return (
        _balances(r, m, m.number2, outies=m.cells)
        and m.number3 == m.number2 - m.number
        and _add_up(r, m.cells, m.number3)
    )


@claim(
    "The digits of {houses} add up to {number}. Cages and known digits come to {number2}, leaving out {cell} but taking in {cell2}. So {cell3} is {number3} more than {cell4}.",
    "Los números de {houses} suman {number}. Las jaulas y los números conocidos dan {number2}, sin contar {cell} pero contando {cell2}. Así que {cell3} supera en {number3} a {cell4}.",
)
def difference(r, m):
    return _balances(r, m, m.number2, [m.cell], [m.cell2]) and r.is_so(
        lambda answer: answer[m.cell3] - answer[m.cell4] == m.number3
    )


@claim(
    "The digits of {houses} add up to {number}. Cages and known digits come to the same, leaving out {cell} but taking in {cell2}. So those two cells are equal.",
    "Los números de {houses} suman {number}. Las jaulas y los números conocidos dan lo mismo, sin contar {cell} pero contando {cell2}. Así que esas dos casillas son iguales.",
)
def no_difference(r, m):
    return _balances(r, m, m.number, [m.cell], [m.cell2]) and r.is_so(
        lambda answer: answer[m.cell] == answer[m.cell2]
    )


@claim(
    "But now the cages leave no way for the digits of {houses} to add up to {number}.",
    "Pero ahora las jaulas impiden que los números de {houses} sumen {number}.",
)
def broken_houses(r, m):
    """Either the cells within that no whole cage covers cannot make their total, or those that stick out."""
    area = frozenset().union(*m.houses)
    cages = [
        (set(cage["cells"]), cage["sum"]) for cage in r.rules["cages"] if r.empty(area & set(cage["cells"]))
    ]
    known = r.total(area.difference(*(cells for cells, _ in cages)))
    whole = known + sum(total for cells, total in cages if not r.empty(cells - area))
    whole -= sum(r.total(cells - area) for cells, _ in cages if not r.empty(cells - area))
    cut = [(cells, total) for cells, total in cages if r.empty(cells - area)]
    within, without = (
        sorted(c for cells, _ in cut for c in cells if (c in area) == side) for side in (True, False)
    )
    over = whole + sum(total for _, total in cut) - m.number
    return r.contradict(
        m.number == sum(range(r.puzzle.size + 1)) * len(m.houses)
        and not (_can_make(r, within, m.number - whole) and _can_make(r, without, over))
    )


def _can_make(r, cells, total, taken=()):
    if not cells or total < 0:
        return not cells and total == 0
    cell, *rest = cells
    digits = r.can[cell] - {digit for other, digit in taken if other in r.peers[cell]}
    return total <= 9 * len(cells) and any(_can_make(r, rest, total - d, (*taken, (cell, d))) for d in digits)


def _ends_a_chain(r, is_true):
    true = r.contradict(is_true)
    r.go_back()
    return true


@claim(
    "But {cells} see each other, and cannot both be {digit}.",
    "Pero {cells} se ven, y no pueden ser {digit} las dos.",
)
def twice(r, m):
    first, second = m.cells
    return _ends_a_chain(
        r, r.outer[-1][1:] == (first, m.digit) and r.values[second] == m.digit and second in r.peers[first]
    )


@claim("But {cell} cannot be both {digits}.", "Pero {cell} no puede ser a la vez {digits}.")
def both(r, m):
    return _ends_a_chain(
        r, r.outer[-1][1:] == (m.cell, m.digits[0]) and r.values[m.cell] == m.digits[1] != m.digits[0]
    )


def _column(r, house, cells):
    """The place in a marked row's sum of three of its cells, from 0 for the hundreds."""
    row = sorted(house)
    assert row[0] // 9 in r.rules["sum_rows"] and row == list(range(row[0], row[0] + 9))
    return [row[place::3] for place in range(3)].index(list(cells))


def _fillings(r, house, cells, can=None):
    """Each way to fill a column of the sum: its three digits, what is carried in and what is carried out."""
    place = _column(r, house, cells)
    return [
        (a, b, c, carried, (a + b + carried) // 10)
        for a, b, c, carried in product(
            *((can or r.can)[cell] for cell in cells), (0, 1) if place < 2 else (0,)
        )
        if len({a, b, c}) == 3 and (a + b + carried) % 10 == c and (place or a + b + carried < 10)
    ]


def _carried_out(answer, cells):
    return int(answer[cells[0]] + answer[cells[1]] > answer[cells[2]])


def _addition(r, m, cells, carried):
    digits = m.number, m.number2, m.number3 % 10
    (r.said["leaves"],) = (
        (cell, digit) for cell, digit in zip(cells, digits, strict=True) if r.values[cell] is None
    )
    return m.number + m.number2 + carried == m.number3 and all(
        r.values[c] in (None, d) for c, d in zip(cells, digits, strict=True)
    )


for carried, english, spanish, plus in (
    (0, "nothing", "sin llevada", ""),
    (1, "1", "con 1 de llevada", " + 1"),
):

    @claim(
        "In the sum in {house}, {cell} and {cell2} add up to give {cell3}, with "
        + english
        + " carried in: {number} + {number2}"
        + plus
        + " = {number3}.",
        "En la suma de {house}, {cell} más {cell2} da {cell3}, "
        + spanish
        + ": {number} + {number2}"
        + plus
        + " = {number3}.",
    )
    def adding(r, m, carried=carried):
        cells = m.cell, m.cell2, m.cell3
        comes_in = (
            0 if _column(r, m.house, cells) == 2 else _carried_out(r.values, [cell + 1 for cell in cells])
        )
        return comes_in == carried and _addition(r, m, cells, carried)

    @claim(
        "In the sum in {house}, {cells} carry "
        + english
        + ", however they are completed. The next column of the sum is then {number} + {number2}"
        + plus
        + " = {number3}.",
        "En la suma de {house}, {cells} "
        + ("producen" if carried else "no producen")
        + " llevada, se completen como se completen. Así que la siguiente columna de la suma es {number} + {number2}"
        + plus
        + " = {number3}.",
    )
    def carrying(r, m, carried=carried):
        written = {cell: [r.values[cell]] if r.values[cell] else range(1, 10) for cell in m.cells}
        always = {way[4] for way in _fillings(r, m.house, m.cells, written)} == {carried}
        return always and _addition(r, m, [cell - 1 for cell in m.cells], carried)


_EITHER_WAY = ", with or without a carry.", ", con llevada o sin ella."
for place, english, spanish, ending, final in (
    (0, "hundreds", "centenas", (" without passing 9", " sin pasar de 9"), _EITHER_WAY),
    (1, "tens", "decenas", ("", ""), _EITHER_WAY),
    (2, "units", "unidades", ("", ""), (".", ".")),
):

    @claim(
        "In the sum in {house}, the "
        + english
        + " are {cell} and {cell2}, and they give {cell3}"
        + ending[0]
        + ". Keep only the candidates that can add up"
        + final[0],
        "En la suma de {house}, las "
        + spanish
        + " son {cell} y {cell2}, y dan {cell3}"
        + ending[1]
        + ". Conserva solo los candidatos que puedan cuadrar"
        + final[1],
    )
    def column_of_a_sum(r, m, place=place):
        cells = m.cell, m.cell2, m.cell3
        return _column(r, m.house, cells) == place and r.keep(cells, _fillings(r, m.house, cells))


def _forced_carry(r, m, shift, source, target):
    r.keep(m.cells2, [way for way in _fillings(r, m.house, m.cells2) if way[target] == m.number])
    return m.cells2[0] == m.cells[0] + shift and {way[source] for way in _fillings(r, m.house, m.cells)} == {
        m.number
    }


@claim(
    "In the sum in {house}, every way to fill {cells} carries {number}. Keep only the candidates of {cells2} that add up with that carry.",
    "En la suma de {house}, todas las formas de rellenar {cells} dejan {number} de llevada. Conserva solo los candidatos de {cells2} que cuadren con ella.",
)
def carries(r, m):
    return _forced_carry(r, m, -1, 4, 3)


@claim(
    "In the sum in {house}, every way to fill {cells} needs a carry of {number}. Keep only the candidates of {cells2} that provide it.",
    "En la suma de {house}, todas las formas de rellenar {cells} necesitan {number} de llevada. Conserva solo los candidatos de {cells2} que lo cumplan.",
)
def needs_a_carry(r, m):
    return _forced_carry(r, m, 1, 3, 4)


@claim(
    "{cells} are the answer to the sum in {house}, so they add up to 18.",
    "{cells} forman el resultado de la suma de {house}, así que sus cifras suman 18.",
)
def eighteen(r, m):
    return (
        m.cells == sorted(m.house)[6:] and _add_up(r, m.cells, 18) and r.keep(m.cells, _ways(r, m.cells, 18))
    )


def _sums(r, house):
    row = sorted(house)
    columns = product(*(_fillings(r, house, row[place::3]) for place in range(3)))
    carried = ((h, t, u) for h, t, u in columns if h[3] == t[4] and t[3] == u[4])
    rows = [tuple(column[term] for term in range(3) for column in each) for each in carried]
    sums = [each for each in rows if len(set(each)) == 9]
    r.keep(row, sums)
    return ["".join(map(str, each)) for each in sums]


@claim(
    "Only {number4} sums fit the candidates of {house}, such as {number} + {number2} = {number3}. Keep only the candidates that one of them uses.",
    "Solo {number4} sumas encajan con los candidatos de {house}; por ejemplo, {number} + {number2} = {number3}. Conserva solo los candidatos que aparezcan en alguna.",
)
def few_sums(r, m):
    sums = _sums(r, m.house)
    return len(sums) == m.number4 and f"{m.number}{m.number2}{m.number3}" in sums


@claim(
    "The only sum that fits the candidates of {house} is {number} + {number2} = {number3}.",
    "La única suma que encaja con los candidatos de {house} es {number} + {number2} = {number3}.",
)
def only_sum(r, m):
    return _sums(r, m.house) == [f"{m.number}{m.number2}{m.number3}"]


@claim("But now the sum in {house} cannot come out right.", "Pero ahora la suma de {house} no puede cuadrar.")
def broken_sum(r, m):
    return r.contradict(not _sums(r, m.house))


def _magic_sum(r):
    return sum(r.puzzle.solution) // r.puzzle.size


@claim(
    "The other numbers in {house} add up to {number}, and the sum is {number2}.",
    "Los demás números de {house} suman {number}, y la suma mágica es {number2}.",
)
def magic_line(r, m):
    (cell,) = r.empty(m.house)
    r.said["leaves"] = cell, m.number2 - m.number
    return (r.total(m.house), _magic_sum(r)) == (m.number, m.number2)


@claim(
    "The numbers in {house} add up to {number}, so that is the sum of every line.",
    "Los números de {house} suman {number}, así que esa es la suma de todas las líneas.",
)
def full_line(r, m):
    return not r.empty(m.house) and r.total(m.house) == m.number == _magic_sum(r)


@claim(
    "The listed numbers add up to {number}. The rows share that equally, so the sum is {number2}.",
    "Los números de la lista suman {number}. Las filas se los reparten por igual, así que la suma mágica es {number2}.",
)
def shared_total(r, m):
    return (sum(r.rules["numbers"]), _magic_sum(r)) == (m.number, m.number2)


@claim(
    "Whatever goes where {house} crosses {house2}, the rest of each must add up to the same. The first has {number}, and the second {number2} so far.",
    "Sea cual sea el número en que se cruzan {house} y {house2}, el resto de cada una tiene que sumar lo mismo. La primera tiene {number} y la segunda, de momento, {number2}.",
)
def crossing(r, m):
    (cell,) = r.empty(m.house2 - m.house)
    r.said["leaves"] = cell, m.number - m.number2
    return r.empty(m.house) == m.house & m.house2 and (r.total(m.house), r.total(m.house2)) == (
        m.number,
        m.number2,
    )


@claim(
    "The two empty cells of {house} must add up to {number}, and those of {house2} to {number2}. Of the numbers left, only {digit} has a partner for both.",
    "Las dos casillas vacías de {house} tienen que sumar {number}, y las de {house2}, {number2}. De los números que quedan, solo el {digit} tiene pareja en ambos casos.",
)
def numbers_left(r, m):
    left, lacks = set(r.rules["numbers"]) - set(r.values), ((m.house, m.number), (m.house2, m.number2))
    partnered = {each for each in left if all(total - each in left - {each} for _, total in lacks)}
    return partnered == {m.digit} and all(
        len(r.empty(line)) == 2 and _add_up(r, r.empty(line), total) for line, total in lacks
    )


@claim(
    "No line or pair of lines settles a cell, but only one number in {cell} lets them all be completed.",
    "Ni una línea ni dos bastan para decidir una casilla, pero en {cell} solo hay un número que permita completarlas todas.",
)
def algebra(r, m):
    gaps = [r.empty(line.cells) for line in r.all_houses()]
    sum_known = "sum" in r.rules or "numbers" in r.rules or not all(gaps)
    one_line = sum_known and any(len(each) == 1 for each in gaps)
    two_lines = any(len(a) == 1 and len(b) == 2 and a < b for a in gaps for b in gaps)
    return r.values[m.cell] is None and not one_line and not two_lines
