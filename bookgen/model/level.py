"""The five levels, and the band of ratings that each covers."""

from enum import StrEnum

from bookgen.locales import Words, fold, languages
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import SettingError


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

    def worded(self, language: str) -> str:
        """Its name in a message. A config may give it in any language."""
        return Words(language)(f"level.{self}").lower()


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


def level_named(name: str) -> Level:
    """The level that has this name in any language."""
    if fold(name) in tuple(Level):
        return Level(fold(name))
    names = {level.worded(code): level for code in languages() for level in Level}
    for known, level in names.items():
        if fold(known) == fold(name):
            return level
    raise SettingError("level", unknown(say("common.what.level"), name, names))
