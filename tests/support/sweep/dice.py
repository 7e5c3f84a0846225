"""Chance, and the words that a user might type."""

from random import Random

SWITCH = (True, False)
TITLES = (
    "Sudoku",
    "Q",
    "Sunday Puzzles",
    "Jürgen’s <Big> & Easy Book",
    "Brain-Training Sudoku for Long-Distance Travellers",
    "The Very Best Puzzles of the Year: A Collection for Quiet Evenings at Home",
    "Rätselvergnügen",
    "100% Fun (2027)",
)
NAMES = ("Ann Lee", "Jo", "María de los Ángeles Fernández-Villaverde", "Smith & Daughters", "Ольга Иванова")
SENTENCE = "Take a well-sharpened pencil, and don’t guess: every puzzle here can be reasoned out. "
PROSE = ("For Ann", SENTENCE, f"{SENTENCE * 2}\n{SENTENCE * 3}", "See www.example.com/puzzles_and_more")
URLS = ("https://example.com/play/", "https://example.com/a/rather/long/address/for/a/code/2027/")


class Dice(Random):
    def chance(self, share):
        return self.random() < share

    def roll(self, options):
        """A tuple is a choice, a function is called, and anything else stands for itself."""
        if isinstance(options, tuple):
            return self.roll(self.choice(options))
        return options() if callable(options) else options

    def some(self, share, /, **options):
        """Each setting has that chance of being written."""
        return {key: self.roll(each) for key, each in options.items() if self.chance(share)}

    def several(self, options, most):
        return self.sample(list(options), self.randint(1, most))
