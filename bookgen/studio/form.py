"""Every setting as a control, made from the config's schema: a new setting appears here by itself."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from bookgen.config.editions import OF_THE_BOOK, OF_THE_CONFIG
from bookgen.config.load import settings_of
from bookgen.locales import Words, languages, phrases
from bookgen.model.level import Level
from bookgen.puzzles import kinds
from bookgen.puzzles.grader.ladder import TECHNIQUES
from bookgen.studio.words import Json, setting_words

#: The headings under the first layer. A setting that is not listed goes under the last.
_TOPICS = {
    "words": "title subtitle author publisher isbn year volume language credit labels",
    "puzzles": "puzzles week dates skip start end solution sent first_number hints par_times pencil_marks "
    "stars rules "
    "cut_outs magic_squares magic_lesson sudoku_lesson slides same_for_all sheets roster groups set avoid",
    "look": "theme font large_print",
    "cover": "cover",
    "pages": "page width height margins economy most_pages right_hand_starts puzzles_per_page "
    "answers_per_page half_sheets parts pages",
    "files": "printer binding ink paper spine price export listing formats blocks file_name links "
    "dpi web preview",
    "list": "editions volumes",
    "other": "seed output",
}
#: What a schema's "string" cannot tell.
_TEXTS = {
    "start": "date",
    "end": "date",
    "sent": "date",
    "colour": "colour",
    "output": "text",
} | dict.fromkeys(("text", "blurb", "intro", "markdown"), "prose")
#: These take a name, or else a file.
_NAME_OR_FILE = "extends font heading_font digit_font regular bold pictures words markdown intro pdf logo"
#: Choices that a schema lists in every language, or leaves to the kinds.
_OFFERED: dict[str, Sequence[str]] = {
    "level": list(Level),
    "symbols": ("digits", "letters", "shapes", "colours"),
    "symmetry": ("rotate180", "rotate90", "mirror", "diagonal", "none"),
    "needs": [technique.name for technique in TECHNIQUES],
}
#: Where the printed words have the names of a setting's choices.
_PHRASES = {"step": "level", "needs": "technique", "pictures": "picture_set"}
#: Settings whose key means something else than it does elsewhere.
_OTHER_SENSE: dict[tuple[str, ...], str] = {("roster", "level"): "column", ("groups", "level"): "step"}
#: A newspaper's day is a group, though its puzzles alone may stand for it.
_DAYS = (("week",), ("dates",))
#: The key that a group's one value stands for, where that is not its first.
_SHORTHANDS = ("level", "extends", "file")


@cache
def form_of(product: str, language: str) -> Json:
    """A field has a `key`, `label`, `help` and `control`; a group has `fields`, a list or a map an `item`."""
    schema = settings_of(product).model_json_schema()
    variants = ("editions", "volumes") if product == "book" else ()
    schema["properties"] |= {key: {} for key in variants}
    form = _FormMaker(product, language, schema.get("$defs", {})).field(schema, ())
    form["fields"] = [field for field in form["fields"] if field["key"] != "product"]
    for field in form["fields"]:
        field["topic"] = next(
            (name for name, keys in _TOPICS.items() if field["key"] in keys.split()), "other"
        )
    for field in (field for field in form["fields"] if field["key"] in variants):
        field |= _variants(field["key"], form["fields"])
    sizes = {
        kind.name: {
            "sizes": kind.sizes,
            "usual": kind.default_size,
            "levels": {str(size): kind.levels(size) for size in kind.sizes},
        }
        for kind in map(kinds.kind_named, kinds.NAMES)
    }
    return form | {"product": product, "topics": list(_TOPICS), "sizes": sizes}


def _variants(key: str, fields: list[Json]) -> Json:
    """An edition or a volume has the book's own controls, for the settings that may differ in it."""
    control, shared = ("map", OF_THE_BOOK) if key == "editions" else ("list", OF_THE_CONFIG)
    own = [field for field in fields if field["key"] not in shared]
    return {
        "control": control,
        "of_book": True,
        "item": {"control": "group", "key": "", "name": "", "fields": own},
    }


def named_fields(field: Json) -> Iterator[Json]:
    for inner in field.get("fields", ()):
        yield inner
        yield from named_fields(inner)
    if "item" in field:
        yield from named_fields(field["item"])


def wording_of(product: str, path: tuple[str, ...], language: str) -> str | None:
    """ "Label | help", from the most particular entry that the language has."""
    known, dotted = setting_words(language), ".".join(path)
    inner = [f"*.{'.'.join(path[start:])}" for start in range(1, len(path))]
    return next(
        filter(None, (known.get(f"setting.{k}") for k in (f"{product}:{dotted}", dotted, *inner))), None
    )


class _FormMaker:
    def __init__(self, product: str, language: str, definitions: Json) -> None:
        self.product, self.language, self.definitions = product, language, definitions

    def field(self, schema: Json, path: tuple[str, ...]) -> Json:
        key = path[-1] if path else ""
        wording = wording_of(self.product, path, self.language)
        plain = f"{key.replace('_', ' ').capitalize()} | {schema.get('description', '')}"
        label, _, help = (wording or wording_of(self.product, path, "en") or plain).partition(" | ")
        field: Json = {"key": key, "name": ".".join(path), "label": label, "help": help}
        field |= self._control(list(self._options(schema)), path)
        default = schema.get("default")
        if field["control"] == "group":
            field["default"] = default is not None
        elif isinstance(default, bool | int | str) or field["control"] == "several":
            field["default"] = default
        return field

    def _options(self, schema: Json) -> Iterator[Json]:
        if "$ref" in schema:
            yield from self._options(self.definitions[schema["$ref"].rpartition("/")[2]])
        elif "anyOf" in schema:
            for option in schema["anyOf"]:
                yield from self._options(option)
        elif schema.get("type") != "null":
            yield schema

    def _control(self, options: list[Json], path: tuple[str, ...]) -> Json:
        listed = next((each for each in options if each.get("type") == "array"), None)
        group = next((each for each in options if "properties" in each), None)
        mapping = next((each for each in options if "additionalProperties" in each), None)
        singles = [each for each in options if each.get("type") not in ("array", "object")]
        if path in _DAYS and group and "puzzles" in group["properties"]:
            return self._group(group, singles, path) | {"shorthand": "puzzles"}
        if (listed and not any(map(_values, singles))) or (listed and group):
            item = self.field(listed.get("items", {}), path)
            if item["control"] == "choice":
                return {"control": "several", "choices": item["choices"]}
            return {"control": "list", "item": item}
        if group:
            return self._group(group, singles, path)
        if mapping:
            values = mapping.get("additionalProperties")
            item = self.field(values if isinstance(values, dict) else {}, path)
            return {"control": "map", "item": item, "keys": self._labels() if path == ("labels",) else []}
        return self._single(singles, _OTHER_SENSE.get(path, path[-1])) | {
            "takes_list": bool(listed) or "array" in _types(singles)
        }

    def _group(self, group: Json, singles: list[Json], path: tuple[str, ...]) -> Json:
        fields = [
            self.field(schema, (*path, key)) | {"required": key in group.get("required", ())}
            for key, schema in group["properties"].items()
        ]
        keys = list(group["properties"])
        shorthand = next((key for key in keys if key in _SHORTHANDS), keys[0])
        return {
            "control": "group",
            "fields": fields,
            "switchable": "boolean" in _types(singles),
            "shorthand": shorthand if _types(singles) - {"boolean"} else None,
        }

    def _single(self, options: list[Json], key: str) -> Json:
        types, values = _types(options), [value for each in options for value in _values(each)]
        if types == {"boolean"}:
            return {"control": "switch"}
        values = list(_OFFERED.get(key, values))
        choices = [{"value": str(v), "label": self._choice(key, str(v))} for v in dict.fromkeys(values)]
        if options and all("enum" in each for each in options):
            return {"control": "choice", "choices": choices}
        is_path = any(each.get("format") == "path" for each in options) and _TEXTS.get(key) != "text"
        if is_path or key in _NAME_OR_FILE.split():
            return {
                "control": "file",
                "choices": choices,
                "prose": _TEXTS.get(key) == "prose",
                "adds_files": key == "pictures",
            }
        if types == {"integer"}:
            return {
                "control": "number",
                "least": options[0].get("minimum"),
                "most": options[0].get("maximum"),
            }
        return {"control": _TEXTS.get(key, "text"), "choices": choices}

    def _choice(self, key: str, value: str) -> str:
        if key == "language" and value in languages():
            return Words(value)("language").capitalize()
        subject = _PHRASES.get(key, key)
        for phrase in (f"{subject}.{value}", f"{subject}.{value}.name"):
            with suppress(KeyError):
                return phrases(self.language)[phrase]
        plain = value.replace("-", " ").title()
        return setting_words(self.language).get(f"choice.{key}.{value}", plain)

    def _labels(self) -> list[Json]:
        return [{"value": key, "label": text} for key, text in phrases(self.language).items()]


def _values(option: Json) -> list[Any]:
    return list(option.get("enum") or option.get("examples") or ())


def _types(options: list[Json]) -> set[str]:
    named = (each.get("type", "string") for each in options)
    return {name for types in named for name in ([types] if isinstance(types, str) else types)}
