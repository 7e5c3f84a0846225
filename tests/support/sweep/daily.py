"""A newspaper's settings."""

from bookgen.config.daily import BLOCKS, FORMATS
from bookgen.locales import languages
from bookgen.model.solutions import SOLUTION_RULES
from tests.support.sweep import common
from tests.support.sweep.dice import NAMES, SENTENCE, SWITCH, TITLES

_WIDTHS = ("70mm", "83mm", "100mm", "125mm", "170mm", "260mm")
_HEIGHTS = ("auto", "120mm", "150mm", "200mm", "280mm")
_PRIZES = ("Write to prize@example.com.", SENTENCE * 2)


def run(dice):
    """From a Friday or a Saturday, over the weekend."""
    dates = {
        "start": dice.choice(("2027-03-05", "2027-03-06")),
        "end": f"2027-03-{dice.choice((8, 9, 13)):02}",
    }
    return dates | dice.some(0.15, skip=("2027-03-07", ["2027-03-10..2027-03-11"]), sent="2027-03-05")


def week(dice):
    days = dice.choice((["mon-sun"], ["mon-fri", "sat"], ["mon", "sat", "sun"], ["sat"]))
    special = {"2027-03-08": _day(dice, ("2027-03-09", "2027-03-20", "fri"))}
    return {"week": {each: _day(dice, ("wed", "sat")) for each in days}} | dice.some(0.3, dates=special)


def _day(dice, closes):
    puzzles = [common.request(dice, 0.35) for _ in range(dice.choice((1, 1, 1, 2, 3)))]
    contest = {"closes": dice.choice(closes)}
    contest |= dice.some(0.5, cells=(1, 2, 4), text=_PRIZES, puzzle=len(puzzles))
    day = {"puzzles": puzzles} | dice.some(0.2, solution=tuple(SOLUTION_RULES), contest=contest)
    if len(puzzles) > 1 and dice.chance(0.6):
        return day | {"width": "260mm", "height": dice.choice(("auto", "200mm", "300mm"))}
    return day | _slot(dice, 0.15)


def _slot(dice, share):
    return dice.some(share, width=_WIDTHS, height=_HEIGHTS, title=TITLES)


def block(dice):
    return _slot(dice, 0.45) | dice.some(
        0.3,
        solution=tuple(SOLUTION_RULES),
        first_number=(0, 98, 123456),
        stars=True,
        rules=SWITCH,
        credit=NAMES,
        par_times=True,
    )


def outputs(dice):
    return {"dpi": dice.choice((72, 150))} | dice.some(
        0.3,
        formats=lambda: dice.several(FORMATS, 2),
        blocks=lambda: dice.several(BLOCKS, 3),
        links=("sudoku-{weekday}", "p{day}"),
        file_name=("s{number}", "{yy}{month}{day}-{weekday}"),
        page=("a4", "letter", "11x17"),
        web=lambda: common.web(dice),
    )


def sisters(dice):
    def paper():
        return _slot(dice, 0.4) | dice.some(
            0.3,
            days=("mon-fri", ["sat", "mon"]),
            skip="2027-03-09",
            week=lambda: {"sat": _slot(dice, 0.6)},
            language=tuple(languages()),
            credit=NAMES,
            contest_text=_PRIZES,
            labels=common.LABELS,
            formats=lambda: dice.several(FORMATS, 2),
            web=lambda: common.web(dice),
        )

    return dice.some(0.3, editions=lambda: {name: paper() for name in dice.several(("north", "El Sur"), 2)})


TOPICS = (run, week, block, outputs, sisters)
