"""A book's settings."""

from bookgen.config.book import Parts
from bookgen.model.bindings import OFFERED, rules_of
from bookgen.model.covers import COVER_STYLES
from tests.support.sweep import common
from tests.support.sweep.dice import NAMES, PROSE, SENTENCE, SWITCH, TITLES, URLS
from tests.support.sweep.files import WORDS

_ISBNS = ("978-0-306-40615-7", "0306406152")
_PAGES = ("letter", "a4", "a5", "6x9", "7x10", "8x10", "8.5x8.5", "170mm x 240mm", "8.25x6", "5x8")
_MARKDOWN = ("welcome.md", f"**Warm up.** {SENTENCE}", "- One\n- Two")


def names(dice):
    return {"title": dice.choice(TITLES)} | dice.some(
        0.4, subtitle=TITLES, author=NAMES, publisher=NAMES, volume=(1, 12, 300), year=(1999, 2031)
    )


def puzzles(dice):
    sections = [_section(dice) for _ in range(dice.choice((1, 1, 2, 3)))]
    if dice.chance(0.1):
        sections.append({"from": "mine.txt"} | dice.some(0.3, count=2, symbols="letters", title=TITLES))
    if dice.chance(0.1):
        sections.append({"size": 6, "level": "easy", "count": 40})
    orders = ([3], [4, 5], [3, 6], [7, 8])
    lesson = ("full", "short", "children")
    appendix = dice.some(0.6, orders=orders, puzzles=(0, 1, 5), lesson=lesson)
    return {"puzzles": sections, "magic_squares": dice.roll((False, False, False, appendix))}


def _section(dice):
    section = common.request(dice) | {"count": dice.choice((1, 2, 3))}
    size = section.get("size", 9)
    if section.get("kind") == "classic" and size in WORDS and not {"symbols", "pictures"} & section.keys():
        section |= dice.some(0.2, words="words.txt" if size == 9 else WORDS[size])
    return (
        section | dice.some(0.15, title=TITLES, intro=_MARKDOWN) | dice.some(0.1, per_page=(1, 1, 2, 2, 4, 6))
    )


def printing(dice):
    """A printer with a binding, an ink, a paper and a size that it offers, and a cover."""
    printer = dice.choice(("home", *OFFERED))
    binding = dice.choice(list(OFFERED[printer]))
    ink = dice.choice(("black", *OFFERED[printer][binding]))
    rules = rules_of(printer, binding, ink)
    listed = tuple(f"{width}x{height}" for width, height in rules.trims)
    drawn = {"printer": printer, "binding": binding, "ink": ink}
    drawn["page"] = dice.roll(listed if binding == "hardcover" else (_PAGES, _PAGES, listed or "12x9"))
    drawn |= dice.some(0.4 * (ink == "black"), paper=("white", "cream"))
    drawn |= dice.some(0.3 * (printer == "kdp"), price=(3, 9.99)) | dice.some(0.2, isbn=_ISBNS)
    if dice.chance(0.5):
        drawn |= {"cover": _cover(dice)} | dice.some(not rules.page_thickness, spine=("0.1in", "12mm"))
    notes = [{"template": "notes", "count": min(rules.least_pages, 40)}] * (rules.least_pages // 40 + 1)
    own = [_own_page(dice) for _ in range(dice.choice((0, 0, 1, 3)))]
    return drawn | {"pages": own + (notes if rules.bound and dice.chance(0.95) else [])}


def _cover(dice):
    phrases = (*SWITCH, "500", "Big fun", "Never a guess needed")
    art = dice.some(0.25, **{dice.choice(("image", "front", "wrap")): ("art.png", "wide.jpg")})
    return art | dice.some(
        0.4,
        style=tuple(COVER_STYLES),
        colour=common.COLOURS,
        headline=phrases,
        badge=phrases,
        logo=("logo.png", "art.png", False),
        blurb=PROSE,
    )


def _own_page(dice):
    page = dice.choice(
        (
            {"text": dice.choice(PROSE)},
            {"markdown": dice.choice(_MARKDOWN)},
            {"pdf": "advert.pdf"} | dice.some(0.5, pages=(2, "2-3")),
            {"template": "belongs-to"},
            {"template": "also-by", "titles": dice.several(TITLES, 6)} | dice.some(0.5, url=URLS),
            {"template": "review"} | dice.some(0.5, url=URLS),
            {"template": "notes"},
        )
    )
    return page | dice.some(0.4, title=TITLES, where=("front", "back"))


def spacing(dice):
    sides = dice.some(0.5, inner=("0.9in", "30mm"), outer=("0.5in", "1in"), top="0.5in", bottom="20mm")
    return dice.some(
        0.17,
        large_print=True,
        puzzles_per_page=(1, 1, 2, 2, 4, 6),
        answers_per_page=(1, 2, 3, 4, 6, 9),
        margins=("0.9in", sides),
        economy=True,
        most_pages=(110, 140),
        right_hand_starts=SWITCH,
    )


def parts(dice):
    switches = dice.some(0.25, **dict.fromkeys(Parts.model_fields, (True, True, False)))
    return {"parts": switches} | dice.some(0.25, cut_outs=True, hints=True, par_times=True)


def outputs(dice):
    export = ("svg", "svg", ["svg", "png"], False)
    return dice.some(0.25, web=lambda: common.web(dice)) | dice.some(0.08, listing=True, export=export)


def variants(dice):
    def changes():
        part = dice.choice((names, printing, spacing, parts, outputs, common.look, common.words))
        return part(dice)

    return dice.some(
        0.12,
        editions=lambda: {name: changes() for name in dice.several(("large", "Gift edition"), 2)},
        volumes=(2, lambda: [changes(), changes()]),
    )


TOPICS = (names, puzzles, printing, spacing, parts, outputs, variants)
