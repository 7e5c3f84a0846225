"""YAML text to dicts, lists and strings, with the place of each.

Every scalar stays text until a setting says what it should be. YAML's own guesses would turn `no` into
false, `010` into 8 and an ISBN into an octal number.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import yaml

from bookgen.config.source import Address, Source, setting_of
from bookgen.config.tidy import tidy
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Place, say
from bookgen.model.errors import BookgenError

_NOTHING = ("", "~", "null", "Null", "NULL")
_CURLY = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘]*)’")
_ADVICE = {
    "mapping values are not allowed": say("config.yaml.quote_colon"),
    "cannot start any token": say("config.yaml.quote_value"),
    "alphabetic or numeric character": say("config.yaml.quote_star"),
    "escape": say("config.yaml.use_slash"),
    "end of stream": say("config.yaml.close_quotes"),
    "expected ','": say("config.yaml.close_bracket"),
    "expected ':'": say("config.yaml.add_colon"),
}


class YamlWarning(Diagnostic):
    """It stands among the config's errors, so it starts with its place, as they do."""

    def worded(self, language: str) -> str:
        text = say("common.warning", text=self.message)
        return say("common.placed", place=self.place, text=text).worded(language)


class _Node(NamedTuple):
    place: Place
    text: str | None = None
    items: "list[_Node] | None" = None
    pairs: "list[tuple[_Node, _Node]] | None" = None

    @property
    def is_nothing(self) -> bool:
        return self.text is None and self.items is None and self.pairs is None


_Entries = dict[str, tuple[_Node, _Node]]


class YamlTree:
    """A BookgenError where the text is not YAML or passes a limit; lesser faults are collected."""

    def __init__(self, text: str, name: str) -> None:
        self.source = Source(name)
        self.errors: list[Diagnostic] = []
        self._count = self._letters = 0
        reader = _Reader(tidy(text), name)
        root = reader.read()
        self.data = self._plain(root, ()) if root else None
        addresses = {place: address for address, place in reversed(self.source.values.items())}
        for anchor, place in reader.unused.items():
            message = say("config.yaml.unused_anchor", anchor=anchor)
            self.errors.append(self.source.error(addresses.get(place, ()), message, place))
        self.warnings = tuple(
            YamlWarning(
                "warning", say("config.yaml.comment", text=lost), setting_of(addresses.get(at, ())), at
            )
            for at, lost in reader.comments.items()
        )

    def _count_in(self, node: _Node, depth: int) -> None:
        self._count += 1
        _check_limits(node.place, depth, self._count)

    def _plain(self, node: _Node, address: Address) -> Any:
        """Writes aliases out and notes every place. A key without a value counts as left out."""
        self._count_in(node, len(address))
        self.source.values[address] = node.place
        if node.items is not None:
            return [self._plain(item, (*address, index)) for index, item in enumerate(node.items)]
        if node.pairs is not None:
            data = {}
            for key, (written, value) in self._entries(node, address, len(address)).items():
                self.source.keys[(*address, key)] = written.place
                if not value.is_nothing:
                    data[key] = self._plain(value, (*address, key))
            return data
        self._letters += len(node.text or "")
        if self._letters > limits.CONFIG_BYTES:
            raise BookgenError(say("config.yaml.too_much_text"), at=node.place)
        return node.text

    def _entries(self, node: _Node, address: Address, depth: int) -> _Entries:
        """A mapping's entries by key, with those of `<<` under its own."""
        merged: _Entries = {}
        own: _Entries = {}
        for written, value in node.pairs or ():
            self._count_in(written, depth)
            if written.text is None:
                self.errors.append(self.source.error(address, say("config.yaml.not_pair"), written.place))
            elif (key := _spelt(written.text, address)) == "<<":
                merged |= self._merged(value, address, depth + 1)
            elif key in own:
                message = say("config.yaml.set_twice", key=key, line=own[key][0].place.line)
                self.errors.append(self.source.error((*address, key), message, written.place))
            else:
                own[key] = written, value
        return merged | own

    def _merged(self, value: _Node, address: Address, depth: int) -> _Entries:
        """Those of `*a`, or of `[*a, *b]`, where the earlier one wins."""
        merged: _Entries = {}
        for other in [value] if value.items is None else value.items:
            if other is not value:
                self._count_in(other, depth)
            if other.pairs is None:
                self.errors.append(self.source.error(address, say("config.yaml.bad_merge"), other.place))
            for key, entry in self._entries(other, address, depth).items():
                merged.setdefault(key, entry)
        return merged


class _Reader:
    """Builds nodes from the parser's events, so that depth is checked before the stack can overflow."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.events: Iterator[Any] = yaml.parse(text, yaml.BaseLoader)
        self.anchors: dict[str, _Node] = {}
        self.unused: dict[str, Place] = {}
        #: Comments that were probably meant as the end of the value at that place.
        self.comments: dict[Place, str] = {}
        self.count = 0

    def read(self) -> _Node | None:
        try:
            starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
            roots = [root for _ in starts if not (root := self.node(next(self.events), 0)).is_nothing]
        except yaml.MarkedYAMLError as error:
            problem = error.problem or ""
            unclosed = "end of stream" in problem or "expected ':'" in problem or "<stream end>" in problem
            place = self.place((error.context_mark if unclosed else None) or error.problem_mark)
            advice = next(
                (_ADVICE[words] for words in _ADVICE if words in problem), say("config.yaml.indent")
            )
            raise BookgenError(say("config.yaml.syntax", problem=problem, advice=advice), at=place) from None
        except yaml.reader.ReaderError as error:
            lines = self.text[: error.position].split("\n")
            place = Place(self.name, len(lines), len(lines[-1]) + 1)
            raise BookgenError(say("config.yaml.control_character"), at=place) from None
        except (ValueError, OverflowError):
            raise BookgenError(say("config.yaml.bad_escape"), at=Place(self.name, 1, 1)) from None
        if len(roots) > 1:
            raise BookgenError(say("config.yaml.second_config"), at=roots[1].place)
        return roots[0] if roots else None

    def place(self, mark: Any) -> Place:
        return Place(self.name, mark.line + 1, mark.column + 1)

    def node(self, event: Any, depth: int) -> _Node:
        place = self.place(event.start_mark)
        self.count += 1
        _check_limits(place, depth, self.count)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise BookgenError(say("config.yaml.unknown_anchor", anchor=event.anchor), at=place)
            self.unused.pop(event.anchor, None)
            return self.anchors[event.anchor]
        if event.tag:
            raise BookgenError(say("config.yaml.tag"), at=place)
        if isinstance(event, yaml.ScalarEvent):
            node = _Node(place, event.value if event.style else self.unquoted(event, place))
            if event.anchor:
                self.unused[event.anchor] = place
        else:
            inside = takewhile(lambda each: not isinstance(each, yaml.CollectionEndEvent), self.events)
            items = [self.node(each, depth + 1) for each in inside]
            if isinstance(event, yaml.MappingStartEvent):
                node = _Node(place, pairs=list(zip(items[::2], items[1::2], strict=True)))
            else:
                node = _Node(place, items=items)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def unquoted(self, event: Any, place: Place) -> str | None:
        after = self.text[event.end_mark.index : event.end_mark.index + 80]
        if lost := re.match(r" +(#[^\s#].*|# ?\d+ *(?=\n|$))", after):
            self.comments[place] = lost[1]
        if quoted := _CURLY.fullmatch(event.value):
            return quoted[1] or quoted[2]
        return None if event.value in _NOTHING else str(event.value)


def _spelt(key: str, address: Address) -> str:
    """In lower case, unless it is a name that a teacher has given to a group or a column."""
    return key.strip() if address in (("groups",), ("roster", "only")) else key.strip().lower()


def _check_limits(place: Place, depth: int, count: int) -> None:
    if depth > limits.CONFIG_DEPTH:
        raise BookgenError(say("config.yaml.too_deep", most=limits.CONFIG_DEPTH), at=place)
    if count > limits.CONFIG_VALUES:
        raise BookgenError(say("config.yaml.too_many", most=limits.CONFIG_VALUES), at=place)
