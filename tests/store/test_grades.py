"""A grade that was edited in the manifest is never printed."""

import json

import pytest

from bookgen.model.errors import BookgenError
from tests.support.books import Project

PUZZLES = "[{level: easy, count: 1}, {size: 4, level: hard, count: 1}, {kind: magic, level: easy, count: 1}]"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("stored"))
    project.build(PUZZLES)
    return json.dumps(project.manifest)


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize(
    ("index", "changes", "asked", "cause"),
    [
        (0, {"level": "hard"}, {}, "its rating of 1.2 makes it easy"),
        (0, {"rating": 3.0}, {}, "its rating of 3.0 makes it hard"),
        (0, {"rating": None}, {}, "not one that such a puzzle can have"),
        (0, {"rating": -1}, {}, "not one that such a puzzle can have"),
        (0, {"level": "hard", "rating": 3.0}, {"level": "hard"}, "not that of the hardest"),
        (0, {"techniques": {"x-wing": 1}}, {}, "not that of the hardest"),
        (0, {"techniques": {"luck": 1}}, {}, 'include "luck"'),
        (0, {}, {"level": "hard"}, 'does not meet the "level"'),
        (0, {}, {"givens": [20, 22]}, 'does not meet the "givens"'),
        (0, {}, {"rating": "high"}, 'does not meet the "rating"'),
        (0, {}, {"needs": "x-wing"}, 'does not meet the "needs"'),
        (0, {}, {"kind": "x"}, 'does not meet the "kind"'),
        (1, {"level": "easy"}, {"level": "easy"}, "makes it hard"),
        (2, {"level": "hard"}, {"level": "hard"}, "but the square is easy"),
        (2, {"rating": 1.0}, {}, "not one that such a puzzle can have"),
    ],
)
def test_an_edited_grade_is_damage(stored, tmp_path, imported, index, changes, asked, cause):
    manifest = json.loads(stored)
    manifest["puzzles"][index].update(changes)
    manifest["puzzles"][index]["origin"]["request"].update(asked)
    first = Project(tmp_path).write(PUZZLES)
    first.folder.mkdir(parents=True)
    (first.folder / "puzzles.json").write_text(json.dumps(manifest))
    project = Project(tmp_path, "second").write("[{from: output/book}]") if imported else first
    with pytest.raises(BookgenError, match=f"damaged: in puzzle {index + 1}, .*{cause}.*Restore it"):
        project.build()
    assert json.loads((first.folder / "puzzles.json").read_text()) == manifest
