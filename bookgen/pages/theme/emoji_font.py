"""The picture font, as type: an emoji among words is one letter, however many characters spell it."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from bookgen.host.picture_font import glyph_name, picture_font
from bookgen.pages.theme.font_file import FontFile, Metrics

#: A character, and any variation selector, keycap, skin tone or flag's tags that go with it.
_PART = ".[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_CLUSTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PART}(?:\u200d{_PART})*", re.DOTALL)
#: The font's drawings are larger than its type size, and would touch the lines above and below.
_SHRINK = 1.25


def clusters(text: str) -> list[str]:
    """The text's characters, with those that spell one emoji kept together."""
    return _CLUSTER.findall(text)


class _EmojiFile(FontFile):
    @cached_property
    def metrics(self) -> Metrics:
        metrics = Metrics(self)
        metrics.em = round(metrics.em * _SHRINK)
        return metrics


@cache
def _emoji_font(weight: int) -> Metrics:
    return _EmojiFile("Noto Emoji", "emoji", picture_font().reader.file.getvalue(), weight).metrics


def emoji_letters(cluster: str, heavy: bool) -> Iterator[tuple[Metrics, str]]:
    """Nothing, unless the font draws it. Joined emoji that it lacks stand side by side, as on a phone."""
    for parts in ([cluster], re.findall(f"{_PART}\u200d?", cluster)):
        names = {part: glyph_name(part.removesuffix("\u200d")) for part in parts}
        if all(names.values()):
            font = _emoji_font(700 if heavy else 400)
            font.names |= {part: name for part, name in names.items() if name}
            yield from ((font, part) for part in parts)
            return
