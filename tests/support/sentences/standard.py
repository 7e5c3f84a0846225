"""What the techniques of any board with houses claim."""

# Each sentence stays on one line, as in the locale files.
# ruff: noqa: E501

from tests.support.sentences.reader import Claims

claim = Claims()


@claim("Strike {text}.", "Tacha {text}.")
def strike(r, m):
    parts = [r.parse("{digits} from {cells}", "{digits} en {cells}", each) for each in m.text.split("; ")]
    struck = [(cell, digit) for part in parts for cell in part.cells for digit in part.digits]
    keep, seen = r.said.get("keep"), r.said.get("seen")
    true = all(digit in r.can[cell] and r.values[cell] is None for cell, digit in struck)
    true &= r.is_so(lambda answer: all(answer[cell] != digit for cell, digit in struck))
    true &= keep is None or all(cell in keep and digit not in keep[cell] for cell, digit in struck)
    true &= seen is None or all(any(_clashes_with_all(r, each, ends) for ends in seen) for each in struck)
    for cell, digit in struck:
        r.can[cell].discard(digit)
    return true


def _clashes_with_all(r, candidate, ends):
    cell, digit = candidate
    return all((cell == c and digit != d) or (digit == d and c in r.peers[cell]) for c, d in ends)


def sees_all(r, cells, digit):
    """One of the cells holds the digit, and only cells that see them all may lose it."""
    r.said["seen"] = [[(cell, digit) for cell in cells]]
    return r.one_of(cells, [digit])


@claim("So {cell} is {digit}.", "Por tanto, {cell} es {digit}.")
def placed(r, m):
    return r.said.get("leaves", (m.cell, m.digit)) == (m.cell, m.digit) and r.place(m.cell, m.digit)


@claim(
    "{cell} is the last empty cell of {house}, so it takes the missing {digit}.",
    "{cell} es la última casilla vacía de {house}, así que lleva el {digit} que falta.",
)
def last_cell(r, m):
    return r.empty(m.house) == {m.cell} and r.place(m.cell, m.digit)


@claim("The only place for {digit} in {house} is {cell}.", "En {house}, el {digit} solo cabe en {cell}.")
@claim("Then the {digit} of {house} is in {cell}.", "Entonces el {digit} de {house} va en {cell}.")
def only_place(r, m):
    return m.cell in m.house and r.places(m.house, m.digit) <= {m.cell} and r.place(m.cell, m.digit)


@claim(
    "{cell} must be {digit}: every other digit is ruled out there.",
    "{cell} tiene que ser {digit}: los demás números están descartados ahí.",
)
@claim("Then {cell} can only be {digit}.", "Entonces {cell} solo puede ser {digit}.")
def only_digit(r, m):
    return r.can[m.cell] <= {m.digit} and r.place(m.cell, m.digit)


@claim(
    "The {digit} of {house} must go in {cells_or}, so it is nowhere else in {house2}.",
    "En {house}, el {digit} tiene que ir en {cells_or}, así que no puede estar en el resto de {house2}.",
)
def locked(r, m):
    r.said |= {"digit": m.digit, "barred": m.house2 - set(m.cells)}
    return r.places(m.house, m.digit) == set(m.cells) <= m.house2 and sees_all(r, m.cells, m.digit)


def _leaves(r, cells, digit):
    left = r.places(cells, digit)
    r.said["leaves"] = min(left), digit
    return len(left) == 1


@claim("That leaves it one place in {house}.", "Eso le deja un solo sitio en {house}.")
def one_place_left(r, m):
    return _leaves(r, m.house - r.said["barred"], r.said["digit"])


@claim(
    "The {digits} of {house} fit only in {cells}, which leaves no room there for anything else.",
    "En {house}, los números {digits} solo caben en {cells}, y no dejan sitio ahí para nada más.",
)
def hidden_set(r, m):
    r.said["keep"] = dict.fromkeys(m.cells, m.digits)
    return (
        len(m.digits) == len(m.cells)
        and set().union(*(r.places(m.house, d) for d in m.digits)) <= set(m.cells) <= m.house
    )


@claim(
    "The {digits} of {house} fit only in {cells}, so they fill those cells. That leaves one place there for {digit}.",
    "En {house}, los números {digits} solo caben en {cells}, así que ocupan esas casillas. Eso le deja allí un solo sitio al {digit}.",
)
def direct_set(r, m):
    return hidden_set(r, m) and _leaves(r, m.house - set(m.cells), m.digit)


def _naked_set(count):
    def check(r, m):
        r.said["keep"] = {cell: r.can[cell] - set(m.digits) for cell in m.house - set(m.cells)}
        return (
            len(m.cells) == len(m.digits) == count
            and r.pooled(m.cells) <= set(m.digits)
            and set(m.cells) <= m.house
        )

    return check


claim(
    "{cells} can hold only {digits}, so they use up both in {house}.",
    "{cells} solo admiten {digits}, así que se quedan con ambos números en {house}.",
)(_naked_set(2))
for count, english, spanish in ((3, "three", "tres"), (4, "four", "cuatro")):
    claim(
        "{cells} can hold only {digits} between them, so they use up all " + english + " in {house}.",
        "{cells} solo admiten, entre todas, {digits}, así que se quedan con los "
        + spanish
        + " números en {house}.",
    )(_naked_set(count))


def _fish(count):
    def check(r, m):
        bases, covers = frozenset().union(*m.houses), frozenset().union(*m.houses2)
        r.said["keep"] = {cell: r.can[cell] - {m.digit} for cell in covers - bases}
        return len(m.houses) == len(m.houses2) == count and r.places(bases, m.digit) <= covers

    return check


for count, english, spanish in ((2, "two", "dos"), (3, "three", "tres"), (4, "four", "cuatro")):
    claim(
        "In {houses}, the {digit} fits only where they cross {houses2}. So those "
        + english
        + " get their {digit} at the crossings and nowhere else.",
        "En {houses}, el {digit} solo cabe en los cruces con {houses2}. Estas "
        + spanish
        + " reciben, pues, su {digit} en esos cruces y en ningún otro sitio.",
    )(_fish(count))


def _wings(r, m):
    pairs = ((m.cell1, m.digit1), (m.cell2, m.digit2))
    return all(cell in r.peers[m.cell] and r.can[cell] <= {digit, m.digit} for cell, digit in pairs)


@claim(
    "{cell} is {digits_or}. If it is {digit1}, {cell1} is {digit}; if it is {digit2}, {cell2} is {digit}. Either way, a cell that sees both cannot be {digit}.",
    "{cell} es {digits_or}. Si es {digit1}, {cell1} es {digit}; si es {digit2}, {cell2} es {digit}. En ambos casos, una casilla que vea a las dos no puede ser {digit}.",
)
def xy_wing(r, m):
    return (
        r.can[m.cell] == set(m.digits) == {m.digit1, m.digit2}
        and _wings(r, m)
        and sees_all(r, (m.cell1, m.cell2), m.digit)
    )


@claim(
    "If {cell} is {digit1}, {cell1} is {digit}; if it is {digit2}, {cell2} is {digit}; otherwise it is {digit} itself. A cell that sees all three cannot be {digit}.",
    "Si {cell} es {digit1}, {cell1} es {digit}; si es {digit2}, {cell2} es {digit}; y si no, ella misma es {digit}. Una casilla que vea a las tres no puede ser {digit}.",
)
def xyz_wing(r, m):
    return (
        r.can[m.cell] == {m.digit, m.digit1, m.digit2}
        and _wings(r, m)
        and sees_all(r, (m.cell, m.cell1, m.cell2), m.digit)
    )


@claim(
    "If {cell} were {digit}, {cell2} would have to be {digits_or}, and each of those choices would leave {cells_or} with no candidate.",
    "Si {cell} fuera {digit}, {cell2} tendría que ser {digits_or}, y cada una de esas opciones dejaría sin candidatos a {cells_or}.",
)
def aligned_pair(r, m):
    choices = r.can[m.cell2] - ({m.digit} if m.cell2 in r.peers[m.cell] else set())
    seen = r.peers[m.cell] & r.peers[m.cell2] & set(m.cells)
    return choices <= set(m.digits) and all(
        any(r.can[cell] <= {m.digit, d} for cell in seen) for d in m.digits
    )


@claim(
    "If {cells} held only {digits}, the two could be swapped to give a second solution.",
    "Si en {cells} solo hubiera {digits}, al intercambiarlos saldría una segunda solución.",
)
def deadly_pattern(r, m):
    r.said |= {"pair": set(m.digits), "spares": {cell: r.can[cell] - set(m.digits) for cell in m.cells}}
    in_twos = all(len(house & set(m.cells)) in (0, 2) for house in r.houses)
    no_other_rule = set(r.rules) <= {"regions", "grids"}
    return (
        len(m.digits) == 2 and in_twos and no_other_rule and all(r.puzzle.givens[c] is None for c in m.cells)
    )


def _spares_are(r, cells, digits):
    """The pattern has no spare candidate but these, and the answer has one of them."""
    spares = r.said["spares"]
    return all(
        not own or (cell in cells and own <= set(digits)) for cell, own in spares.items()
    ) and r.one_of(cells, digits)


@claim("Only {cell} can prevent that.", "Solo {cell} puede evitarlo.")
def one_roof(r, m):
    return _spares_are(r, [m.cell], r.said["spares"][m.cell])


@claim(
    "So {cells_or} is {digit}, and a cell that sees them all is not.",
    "Así que {cells_or} es {digit}, y una casilla que las vea a todas no puede serlo.",
)
def one_spare(r, m):
    return _spares_are(r, m.cells, [m.digit]) and sees_all(r, m.cells, m.digit)


@claim(
    "The {digit} of {house} must go in {cells_or}, so neither can be {digit2}.",
    "En {house}, el {digit} tiene que ir en {cells_or}, así que ninguna de las dos puede ser {digit2}.",
)
def locked_roof(r, m):
    return (
        r.said["pair"] == {m.digit, m.digit2}
        and r.places(m.house, m.digit) <= set(m.cells)
        and not r.one_of(m.cells, [m.digit2])
    )


@claim(
    "So {cells_or} is {digits_or}, and together with {cells2} it uses up {digits2} in {house}.",
    "Así que {cells_or} es {digits_or}, y junto con {cells2} se queda con {digits2} en {house}.",
)
def spares_in_a_set(r, m):
    closed = r.pooled(m.cells2) | set(m.digits) <= set(m.digits2) and len(m.digits2) == len(m.cells2) + 1
    return _spares_are(r, m.cells, m.digits) and closed and {*m.cells, *m.cells2} <= m.house


@claim(
    "So in {house}, {cells} can take just one of {digits}, and the rest must fill {cells2}.",
    "Así que, en {house}, {cells} solo pueden llevarse uno de los números {digits}, y el resto tiene que ocupar {cells2}.",
)
def pair_in_a_set(r, m):
    confined = all(r.places(m.house, digit) <= {*m.cells, *m.cells2} for digit in m.digits)
    taken = [r.puzzle.solution[cell] in m.digits for cell in m.cells]
    return confined and sum(taken) == 1 and all(r.one_of([cell], m.digits) for cell in m.cells2)


_GRAVE = (
    ", every empty cell would have two candidates and every missing digit two places, which never gives a single solution.",
    ", cada casilla vacía tendría dos candidatos y cada número que falta, dos sitios, lo que nunca da una solución única.",
)


def _grave(r, cells, digits):
    """A spare candidate is one that has more than two places in every house of its cell."""

    def is_spare(cell, digit):
        return all(len(r.places(house, digit)) > 2 for house in r.houses if cell in house)

    r.said["spares"] = spares = {
        cell: {d for d in r.can[cell] if is_spare(cell, d)} & set(digits) for cell in cells
    }
    left = {cell: r.can[cell] - spares.get(cell, set()) for cell in r.empty(r.board.cells)}
    places = (
        sum(digit in left.get(cell, ()) for cell in house)
        for house in r.houses
        for digit in range(1, r.puzzle.size + 1)
    )
    return all(len(each) == 2 for each in left.values()) and set(places) <= {0, 2}


@claim(
    "Without the {digit} in {cell}" + _GRAVE[0] + " So that {digit} is right.",
    "Sin el {digit} de {cell}" + _GRAVE[1] + " Así que ese {digit} es el bueno.",
)
def grave(r, m):
    return r.one_of([m.cell], [m.digit]) and _grave(r, [m.cell], [m.digit])


@claim(
    "Without {digits} in {cell}" + _GRAVE[0] + " So that cell is {digits2_or}.",
    "Sin {digits} en {cell}" + _GRAVE[1] + " Así que esa casilla es {digits2_or}.",
)
def grave_in_one_cell(r, m):
    return _grave(r, [m.cell], m.digits) and _spares_are(r, [m.cell], m.digits2)


@claim(
    "Without the {digit} in {cells}"
    + _GRAVE[0]
    + " So one of those cells is {digit}, and a cell that sees them all is not.",
    "Sin el {digit} de {cells}"
    + _GRAVE[1]
    + " Así que una de esas casillas es {digit}, y una que las vea a todas no puede serlo.",
)
def grave_of_one_digit(r, m):
    return _grave(r, m.cells, [m.digit]) and one_spare(r, m)


@claim(
    "Without the spare candidates ({digits}) in {cells}"
    + _GRAVE[0]
    + " So one of those cells takes its spare candidate, and the other takes the {digit} of {house}.",
    "Sin los candidatos sobrantes ({digits}) de {cells}"
    + _GRAVE[1]
    + " Así que una de esas casillas lleva su candidato sobrante, y la otra, el {digit} de {house}.",
)
def locked_grave(r, m):
    true = _grave(r, m.cells, m.digits) and len(m.cells) == 2 and r.places(m.house, m.digit) == set(m.cells)
    return true and any(
        r.one_of([a], r.said["spares"][a]) and r.one_of([b], [m.digit]) for a, b in (m.cells, m.cells[::-1])
    )


@claim(
    "Without the spare candidates in {cells}"
    + _GRAVE[0]
    + " So one of those cells is {digits_or}, and together with {cells2} it uses up {digits2} in {house}.",
    "Sin los candidatos sobrantes de {cells}"
    + _GRAVE[1]
    + " Así que una de esas casillas es {digits_or}, y junto con {cells2} se queda con {digits2} en {house}.",
)
def grave_in_a_set(r, m):
    return _grave(r, m.cells, m.digits) and spares_in_a_set(r, m)


def _link(follows, in_house):
    def check(r, m):
        chain, off = r.said.setdefault("chain", []), (m.cell, m.digit)
        if follows != bool(chain) or (follows and not _clashes_with_all(r, off, chain[-1:])):
            return False
        chain += [off, (m.cell2 if in_house else m.cell, m.digit2)]
        if in_house:
            return m.digit == m.digit2 and r.places(m.house, m.digit) <= {m.cell, m.cell2} <= m.house
        return r.can[m.cell] <= {m.digit, m.digit2}

    return check


for follows, (english, spanish) in enumerate(
    [
        ("If {cell} is not {digit}, ", "Si {cell} no es {digit}, "),
        ("Then {cell} is not {digit}, so ", "Entonces {cell} no es {digit}, así que "),
    ]
):
    claim(english + "it is {digit2}.", spanish + "es {digit2}.")(_link(follows, False))
    claim(
        english + "the {digit2} of {house} is in {cell2}.", spanish + "el {digit2} de {house} va en {cell2}."
    )(_link(follows, True))


def _an_end_is_true(r, pairs):
    r.said["seen"] = pairs
    return all(any(r.one_of([cell], [digit]) for cell, digit in pair) for pair in pairs)


@claim(
    "So one end of this chain or the other is true, and a candidate that clashes with both is false.",
    "Uno de los dos extremos de esta cadena es, pues, cierto, y un candidato que choque con ambos es falso.",
)
def chain_ends(r, _):
    return _an_end_is_true(r, [(r.said["chain"][0], r.said["chain"][-1])])


@claim(
    "So {digit} is at one end of this chain or the other, and a cell that sees both ends cannot be {digit}.",
    "El {digit} está, pues, en un extremo u otro de esta cadena, y una casilla que vea a ambos no puede ser {digit}.",
)
def one_digit_chain(r, m):
    return {digit for _, digit in r.said["chain"]} == {m.digit} and chain_ends(r, m)


@claim(
    "That leads back to the start, so of each two neighbours on this loop, one takes the digit that links them. A cell that sees both cannot take it.",
    "Eso nos devuelve al principio, así que, de cada dos casillas consecutivas de este bucle, una lleva el número que las enlaza. Una casilla que vea a ambas no puede llevarlo.",
)
@claim(
    "That leads back to the start, so wherever this loop passes a digit from one cell to the next, one of the two takes it. A cell that sees both cannot.",
    "Eso nos devuelve al principio, así que, allí donde este bucle pasa un número de una casilla a la siguiente, una de las dos lo lleva. Una casilla que vea a ambas no puede llevarlo.",
)
def cycle(r, _):
    chain = r.said["chain"]
    return _clashes_with_all(r, chain[0], chain[-1:]) and _an_end_is_true(
        r, list(zip(chain, chain[1:] + chain[:1], strict=True))
    )


@claim(
    "That leads back to the start, so round this loop every second cell is {digit}, one way or the other. A cell that sees two neighbours on it cannot be {digit}.",
    "Eso nos devuelve al principio, así que en este bucle una casilla de cada dos es {digit}, en un sentido o en el otro. Una casilla que vea a dos consecutivas no puede ser {digit}.",
)
def one_digit_cycle(r, m):
    chain = r.said["chain"]
    return cycle(r, m) and any(
        all(r.one_of([cell], [m.digit]) for cell, _ in chain[start::2]) for start in (0, 1)
    )


@claim("Suppose that {cell} is {digit}.", "Supón que {cell} es {digit}.")
@claim("[Suppose also that {cell} is {digit}.", "[Supón además que {cell} es {digit}.")
def suppose(r, m):
    return r.suppose(m.cell, m.digit)


@claim("So the supposition was wrong.", "La suposición era, pues, falsa.")
def wrong(r, _):
    cell, digit = r.go_back()
    return r.is_so(lambda answer: answer[cell] != digit)


@claim("So {cell} is not {digit}.]", "Así que {cell} no es {digit}.]")
def also_wrong(r, m):
    supposed = r.go_back()
    r.can[m.cell].discard(m.digit)
    r.said = {}
    return supposed == (m.cell, m.digit)


@claim("But now no digit fits {cell}.", "Pero ahora no cabe ningún número en {cell}.")
def no_digit(r, m):
    return r.contradict(not r.can[m.cell])


@claim("But now {digit} has no place in {house}.", "Pero ahora el {digit} no tiene sitio en {house}.")
def no_place(r, m):
    return r.contradict(not r.places(m.house, m.digit))


@claim(
    "Compare {houses} with {houses2}. They differ only in {cells} on one side and {cells2} on the other, so both sides hold the same.",
    "Compara {houses} con {houses2}. Solo se diferencian en {cells}, por un lado, y en {cells2}, por el otro, así que ambos lados contienen lo mismo.",
)
def leftovers(r, m):
    lines, regions = frozenset().union(*m.houses), frozenset().union(*m.houses2)
    r.said["sides"] = m.cells, m.cells2
    same = r.is_so(lambda answer: sorted(answer[c] for c in m.cells) == sorted(answer[c] for c in m.cells2))
    return same and (lines - regions, regions - lines) == (set(m.cells), set(m.cells2))


@claim("There is no room for {digits_or} in {cells_or}.", "No hay sitio para {digits_or} en {cells_or}.")
def no_room(r, m):
    return m.cells in r.said["sides"] and r.pooled(m.cells).isdisjoint(m.digits)


@claim(
    "One side has a {digit}, and the other has one place for it.",
    "En uno hay un {digit}, y en el otro solo le queda un sitio.",
)
def one_place_on_a_side(r, m):
    lacking = [side for side in r.said["sides"] if m.digit not in [r.values[cell] for cell in side]]
    return len(lacking) == 1 and _leaves(r, lacking[0], m.digit)
