"""A teacher's folder, for tests."""

import json
from collections import defaultdict
from dataclasses import dataclass

from tests.support.books import Project

SIX = "[{size: 6, level: medium, count: 2}]"
MIXED = "[{size: 6, level: medium, count: 2}, {kind: magic, size: 3, level: medium, count: 2}]"


@dataclass
class School(Project):
    name: str = "class"

    def write(self, puzzles, more="", title="Friday puzzles"):
        who = "" if "sheets: " in more.replace("half_sheets", "") else "roster: class.csv\n"
        text = f"product: handout\ntitle: {title}\npuzzles: {puzzles}\n{who}{more}\n"
        self.config.write_text(text, encoding="utf-8")
        return self

    def enrol(self, *rows, header="Name,Level"):
        (self.root / "class.csv").write_text("\n".join([header, *rows, ""]), encoding="utf-8")
        return self

    def records(self, label=""):
        return [record for record in self.manifest["puzzles"] if record["set"] == label]

    def entry(self, label=""):
        return next(entry for entry in self.manifest["settings"]["sets"] if entry["label"] == label)

    def sheets(self, label=""):
        """Each sheet's numbers and ids, by its pupil and its code, in printed order."""
        found = defaultdict(list)
        for record in self.records(label):
            found[record.get("pupil"), record["sheet"]].append((record["number"], record["id"]))
        return dict(found)

    def edit_manifest(self, change):
        data = self.manifest
        change(data)
        (self.folder / "puzzles.json").write_text(json.dumps(data), encoding="utf-8")


def report(built):
    return "\n".join([*built.summary, *built.warnings])
