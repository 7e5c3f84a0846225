"""Hands a section's `words` out to its puzzles, in the order of the list."""

from collections.abc import Sequence
from itertools import islice

from bookgen.config.book import BookConfig
from bookgen.config.word_list import WordList
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.symbols import spelt, word_fault
from bookgen.products.book.promises import BoardKey
from bookgen.puzzles.kinds import kind_named


class WordDealer:
    """A word is hidden once in a book, so sections that share a list each go on where the last stopped."""

    def __init__(self, config: BookConfig) -> None:
        self._typeface, self._face = config.typeface, config.theme.type["given"].face
        self._hidden: set[str] = set()

    def deal(self, key: str, words: WordList, boards: Sequence[BoardKey]) -> tuple[str, ...]:
        """One for each of these puzzles. `key` is the section's."""
        setting, sizes = f"{key}.words", {size for _, size in boards}
        if not all(kind_named(kind).relabels for kind, _ in boards):
            raise SettingError(setting, say("spacing.words.digits_only"))
        if len(sizes) > 1:
            raise SettingError(setting, say("spacing.words.sizes"))
        listed = self._checked(setting, words, min(sizes))
        dealt = tuple(islice((word for word in listed if word not in self._hidden), len(boards)))
        if len(dealt) < len(boards):
            used = say("spacing.words.used") if len(dealt) < len(listed) else None
            raise SettingError(
                setting, say("spacing.words.too_few", count=len(dealt), puzzles=len(boards), used=used)
            )
        self._hidden.update(dealt)
        return dealt

    def _checked(self, setting: str, words: WordList, size: int) -> list[str]:
        checked: dict[str, None] = {}
        for written, line in words.entries:
            word, shown = spelt(written), written[:40]
            if fault := word_fault(word, size):
                cause = say("spacing.words.unfit", word=shown, size=size, fault=fault)
                raise SettingError(setting, words.placed(line, cause))
            if word in checked:
                raise SettingError(setting, words.placed(line, say("spacing.words.twice", word=shown)))
            try:
                self._typeface.width(word, self._face, 1)
            except SettingError as error:
                raise SettingError(setting, words.placed(line, error.message)) from error
            checked[word] = None
        return list(checked)
