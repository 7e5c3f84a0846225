"""Reads explanations back as a person would, and holds each claim against the board and the solution.

Nothing here comes from the locale files or from `explain.py`. A sentence that is reworded is unknown until it
has been read again and written down here, with what it claims.
"""

from tests.support.sentences import arithmetic, clues, neighbours, newspaper, standard
from tests.support.sentences.reader import Reader

CLAIMS = [*standard.claim.known, *arithmetic.claim.known, *neighbours.claim.known, *clues.claim.known]
CLAIMS += newspaper.claim.known

#: The languages that the claims are written in. The others have the same placeholders in each sentence.
READ = ("en", "es")

__all__ = ["CLAIMS", "READ", "Reader"]
