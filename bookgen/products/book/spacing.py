"""How closely a book is set, where its config leaves that open."""

from dataclasses import dataclass

from bookgen.config.book import BookConfig


@dataclass(frozen=True)
class Spacing:
    """Each of these gives way to a setting of the user's."""

    #: Puzzles to a page; with None, as many as suit it.
    per_page: int | None = None
    #: Whether parts start on the right, and sections open on a page of their own; with None, where it suits.
    rectos: bool | None = None
    openers: bool | None = None
    #: The printer's least margins, and answers as small as may be printed.
    tight: bool = False
    #: Whether answers are at most twenty to a page, and a killer's has room for its cages.
    roomy_answers: bool = False


def usual_spacing(config: BookConfig) -> Spacing:
    return Spacing(rectos=False, openers=False, tight=True) if config.economy else Spacing()


def tighter_spacings(config: BookConfig, per_page: int | None) -> list[Spacing]:
    """For so many puzzles to a page, from the roomiest to that of `economy`."""
    tightest = Spacing(per_page, rectos=False, openers=False, tight=True)
    roomier = [Spacing(per_page), Spacing(per_page, rectos=False), Spacing(per_page, False, False)]
    return [tightest] if config.economy else [*roomier, tightest]
