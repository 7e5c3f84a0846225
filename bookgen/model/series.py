"""What sets a series' volumes apart."""

import hashlib

from bookgen.model import limits


def volume_name(number: int) -> str:
    """That of its folder."""
    return f"volume-{number}"


def volume_seed(seed: int, number: int) -> int:
    """The first volume has the puzzles that the book would have by itself."""
    digest = hashlib.sha256(f"{seed} volume {number}".encode()).digest()
    return seed if number == 1 else int.from_bytes(digest) % (limits.SEED + 1)
