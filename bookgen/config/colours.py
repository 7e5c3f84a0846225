"""A colour as CSS writes it, or as hsv(...). Transparency is read, and left out."""

import re
from colorsys import hls_to_rgb, hsv_to_rgb

from bookgen.config.values import scalar
from bookgen.model.diagnostics import say


def parse_colour(value: object) -> tuple[int, ...]:
    """Red, green and blue, where 255 is full."""
    import webcolors

    text = scalar(value, say("config.a.colour"))
    code = "".join(text.lower().split())[:100]  # so that no number overflows
    if code == "rebeccapurple":  # webcolors stops at CSS 3
        code = "#663399"
    if code in webcolors.names():
        return tuple(webcolors.name_to_rgb(code))
    if match := re.fullmatch("#([0-9a-f]{3})[0-9a-f]?|#?([0-9a-f]{6})|#([0-9a-f]{6})[0-9a-f]{2}", code):
        return tuple(webcolors.hex_to_rgb(f"#{match[1] or match[2] or match[3]}"))
    if re.fullmatch(r"rgb\(\d+,\d+,\d+\)|rgba\(\d+,\d+,\d+,\d+\)", code):
        return tuple(map(int, re.findall(r"\d+", code)[:3]))
    if match := re.fullmatch(r"rgb\((\d+)%,(\d+)%,(\d+)%\)", code):
        return tuple(int(int(share) * 255 / 100 + 0.5) for share in match.groups())
    if match := re.fullmatch(r"hs([lvb])\((\d+\.?\d*),(\d+\.?\d*)%,(\d+\.?\d*)%\)", code):
        hue, saturation, light = float(match[2]) / 360, float(match[3]) / 100, float(match[4]) / 100
        shares = hls_to_rgb(hue, light, saturation) if match[1] == "l" else hsv_to_rgb(hue, saturation, light)
        return tuple(int(share * 255 + 0.5) for share in shares)
    raise ValueError(say("config.value.not_colour", text=text))
