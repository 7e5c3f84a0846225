"""A class set's settings."""

from tests.support.sweep import common
from tests.support.sweep.dice import SWITCH, TITLES


def pupils(dice):
    if dice.chance(0.4):
        return dice.choice(({"sheets": 1}, {"sheets": 3}, {"roster": "names.txt"}))
    roster = dice.choice(
        ({"file": "class.csv"}, {"file": "later.csv"}, {"file": "class.xlsx", "tab": "Year 4"})
    )
    roster |= dice.some(0.4, name=("Name", [1]), only={"Role": "pupil"})
    if dice.chance(0.6):
        return {"roster": roster | {"level": dice.choice(("Level", "none"))}}
    group = ("usual", "easier", {"level": "harder"}, {"level": "easy"}, lambda: puzzles(dice))
    return {
        "roster": roster | {"level": "Team"},
        "groups": {"Owls": dice.roll(group), "Foxes": dice.roll(group)},
    }


def puzzles(dice):
    counts = dice.choice(([1], [2], [4], [1, 1], [2, 1, 1]))
    return {"puzzles": [common.request(dice) | {"count": count} for count in counts]}


def sets(dice):
    return dice.some(0.6, set=("week-1", "Week 2", 3, "Höhere Stufe")) | dice.some(0.25, same_for_all=True)


def sheet(dice):
    pages = ("letter", "a4", "a4", "a5", "170mm x 240mm", "11x8.5")
    drawn = dice.some(0.6, title=TITLES, page=pages)
    return drawn | dice.some(0.2, cut_outs=SWITCH, large_print=True) | dice.some(0.12, half_sheets=True)


def outputs(dice):
    lesson = dice.some(0.6, age=("primary", "secondary"), orders=([3], [4], [3, 5], [6]))
    return dice.some(
        0.25, magic_lesson=(True, lesson), sudoku_lesson=True, slides=True, web=lambda: common.web(dice)
    )


TOPICS = (pupils, puzzles, sets, sheet, outputs)
