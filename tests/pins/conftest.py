import json
import os
from pathlib import Path

import pytest


@pytest.fixture
def pinned():
    """Holds a value against its pin. With RENEW_PINS set, as `python run.py pin` does, it writes the pin."""

    def check(name, value):
        path = Path(__file__).parent / "pinned" / f"{name}.json"
        if os.environ.get("RENEW_PINS"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(json.dumps(value, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
        before = json.loads(path.read_text(encoding="utf-8"))
        changed = [key for key in before | value if before.get(key) != value.get(key)]
        assert not changed, f"{changed[:20]} changed. If that is meant, run: python run.py pin"

    return check
