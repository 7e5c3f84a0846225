"""Known puzzles, and the ways in which people and programs write one down."""

import json
from math import isqrt

SEVENTEEN = ".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5."
SIXTEEN = "5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........"
SEVENTY_SEVEN = "..3456789456789123789123456..4398567865271394937645812341862975572914638698537241"
MISPRINT = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5.."
CLASH = "11" + SEVENTEEN[2:]
#: Its top row and its first column are empty, which a spreadsheet hardly shows.
BARE_EDGES = "." * 9 + "".join("." + MISPRINT[start + 1 : start + 9] for start in range(9, 81, 9))


def givens(line):
    return tuple(None if sign == "." else int(sign, 36) for sign in line)


def rows(line):
    size = isqrt(len(line))
    return [line[start : start + size] for start in range(0, len(line), size)]


def patterned(size, box_rows):
    """A valid grid of any size, with every third cell empty."""
    wide = size // box_rows
    values = [(r % box_rows * wide + r // box_rows + c) % size for r in range(size) for c in range(size)]
    return "".join("123456789ABCDEFGHIJKLMNOP"[v] if i % 3 else "." for i, v in enumerate(values))


def _drawn(line, row_form, rule, border=""):
    drawn = [row_form.format(*row) for row in rows(line)]
    return "\n".join([border, *drawn[:3], rule, *drawn[3:6], rule, *drawn[6:], border]).strip("\n") + "\n"


def sheet(line, mark, blank=""):
    return "".join(mark.join(blank if cell == "." else cell for cell in row) + "\n" for row in rows(line))


def _numbers(line):
    return [[value or 0 for value in givens(row)] for row in rows(line)]


def _ipuz(line, **more):
    head = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"]}
    return json.dumps({**head, "puzzle": _numbers(line)}, **more)


_SPACED, _TIGHT = "{} {} {} | {} {} {} | {} {} {}", "{}{}{}|{}{}{}|{}{}{}"

#: Each turns a 9x9's line into a file's text.
FORMS = {
    "line": lambda p: p + "\n",
    "sdm": lambda p: p.replace(".", "0") + "\n",
    "dashes": lambda p: p.replace(".", "-") + "\n",
    "underscores": lambda p: p.replace(".", "_") + "\n",
    "stars": lambda p: p.replace(".", "*") + "\n",
    "ellipses": lambda p: p.replace("...", "…") + "\n",
    "with fields": lambda p: f"0000183b305c {p.replace('.', '0')}  1.2 # from a bank\n",
    "after a solution": lambda p: f'7;"{"123456789" * 9}";"{p}";0.12345678901234567\n',
    "qqwing csv": lambda p: f"Puzzle,Solution,Givens,Difficulty\n{p},{'123456789' * 9},24,Easy,\n",
    "cells on a line": lambda p: ",".join(p.replace(".", "0")) + "\n",
    "rows on a line": lambda p: "/".join(rows(p)) + "\n",
    "sdk": lambda p: "#AAn author\n#B03-08-2006\n" + "\n".join(rows(p)) + "\n",
    "sdk in sections": lambda p: "[Puzzle]\n" + "\n".join(rows(p)) + "\n[State]\n" + "123456789\n" * 9,
    "captioned": lambda p: "Grid 01\n" + "\n".join(rows(p.replace(".", "0"))) + "\n",
    "ss": lambda p: _drawn(p, _TIGHT, "-" * 11),
    "ss with a border": lambda p: _drawn(p, f"|{_TIGHT}|", "|---+---+---|", "*-----------*"),
    "bars": lambda p: _drawn(p, _SPACED, "------+-------+------"),
    "bars with dashes for blanks": lambda p: _drawn(p.replace(".", "-"), _SPACED, "-" * 21),
    "dashes for everything": lambda p: "\n".join(rows(p.replace(".", "-"))) + "\n",
    "box drawing": lambda p: _drawn(p, _SPACED.replace("|", "│"), "──────┼───────┼──────"),
    "bands apart": lambda p: _drawn(p, "{}{}{} {}{}{} {}{}{}", ""),
    "a bar at every cell": lambda p: _drawn(p.replace(".", " "), "| {} " * 9 + "|", "+---" * 9 + "+"),
    "commas": lambda p: sheet(p, ","),
    "semicolons and zeros": lambda p: sheet(p, ";", "0"),
    "tabs": lambda p: sheet(p, "\t"),
    "titled sheet": lambda p: "Monday’s puzzle,,,,,,,,\n" + sheet(p, ","),
    "floats": lambda p: "".join(",".join(f"{n}.0" if n else "" for n in row) + "\n" for row in _numbers(p)),
    "json rows": lambda p: json.dumps(_numbers(p)) + "\n",
    "record": lambda p: json.dumps({"kind": "classic", "size": 9, "givens": givens(p)}) + "\n",
    "manifest": lambda p: json.dumps({"format": 1, "puzzles": [{"givens": givens(p)}]}, indent=1),
    "ipuz": lambda p: _ipuz(p, indent=2),
    "wrapped ipuz": lambda p: f"ipuz({_ipuz(p)})",
    "opensudoku": lambda p: (
        '<?xml version="1.0" encoding="UTF-16"?>\n<opensudoku>\n<name>Fácil</name>\n'
        f'<game data="{p.replace(".", "0")}"/>\n</opensudoku>\n'
    ),
}
