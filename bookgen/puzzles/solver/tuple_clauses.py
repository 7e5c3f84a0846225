"""The general rule as clauses, from its list of tuples alone. Nothing here is shared with the narrowing."""

from collections.abc import Sequence

from bookgen.puzzles.solver.formula import Formula


def encode_tuples(formula: Formula, cells: Sequence[int], rows: Sequence[tuple[int, ...]]) -> None:
    """Whatever a cell holds, some row that has it there is the case. Of two cells, the other one's digit
    says so. Otherwise each row has a variable, which makes every cell hold its digit."""
    holds = formula.holds
    if len(cells) == 2:
        witnesses = [[holds(cells[1], row[1]) for row in rows], [holds(cells[0], row[0]) for row in rows]]
    else:
        chosen = [formula.fresh() for _ in rows]
        witnesses = [chosen] * len(cells)
        for variable, row in zip(chosen, rows, strict=True):
            for cell, digit in zip(cells, row, strict=True):
                formula.add([-variable, holds(cell, digit)])
    for place, cell in enumerate(cells):
        clauses = {digit: [-holds(cell, digit)] for digit in range(1, formula.board.size + 1)}
        for witness, row in zip(witnesses[place], rows, strict=True):
            clauses[row[place]].append(witness)
        for clause in clauses.values():
            formula.add(clause)
