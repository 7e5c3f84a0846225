"""YAML text to dicts, lists and strings, with the position of each.

Every scalar stays text until a setting says what it should be. YAML's own guesses would turn `no` into
false, `010` into 8 and an ISBN into an octal number.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from bookgen.config.source import Address, Position, Source
from bookgen.config.tidy import tidy
from bookgen.model import limits
from bookgen.model.errors import BookgenError

_NOTHING = ("", "~", "null", "Null", "NULL")
_CURLY = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘]*)’")
_WAYS_OUT = {
    "mapping values are not allowed": "Put text that has a colon in quotes, and check the indentation.",
    "cannot start any token": "Put the value in quotes.",
    "alphabetic or numeric character": "Put a value that starts with * or & in quotes.",
    "escape": "Write the path with / in place of \\, or use single quotes.",
    "end of stream": "Close the quotation marks.",
    "expected ','": "Close the bracket, and put text that has a comma or a colon in quotes.",
    "expected ':'": 'Write each setting as "name: value".',
}


@dataclass
class YamlTree:
    source: Source
    data: Any = None
    errors: list[tuple[Position, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass
class _Node:
    position: Position
    value: "str | list[_Node] | list[tuple[_Node, _Node]] | None"
    is_mapping: bool = False


def parse_document(text: str, name: str) -> YamlTree:
    """A BookgenError where the text is not YAML or passes a limit; lesser faults are collected."""
    document = YamlTree(Source(name))
    text = tidy(text)
    try:
        root = _Reader(document, text).read()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or "this is not YAML"
        unclosed = "end of stream" in problem or "expected ':'" in problem or "<stream end>" in problem
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        way_out = next(
            (way for words, way in _WAYS_OUT.items() if words in problem), "Check the indentation."
        )
        raise BookgenError(document.source.say(_position(mark), f"{problem}. {way_out}")) from None
    except yaml.reader.ReaderError as error:
        position = (
            text.count("\n", 0, error.position) + 1,
            error.position - text.rfind("\n", 0, error.position),
        )
        raise BookgenError(
            document.source.say(position, "an invisible control character. Delete it.")
        ) from None
    except (ValueError, OverflowError):
        raise BookgenError(f"{name}:1:1: a \\ escape names no character. Use single quotes.") from None
    document.data = _Expander(document).plain(root, ()) if root else None
    return document


def _position(mark: Any) -> Position:
    return (mark.line + 1, mark.column + 1) if mark else (1, 1)


class _Reader:
    """Builds nodes from the parser's events, so that depth is checked before the stack can overflow."""

    def __init__(self, document: YamlTree, text: str) -> None:
        self.document, self.text = document, text
        self.events: Iterator[Any] = yaml.parse(text, yaml.BaseLoader)
        self.anchors: dict[str, _Node] = {}
        self.unused: dict[str, Position] = {}
        self.count = 0

    def read(self) -> _Node | None:
        roots = [
            self.node(next(self.events), 0) for e in self.events if isinstance(e, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root.value is not None]
        for anchor, position in self.unused.items():
            message = (
                f"YAML reads &{anchor} as a name, and leaves it out of the text. Put the value in quotes."
            )
            self.document.errors.append((position, message))
        if len(roots) > 1:
            raise self.refuse(roots[1].position, 'a second config starts here. Remove the "---" line above.')
        return roots[0] if roots else None

    def refuse(self, position: Position, message: str) -> BookgenError:
        return BookgenError(self.document.source.say(position, message))

    def node(self, event: Any, depth: int) -> _Node:
        position = _position(event.start_mark)
        self.count += 1
        _check_limits(self.document.source, position, depth, self.count)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(
                    position, f"*{event.anchor} refers to nothing. If it is text, put it in quotes."
                )
            self.unused.pop(event.anchor, None)
            return self.anchors[event.anchor]
        if event.tag:
            raise self.refuse(position, "YAML reads a value that starts with ! as a tag. Put it in quotes.")
        if isinstance(event, yaml.ScalarEvent):
            node = _Node(position, self.scalar(event))
            self.unused |= {event.anchor: position} if event.anchor else {}
        else:
            items = []
            while not isinstance(event_inside := next(self.events), yaml.CollectionEndEvent):
                items.append(self.node(event_inside, depth + 1))
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            pairs = list(zip(items[::2], items[1::2], strict=True)) if is_mapping else items
            node = _Node(position, pairs, is_mapping)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def scalar(self, event: Any) -> str | None:
        value: str = event.value
        if event.style:
            return value
        after = self.text[event.end_mark.index : event.end_mark.index + 80]
        if lost := re.match(r" +(#[^\s#].*|# ?\d+ *(?=\n|$))", after):
            message = (
                f'warning: YAML reads "{lost[1]}" as a comment. To keep it, put the whole value in quotes.'
            )
            self.document.warnings.append(self.document.source.say(_position(event.start_mark), message))
        if quoted := _CURLY.fullmatch(value):
            return quoted[1] or quoted[2]
        return None if value in _NOTHING else value


def _check_limits(source: Source, position: Position, depth: int, count: int) -> None:
    if depth > limits.CONFIG_DEPTH:
        message = f"nested more than {limits.CONFIG_DEPTH} deep. Check the brackets and the indentation."
        raise BookgenError(source.say(position, message))
    if count > limits.CONFIG_VALUES:
        message = f"more than {limits.CONFIG_VALUES:,} values, counting each alias in full. Use fewer."
        raise BookgenError(source.say(position, message))


class _Expander:
    """Writes aliases out and notes every position. A key without a value counts as left out."""

    def __init__(self, document: YamlTree) -> None:
        self.document = document
        self.count = self.letters = 0

    def plain(self, node: _Node, address: Address) -> Any:
        source = self.document.source
        self.count += 1
        _check_limits(source, node.position, len(address), self.count)
        source.values[address] = node.position
        value: Any = node.value
        if node.is_mapping:
            return self.mapping(node, address)
        if isinstance(value, list):
            return [self.plain(item, (*address, index)) for index, item in enumerate(value)]
        self.letters += len(value or "")
        if self.letters > limits.CONFIG_BYTES:
            raise BookgenError(source.say(node.position, "aliases repeat too much text. Use fewer."))
        return value

    def mapping(self, node: _Node, address: Address) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for key, (written, value) in self.pairs(node, len(address)).items():
            self.document.source.keys[(*address, key)] = written.position
            if value.value is not None:
                data[key] = self.plain(value, (*address, key))
        return data

    def pairs(self, node: _Node, depth: int) -> dict[str, tuple[_Node, _Node]]:
        """A mapping's entries by lower-case key, with those of `<<: *other` under its own."""
        merged: dict[str, tuple[_Node, _Node]] = {}
        own: dict[str, tuple[_Node, _Node]] = {}
        entries: Any = node.value
        for written, value in entries:
            self.count += 1
            _check_limits(self.document.source, written.position, depth, self.count)
            if not isinstance(written.value, str):
                self.document.errors.append((written.position, 'expected "name: value" here.'))
                continue
            key = written.value.strip().lower()
            if key == "<<" and value.is_mapping:
                merged |= self.pairs(value, depth + 1)
            elif key in own:
                message = f'"{key}" is already set on line {own[key][0].position[0]}. Keep one of the two.'
                self.document.errors.append((written.position, message))
            else:
                own[key] = written, value
        return merged | own
