"""How much of a cell each form of mark takes, in cell sides."""

#: How far a sign reaches into each of its cells; an operator's radius and a dot's; half a bar's thickness.
SIGN_DEPTH, OPERATOR_RADIUS, DOT_RADIUS, BAR_DEPTH = 0.075, 0.19, 0.115, 0.075

#: The forms that stand on an edge, and how far they reach into a cell: across, and down.
_REACH = {
    "sign": (SIGN_DEPTH, SIGN_DEPTH),
    "plus": (OPERATOR_RADIUS, 0),
    "equals": (OPERATOR_RADIUS, 0),
    "white-dot": (DOT_RADIUS, DOT_RADIUS),
    "black-dot": (DOT_RADIUS, DOT_RADIUS),
    "bar": (BAR_DEPTH, BAR_DEPTH),
}
ON_EDGES = frozenset(_REACH)
#: Those whose labels stand outside the cells, in split squares.
RUN_SUMS = frozenset({"across", "down"})
#: Those that run just inside their cells.
INSET = frozenset({"cage", "tile"})
#: Those beside which a digit is a little smaller.
CROWDING = INSET | {"sign", "white-dot", "black-dot", "bar", "wall", "thermometer"}


def reach(forms: frozenset[str], axis: int, side: float, thin: float, medium: float) -> float:
    """In points: how far the marks on its edges reach into a cell, across for axis 0 and down for 1."""
    depths = ((_REACH[form][axis], medium if form == "sign" else thin) for form in forms & ON_EDGES)
    return max((depth * side + weight / 2 for depth, weight in depths if depth), default=0)
