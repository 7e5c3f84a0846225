"""A project whose config can be written again, and its folder as plain JSON and bytes."""

import json

import bookgen
from bookgen.verify.run import verify

BOOK = "title: T\nseed: 1\nparts: {how_to_play: false, levels: false}\n"
SMALL = BOOK + "magic_squares: false\npuzzles: {easy: 2}\n"


class Publisher:
    def __init__(self, root):
        self.config, self.folder = root / "my.yaml", root / "output" / "my"

    def build(self, text=None, **flags):
        if text is not None:
            self.config.write_text(text, encoding="utf-8")
        return bookgen.build(self.config, jobs=1, **flags)

    def manifest(self, volume=""):
        return json.loads((self.folder / volume / "puzzles.json").read_bytes())

    def ids(self, volume=""):
        return [record["id"] for record in self.manifest(volume)["puzzles"]]

    def contents(self, inside=""):
        found = (path for path in (self.folder / inside).rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in found}

    def faults(self):
        return [str(fault) for fault in verify(self.folder).faults]
