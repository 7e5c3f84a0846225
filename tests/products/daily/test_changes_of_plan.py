"""Seeded months and years of a desk that keeps changing its mind, judged by a reader of the PDFs alone."""

from copy import deepcopy
from datetime import date, timedelta
from random import Random

import pytest

from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.desk import Desk
from tests.support.reader import check_paper, read_paper

SMALL = {"size": 6, "level": "easy"}
RULES = ["next-issue", "next-week", "same-issue"]
START = date(2027, 1, 4)


class Editor:
    def __init__(self, folder, seed, weekdays):
        self.rng, self.weekdays = Random(seed), weekdays
        week = {day: {"puzzles": [SMALL]} for day in weekdays}
        week["sat"] = {"puzzles": [SMALL] * 2, "width": "200mm", "title": "Weekend", "solution": "next-week"}
        sister = {"language": "es", "days": weekdays[1:], "width": "140mm"}
        self.desk = Desk(folder, seed=seed, week=week, width="130mm", height="150mm", skip=[], dates={})
        self.desk.settings["editions"] = {"sister": sister}
        self.archived = folder / "archive"
        self.reached, self.sent = START - timedelta(1), date.min

    def some_day(self):
        """Near the last built date, and as likely to be sent as not."""
        return self.reached + timedelta(self.rng.randint(-16, 9))

    def change_plan(self):
        rng, settings, day = self.rng, self.desk.settings, self.some_day()
        weekday, sister = rng.choice(list(settings["week"])), settings["editions"]["sister"]
        saturday = day + timedelta(5 - day.weekday())
        match rng.randrange(11):
            case 0 | 1:
                holiday = str(rng.choice((day, saturday, saturday + timedelta(7))))
                settings["dates"].pop(holiday, None)
                settings["skip"].append(holiday)
            case 2:
                settings["skip"] = settings["skip"][:-1]
            case 3:
                settings["week"][weekday]["solution"] = rng.choice(RULES)
            case 4:
                settings["solution"] = rng.choice(RULES)
            case 5:
                settings["week"][weekday]["puzzles"] = [SMALL] * rng.randint(1, 2)
            case 6:
                contest = {"cells": 2, "closes": str(day + timedelta(rng.randrange(12)))}
                settings["dates"][str(day)] = {"puzzles": [SMALL], "contest": contest}
            case 7:
                settings["width"], settings["height"] = (
                    f"{rng.randint(125, 150)}mm",
                    rng.choice(("160mm", "auto")),
                )
            case 8:
                sister["days"] = rng.sample([*self.weekdays, "sat"], 2)
            case 9:
                sister.setdefault("skip", []).append(str(day))
            case 10 if settings["week"].pop("sun", None) is None:
                settings["week"]["sun"] = {"puzzles": [SMALL]}

    def build(self):
        rng, first = self.rng, self.reached + timedelta(1)
        flags = rng.choice([{}, {}, {}, {"redo": [str(self.some_day())]}, {"fresh": True}, {"undo": True}])
        first = max(START, min(first, self.some_day())) if rng.random() < 0.5 else first
        last = self.reached + timedelta(rng.randint(1, 14))
        self.desk.build(f"{first}..{last}", **flags)
        self.reached = last

    def send(self):
        self.sent = max(self.sent, self.reached - timedelta(self.rng.randrange(9)))
        self.desk.settings["sent"] = str(self.sent)

    def archive(self):
        """What was sent long ago leaves the folder, so that `verify` need not read a whole year each time."""
        for name in sent_files(self.files(), max(self.sent, START) - timedelta(10)):
            (self.archived / name).parent.mkdir(parents=True, exist_ok=True)
            (self.desk.output / name).rename(self.archived / name)

    def read(self, paper):
        old, new = read_paper(self.archived / paper), read_paper(self.desk.output / paper)
        assert not old.keys() & new.keys()
        return old | new

    def files(self):
        paths = (path for path in self.desk.output.rglob("*") if path.is_file())
        return {path.relative_to(self.desk.output): path.read_bytes() for path in paths}


def sent_files(files, sent):
    return {name: data for name, data in files.items() if name.name[0] == "2" and name.stem <= str(sent)}


def live(folder, seed, days, weekdays):
    """Returns how many builds went through, and how many were refused."""
    editor, built, refused = Editor(folder, seed, weekdays), 0, 0
    while editor.reached < START + timedelta(days):
        settings, before = deepcopy(editor.desk.settings), editor.files()
        for _ in range(editor.rng.randint(1, 3)):
            editor.change_plan()
        try:
            editor.build()
        except BookgenError:
            assert editor.files() == before
            editor.desk.settings, refused = settings, refused + 1
            assert refused < 30 + 5 * built, "the desk is stuck"
            continue
        built += 1
        assert sent_files(editor.files(), editor.sent) == sent_files(before, editor.sent)
        main, sister = editor.read(""), editor.read("sister")
        for paper in (main, sister):
            check_paper(paper, editor.sent)
        assert all(sorted(block.puzzles) == sorted(main[day].puzzles) for day, block in sister.items())
        assert not list(map(str, verify(editor.desk.output).faults))
        if editor.rng.random() < 0.7:
            editor.send()
            editor.archive()
    return built, refused


def test_a_month_of_changes(tmp_path):
    built, _ = live(tmp_path, 3, 30, ["tue", "fri"])
    assert built > 2


@pytest.mark.thorough
def test_a_year_of_changes(tmp_path):
    built, refused = live(tmp_path, 1, 365, ["tue", "fri"])
    assert built > 30 and refused > 10
