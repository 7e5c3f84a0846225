"""What the techniques of odd-even, consecutive, kropki and thermo claim."""

# Each sentence stays on one line, as in the locale files.
# ruff: noqa: E501

from itertools import pairwise, product

from tests.support.sentences.reader import Claims
from tests.support.sentences.standard import sees_all

claim = Claims()
ANY = range(1, 10)


def _mark(r, one, other):
    """The key in the rules of what joins two neighbours; None for a plain edge."""
    assert abs(one // 9 - other // 9) + abs(one % 9 - other % 9) == 1
    return next((key for key, pairs in r.rules.items() if (min(one, other), max(one, other)) in pairs), None)


def _go_together(r, one, other, a, b):
    close, double = abs(a - b) == 1, max(a, b) == 2 * min(a, b) and "black" in r.rules
    return {None: a != b and not (close or double), "black": double}.get(_mark(r, one, other), close)


def _thermometer(r, cell):
    return next((line for line in r.rules["thermometers"] if cell in line), (cell,))


def _rises(choices):
    ways = [()]
    for digits in choices:
        ways = [(*way, digit) for way in ways for digit in digits if not way or digit > way[-1]]
    return ways


def _suits(r, cell, digit):
    """Whether the cell's own marks allow the digit, whatever the other empty cells hold."""
    known = [[digit] if c == cell else [value] if value else ANY for c, value in enumerate(r.values)]
    if "odd" in r.rules:
        return cell not in r.rules["even" if digit % 2 else "odd"]
    if "thermometers" in r.rules:
        return bool(_rises(known[c] for c in _thermometer(r, cell)))
    beside = [c for c in range(81) if abs(c // 9 - cell // 9) + abs(c % 9 - cell % 9) == 1]
    return all(any(_go_together(r, cell, c, digit, each) for each in known[c]) for c in beside)


for key, english, spanish in (
    ("odd", "The circles and squares", "Los círculos y los cuadrados"),
    ("consecutive", "The bars, and the edges without one,", "Las barras, y los lados sin barra,"),
    ("white", "The dots, and the edges without one,", "Los puntos, y los lados sin punto,"),
    ("thermometers", "The thermometers", "Los termómetros"),
):

    @claim(
        english + " keep {digit} out of {cells}, so its only place in {house} is {cell}.",
        spanish + " impiden que el {digit} vaya en {cells_or}, así que en {house} solo cabe en {cell}.",
    )
    def scan(r, m, key=key):
        barred = key in r.rules and not any(_suits(r, cell, m.digit) for cell in m.cells)
        return barred and r.places(m.house, m.digit) - set(m.cells) == {m.cell} and r.place(m.cell, m.digit)


for key, english, spanish in (
    ("odd", "The shape in {cell} rules", "La forma de {cell} descarta"),
    ("consecutive", "The edges of {cell}, with a bar or without, rule", "Los lados de {cell}, con barra o sin ella, descartan"),
    ("white", "The edges of {cell}, with a dot or without, rule", "Los lados de {cell}, con punto o sin él, descartan"),
    ("thermometers", "The thermometer through {cell} rules", "El termómetro que pasa por {cell} descarta"),
):  # fmt: skip

    @claim(
        english + " out {digits}, which leaves only {digit}.",
        spanish + " {digits}, así que solo queda el {digit}.",
    )
    def single(r, m, key=key):
        barred = key in r.rules and not any(_suits(r, m.cell, digit) for digit in m.digits)
        return barred and r.can[m.cell] - set(m.digits) == {m.digit} and r.place(m.cell, m.digit)


for key, digits, shape, forma, paridad in (
    ("odd", {1, 3, 5, 7, 9}, "circle", "círculo", "impar"),
    ("even", {2, 4, 6, 8}, "square", "cuadrado", "par"),
):

    @claim(f"{{cell}} has a {shape}, so it is {key}.", f"{{cell}} tiene un {forma}, así que es {paridad}.")
    def parity(r, m, key=key, digits=digits):
        return m.cell in r.rules[key] and r.keep([m.cell], [(digit,) for digit in digits])

    @claim(
        f"But now no {key} number is left for the {shape} in {{cell}}.",
        f"Pero ahora no queda ningún {paridad} para el {forma} de {{cell}}.",
    )
    def no_parity(r, m, key=key, digits=digits):
        return r.contradict(m.cell in r.rules[key] and not r.can[m.cell] & digits)

    @claim(
        f"The only {key} numbers that {{house}} still lacks are {{digits}}, and the {shape}s in {{cells}} take them all.",
        f"Los únicos {paridad}es que faltan en {{house}} son {{digits}}, y todos van en los {forma}s de {{cells}}.",
    )
    def counted(r, m, key=key, digits=digits):
        lacking = digits - {r.values[cell] for cell in m.house}
        r.said["keep"] = {cell: set(ANY) - lacking for cell in m.house - set(m.cells)}
        marked = set(m.cells) <= r.empty(m.house) & set(r.rules[key])
        return marked and lacking == set(m.digits) and len(lacking) == len(m.cells)


def _ways(r, cells):
    """To fill cells that follow one another along edges, with no digit twice."""
    ways = (way for way in product(*(r.can[cell] for cell in cells)) if len(set(way)) == len(way))
    return [
        w for w in ways if all(_go_together(r, *cells[n : n + 2], *w[n : n + 2]) for n in range(len(w) - 1))
    ]


for kind, key, english, spanish in (
    ("consecutive", "consecutive", "A bar joins {cell} and {cell2}, so each needs a number 1 away in the other.", "Una barra une {cell} y {cell2}, así que cada una necesita un consecutivo en la otra."),
    ("consecutive", None, "No bar joins {cell} and {cell2}, so they differ by more than 1.", "No hay barra entre {cell} y {cell2}, así que se diferencian en más de 1."),
    ("kropki", "white", "A white dot joins {cell} and {cell2}, so each needs a number 1 away in the other.", "Un punto blanco une {cell} y {cell2}, así que cada una necesita un consecutivo en la otra."),
    ("kropki", "black", "A black dot joins {cell} and {cell2}, so one is twice the other.", "Un punto negro une {cell} y {cell2}, así que una es el doble de la otra."),
    ("kropki", None, "No dot joins {cell} and {cell2}, so they differ by more than 1, and neither is twice the other.", "No hay punto entre {cell} y {cell2}, así que se diferencian en más de 1 y ninguna es el doble de la otra."),
):  # fmt: skip

    @claim(english, spanish)
    def across(r, m, kind=kind, key=key):
        cells = m.cell, m.cell2
        return (r.puzzle.kind, _mark(r, *cells)) == (kind, key) and r.keep(cells, _ways(r, cells))


for key, english, spanish in (
    (None, "But now {cell} and {cell2}, with no bar between them, cannot differ by more than 1.", "Pero ahora {cell} y {cell2}, que no tienen barra, no pueden diferenciarse en más de 1."),
    (None, "But now {cell} and {cell2} would need a dot between them.", "Pero ahora haría falta un punto entre {cell} y {cell2}."),
    ("consecutive", "But now {cell} and {cell2} cannot suit the bar between them.", "Pero ahora {cell} y {cell2} no pueden cumplir la barra que las une."),
    ("white", "But now {cell} and {cell2} cannot suit the white dot between them.", "Pero ahora {cell} y {cell2} no pueden cumplir el punto blanco que las une."),
    ("black", "But now {cell} and {cell2} cannot suit the black dot between them.", "Pero ahora {cell} y {cell2} no pueden cumplir el punto negro que las une."),
):  # fmt: skip

    @claim(english, spanish)
    def broken_edge(r, m, key=key):
        return r.contradict(_mark(r, m.cell, m.cell2) == key and not _ways(r, (m.cell, m.cell2)))


for key, english, spanish in (
    ("consecutive", "the bar", "la barra"),
    ("white", "the white dot", "el punto blanco"),
    ("black", "the black dot", "el punto negro"),
):

    @claim(
        "Every way to suit " + english + " between {cell} and {cell2} puts {digit} in one of them.",
        "Todas las formas de cumplir "
        + spanish
        + " entre {cell} y {cell2} ponen el {digit} en una de las dos.",
    )
    def needed_by_an_edge(r, m, key=key):
        cells = m.cell, m.cell2
        needed = _mark(r, *cells) == key and all(m.digit in way for way in _ways(r, cells))
        return needed and sees_all(r, cells, m.digit)


def _is_run(r, cells):
    return cells[2] in r.peers[cells[0]] and all(_mark(r, *pair) for pair in pairwise(cells))


@claim(
    "Bars join {cell2} to {cell} and to {cell3}. Those two must differ, so the three count up or down by ones.",
    "{cell2} está unida por barras a {cell} y a {cell3}. Esas dos son distintas, así que las tres suben o bajan de uno en uno.",
)
@claim(
    "Dots join {cell2} to {cell} and to {cell3}. Those two must differ, and all three must suit both dots at once.",
    "{cell2} está unida por puntos a {cell} y a {cell3}. Esas dos son distintas, y las tres tienen que cumplir los dos puntos a la vez.",
)
def run(r, m):
    cells = m.cell, m.cell2, m.cell3
    return _is_run(r, cells) and r.keep(cells, _ways(r, cells))


@claim(
    "But now {cells} cannot count up or down by ones, as their bars demand.",
    "Pero ahora {cells} no pueden subir ni bajar de uno en uno, como piden sus barras.",
)
@claim(
    "But now {cells} cannot all differ and suit the dots between them.",
    "Pero ahora {cells} no pueden ser distintas y cumplir los puntos que las unen.",
)
def broken_run(r, m):
    return r.contradict(_is_run(r, m.cells) and not _ways(r, m.cells))


@claim(
    "A thermometer rises through {cells}, so each of those must beat the least that the one before can be, and stay under the most that the next can be.",
    "Un termómetro sube por {cells}, así que cada casilla supera el mínimo de la anterior y no llega al máximo de la siguiente.",
)
def rising(r, m):
    return tuple(m.cells) in r.rules["thermometers"] and r.keep(m.cells, _rises(r.can[c] for c in m.cells))


@claim(
    "But now the thermometer cannot rise through {cells}.",
    "Pero ahora el termómetro no puede subir por {cells}.",
)
def not_rising(r, m):
    return r.contradict(tuple(m.cells) in r.rules["thermometers"] and not _rises(r.can[c] for c in m.cells))


@claim(
    "Every way to fill the thermometer that starts at {cell} puts {digit} in {cells_or}.",
    "Todas las formas de rellenar el termómetro que empieza en {cell} ponen el {digit} en {cells_or}.",
)
def needed_by_a_thermometer(r, m):
    line = _thermometer(r, m.cell)
    ways = _rises(r.can[cell] for cell in line)
    needed = line[0] == m.cell and all(any(way[line.index(c)] == m.digit for c in m.cells) for way in ways)
    return needed and sees_all(r, m.cells, m.digit)
