"""The five levels, and the band of ratings that each covers."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    DIABOLICAL = "diabolical"

    @property
    def rank(self) -> int:
        """0 for easy up to 4 for diabolical. Levels are strings, so `<` would sort them by name."""
        return list(Level).index(self)


#: The lowest and highest rating at which a classic 9x9 is made at each level.
BANDS = {
    Level.EASY: (1.0, 1.2),
    Level.MEDIUM: (1.5, 2.3),
    Level.HARD: (2.5, 4.0),
    Level.EXPERT: (4.2, 6.2),
    Level.DIABOLICAL: (6.5, 7.4),
}


def level_of(rating: float) -> Level:
    """The level of a classic 9x9 with this rating. Everything past the chains is diabolical too."""
    return next((level for level, (_, top) in BANDS.items() if rating <= top), Level.DIABOLICAL)
