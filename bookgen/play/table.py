"""What many puzzles of a page share is stored once."""

import json
from typing import Any


class SharedRows:
    """Different JSON values, in the order in which they first came."""

    def __init__(self) -> None:
        self.rows: list[Any] = []
        self._places: dict[str, int] = {}

    def place(self, row: object) -> int:
        """Where the value stands, adding it if it is new."""
        place = self._places.setdefault(json.dumps(row), len(self.rows))
        if place == len(self.rows):
            self.rows.append(row)
        return place
