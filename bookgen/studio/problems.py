"""Diagnostics as the studio shows them: at their field, in its own terms, with a button for the way out."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from bookgen.config.source import address_of
from bookgen.model.diagnostics import Diagnostic, Message, Worded, say
from bookgen.studio.class_table import is_corrected_copy
from bookgen.studio.newspaper_problems import is_of_newspaper, mendings
from bookgen.studio.words import Json, in_studio_terms

#: Where the control that mends a problem is not at the place that the command names.
_MENDED_AT = {"daily.gap": "start", "config.book.no_spine": "spine"}
#: Where one value of the setting mends it: the button's label, and that value.
_MENDED_BY: dict[str, tuple[Message, object]] = {
    "config.handout.no_pupils": (say("studio.use", value=25), 25),
    "editions.same_isbn": (say("variants.no_isbn"), "none"),
    "editions.holds_series": (say("variants.keep_first"), 1),
}
#: Where the message names the values that would mend it.
_OFFERED: dict[str, Callable[[Mapping[str, Any]], Iterable[object]]] = {
    "pages.book.too_many": lambda values: [values["advice"].values["count"]],
    "bindings.no_trim": lambda values: values["offered"],
}

_NOT_BY_LEAVING_OUT = ("config.missing", "term.blank_name", "term.empty_groups", "term.roster_has_old")


def plain(said: Worded, root: Path, language: str) -> str:
    """Without the folder's own path, which every file shares."""
    text: str = in_studio_terms(said).worded(language).replace(f"{root}{os.sep}", "")
    return text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text


def problems(said: Iterable[Diagnostic], config: Path, language: str) -> list[Json]:
    return [_problem(each, config, language) for each in said if each.message.key != "daily.outside_proof"]


def _problem(said: Diagnostic, config: Path, language: str) -> Json:
    place, message = in_studio_terms(said).place, said.message
    ways = mendings(said) if is_of_newspaper(said.message) else _ways_out(said)
    setting = _MENDED_AT.get(said.message.key, said.setting)
    if said.message.key == "pages.book.too_thin" and (edition := _edition_of(said)):
        setting = f"editions.{edition}"
    if said.variant:
        message = say("common.placed", place=said.variant, text=message)
    in_config = place is not None and place.file == str(config)
    if place and place.line and is_corrected_copy(Path(place.file)):  # its first line has the headings
        message = say("common.placed", place=say("classroom.row", number=place.line - 1), text=message)
    elif place and not in_config:
        message = say("common.placed", place=place, text=message)
    return {
        "severity": said.severity,
        "key": said.message.key,
        "setting": setting,
        "line": place.line if place and in_config else None,
        "text": plain(message, config.parent, language),
        "ways_out": [way | {"label": way["label"].worded(language)} for way in ways],
    }


def _edition_of(said: Diagnostic) -> str:
    """Its variant is a folder: a volume's, an edition's, or one inside the other."""
    return re.sub(r"^volume-\d+(/|$)", "", said.variant)


def _ways_out(said: Diagnostic) -> Iterator[Json]:
    """Each has `changes` to the config, or the options of a `build`."""
    values, path = said.message.values, list(address_of(said.setting or ""))

    def setting(label: Message, value: object, where: list[str | int] = path) -> Json:
        return {"label": label, "changes": [{"path": where, "value": value}]}

    match said.message.key:
        case "common.unknown_near" if path and str(path[-1]) != values["word"]:
            yield setting(say("studio.use", value=values["near"]), values["near"])
        case key if key in _OFFERED:
            yield from (setting(say("studio.use", value=each), each) for each in _OFFERED[key](values))
        case "daily.gap":
            run = {"start": values["whole"].first, "end": values["whole"].last}
            changes = [{"path": [key], "value": str(day)} for key, day in run.items()]
            yield {"label": say("studio.fill_gap"), "changes": changes}
        case "handout.as_made" | "handout.level_kept":
            yield {"label": say("classroom.update_set"), "build": {"update": True}}
        case key if key in _MENDED_BY:
            yield setting(*_MENDED_BY[key])
        case "build.kept_avoided" | "editions.repeats":
            yield {"label": say("studio.replace_puzzle"), "build": {"redo": [values["id"]]}}
        case "config.book.no_spine":
            yield setting(say("studio.no_cover"), False, ["cover"])
        case "pages.book.too_thin":
            if not _edition_of(said):
                yield setting(say("studio.print_at_home"), "home", ["printer"])
        case key if _may_go(path) and key not in _NOT_BY_LEAVING_OUT and said.severity != "note":
            yield setting(say("studio.leave_out"), None)


def _may_go(path: list[str | int]) -> bool:
    needed = "puzzles", "week", "start", "end", "title", "product"
    return bool(path) and (path[0] not in needed or len(path) > 2)
