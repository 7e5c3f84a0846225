"""Habits of the source that no linter holds."""

import ast
from collections import Counter

from tests.support.programs import ROOT


def test_no_two_classes_have_one_name():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "bookgen").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
