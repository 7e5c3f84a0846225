"""Names that tell a book's sections apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bookgen.locales import Words
from bookgen.model.pictures import is_pictures, pictures_in, set_of
from bookgen.model.symbols import check_symbols, hides_word


def symbols_name(symbols: str | None, size: int, words: Words) -> str:
    """Empty for digits. A hidden word is not given away."""
    if hides_word(symbols):
        return words("book.section.words")
    if is_pictures(symbols):
        return words(f"picture_set.{set_of(pictures_in(symbols)) or 'other'}")
    name = check_symbols(symbols, size, True)
    return "" if name == "digits" else words(f"book.section.{name}")


def told_apart(titles: Sequence[str], symbols: Sequence[str | None], words: Words) -> list[str]:
    """Titles that are alike gain the names of their `symbols` where those differ, and else are numbered.
    Where there is None for that name, the title is the user's own, and stays."""
    alike = defaultdict(set)
    for title, name in zip(titles, symbols, strict=True):
        alike[title].add(name)
    named = [
        f"{title} · {name}" if name and len(alike[title]) > 1 else title
        for title, name in zip(titles, symbols, strict=True)
    ]
    counts, seen, found = Counter(named), Counter[str](), []
    for title, name in zip(named, symbols, strict=True):
        seen[title] += 1
        is_repeated = counts[title] > 1 and name is not None
        found.append(f"{title} · {words('book.section.part', number=seen[title])}" if is_repeated else title)
    return found
