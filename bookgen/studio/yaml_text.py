"""Makes a config's text say new values, and leaves the rest as it was written: comments, order, spelling.

The text is cut at the parser's own marks, one difference at a time, and read back after each. So what is
returned is known to mean what was asked.
"""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

import yaml

from bookgen.config.document import YamlTree
from bookgen.config.source import key_of
from bookgen.config.tidy import tidy
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

#: The text is read again after each cut, so a long one gets fewer.
_MOST_CUTS, _MOST_LETTERS = 200, 2_000_000
#: A line or a value takes as long to read as this many letters.
_LETTERS_A_VALUE = 25
_LINE_WIDTH = 80


@dataclass
class _Written:
    """A value, and where it stands in the text. A mapping's children are its keys and values in turn."""

    event: Any
    start: int
    end: int
    children: "list[_Written]" = field(default_factory=list)

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))

    def all(self) -> "Iterator[_Written]":
        yield self
        for child in self.children:
            yield from child.all()


class _Cut(NamedTuple):
    start: int
    end: int
    new: str

    def of(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]


def read_data(text: str) -> dict[str, Any]:
    data = YamlTree(text, "").data
    if not isinstance(data, dict | None):
        raise BookgenError(say("config.not_settings"))
    return data or {}


def rewritten(text: str, wanted: dict[str, Any]) -> str:
    """`wanted` is the whole config, as `read_data` would give it."""
    tidied = tidy(text if text.endswith("\n") or not text else text + "\n")
    for prepare in (str, _without_aliases) if "&" in text else (str,):
        with suppress(BookgenError):
            if (new := _cut_until(prepare(tidied), wanted)) is not None:
                restored = _with_old_lines(text, tidied, new)
                return restored if restored == new or _same(read_data(restored), wanted) else new
    raise BookgenError(say("studio.cannot_rewrite"))


def _cut_until(text: str, wanted: dict[str, Any]) -> str | None:
    letters = 0
    for _ in range(_MOST_CUTS):
        if _same(data := read_data(text), wanted):
            return text
        letters += len(text) + _LETTERS_A_VALUE * sum(map(text.count, ",:\n"))
        if letters > _MOST_LETTERS:
            break
        if (root := _parse(text)) is None or not root.children:
            kept = _Cut(root.start, root.end, "").of(text) if root else text
            text = kept + "".join(f"{_entry(key, value, 0)}\n" for key, value in wanted.items())
        elif cut := _difference(text, root, data, wanted, None):
            text = cut.of(text)
        else:
            break
    return None


def _with_old_lines(old: str, tidied: str, new: str) -> str:
    """Lines that were only tidied go back to how their writer had them."""
    written: defaultdict[str, deque[str]] = defaultdict(deque)
    for line, as_tidied in zip(old.split("\n"), tidied.split("\n"), strict=False):
        written[as_tidied].append(line)
    return "\n".join(written[line].popleft() if written[line] else line for line in new.split("\n"))


def _same(one: Any, other: Any) -> bool:
    return bool(_comparable(one) == _comparable(other))


def _comparable(value: Any) -> Any:
    if isinstance(value, dict):
        return {_name(key): _comparable(item) for key, item in value.items()}
    return list(map(_comparable, value)) if isinstance(value, list) else value


def _name(key: str) -> str:
    return key_of(key.strip().lower())


def _parse(text: str) -> _Written | None:
    events: Iterator[Any] = yaml.parse(text, yaml.BaseLoader)

    def node(event: Any) -> _Written:
        start, end = event.start_mark.index, event.end_mark.index
        if not isinstance(event, yaml.CollectionStartEvent):
            return _Written(event, start, start + len(text[start:end].rstrip()))
        children = []
        while not isinstance(last := next(events), yaml.CollectionEndEvent):
            children.append(node(last))
        closed = last.end_mark.index if event.flow_style and last.end_mark else children[-1].end
        return _Written(event, start, closed, children)

    first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
    return node(first) if first else None


def _without_aliases(text: str) -> str:
    """Each alias written out, so that a change in one place stays in that place."""
    named: dict[str | None, Any] = {}
    cuts = []

    def plain(node: _Written) -> Any:
        if isinstance(node.event, yaml.AliasEvent):
            cuts.append(_Cut(node.start, node.end, _flow(named[node.event.anchor])))
            return named[node.event.anchor]
        if node.event.anchor:
            cuts.append(_Cut(node.start, node.start + 1 + len(node.event.anchor), ""))
        items = list(map(plain, node.children))
        value = getattr(node.event, "value", items)
        if isinstance(node.event, yaml.MappingStartEvent):
            value = dict(zip(map(str, items[::2]), items[1::2], strict=True))
        named[node.event.anchor] = value
        return value

    if root := _parse(text):
        plain(root)
    for cut in reversed(cuts):
        text = cut.of(text)
    return text


def _difference(text: str, node: _Written, old: Any, new: Any, key: _Written | None) -> _Cut | None:
    """The smallest cut that mends the first difference. `key` is the node's own, in a block mapping."""
    is_bare_pair = node.is_flow and text[node.end - 1] not in "]}"  # as in [a: 1]
    if node.children and new and type(old) is type(new) and not is_bare_pair:
        cut = (_in_mapping if isinstance(new, dict) else _in_list)(text, node, old, new)
        # No cut takes out a key that came by `<<`. The whole is written out, unless a comment would go.
        if cut or (key is None and _comments(text, node, node.start)):
            return cut
    if key is None:
        return _Cut(node.start, node.end, _flow(new))
    indent = key.event.start_mark.column
    body = _after_key(new, indent)
    comments = _comments(text, node, key.end)
    line, end = text.rfind("\n", 0, key.start) + 1, node.end
    if "\n" in body:  # a comment left after it would become part of a block of text
        end = _line_end(text, node.end)
        comments += re.findall("#.*", text[node.end : end])
    above = "".join(f"{' ' * indent}{comment}\n" for comment in comments)
    gap = text[key.end : node.start]
    colon = gap[:-1] if re.fullmatch(" *: +", gap) and "\n" not in body else ":"
    return _Cut(line, end, above + text[line : key.end] + colon + body)


def _in_mapping(text: str, node: _Written, old: dict[str, Any], new: dict[str, Any]) -> _Cut | None:
    pairs = list(zip(node.children[::2], node.children[1::2], strict=True))
    places = {_name(str(getattr(key.event, "value", ""))): index for index, (key, _) in enumerate(pairs)}
    before = {_name(key): value for key, value in old.items()}
    kept = set(map(_name, new))
    gone = [name for name in places if name in before and name not in kept]
    for name, value in new.items():
        if _name(name) not in places and isinstance(value, dict):
            for key in (pairs[places[each]][0] for each in gone if _same(before[each], value)):
                return _Cut(key.start, key.end, _scalar(name))  # the same settings under another name
        if _name(name) not in places and not _same(before.get(_name(name)), value):
            if node.is_flow:
                return _Cut(pairs[-1][1].end, pairs[-1][1].end, f", {_scalar(name)}: {_flow(value)}")
            indent, end = pairs[0][0].event.start_mark.column, _line_end(text, node.end)
            return _Cut(end, end, f"\n{' ' * indent}{_entry(name, value, indent)}")
        if not _same(before.get(_name(name)), value):
            key, written = pairs[places[_name(name)]]
            if node.is_flow and _name(name) not in before:
                return _Cut(key.end, written.end, f": {_flow(value)}")
            return _difference(text, written, before.get(_name(name)), value, None if node.is_flow else key)
    if gone:
        return _removal(text, node, [(key.start, value.end) for key, value in pairs], places[gone[0]])
    return None


def _in_list(text: str, node: _Written, old: list[Any], new: list[Any]) -> _Cut | None:
    index = len(list(takewhile(lambda pair: _same(*pair), zip(old, new, strict=False))))
    if len(old) == len(new):
        return _difference(text, node.children[index], old[index], new[index], None)
    starts = [each.start if node.is_flow else _dash(text, each) for each in node.children]
    if len(old) > len(new):
        return _removal(text, node, [(s, e.end) for s, e in zip(starts, node.children, strict=True)], index)
    item, indent = _flow(new[index]), " " * (starts[0] - text.rfind("\n", 0, starts[0]) - 1)
    if index < len(old):
        return _Cut(starts[index], starts[index], f"{item}, " if node.is_flow else f"- {item}\n{indent}")
    end = node.children[-1].end if node.is_flow else _line_end(text, node.end)
    return _Cut(end, end, f", {item}" if node.is_flow else f"\n{indent}- {item}")


def _dash(text: str, item: _Written) -> int:
    dashes = re.finditer(r"(?m)^[ -]*(-)(?=\s)", text[: item.start] + " ")
    return max((match.start(1) for match in dashes), default=item.start)


def _removal(text: str, node: _Written, spans: list[tuple[int, int]], index: int) -> _Cut:
    start, end = spans[index]
    line = text.rfind("\n", 0, start) + 1
    if node.is_flow or text[line:start].strip():
        start, end = (start, spans[index + 1][0]) if spans[index + 1 :] else (spans[index - 1][1], end)
        comments = _comments(text, node, start, end)
        return _Cut(start, end, "".join(f" {each}\n{' ' * (start - line)}" for each in comments))
    end = _line_end(text, end)
    comments = _comments(text, node, start, end)
    return _Cut(line, end + 1, "".join(f"{text[line:start]}{each}\n" for each in comments))


def _comments(text: str, node: _Written, start: int, end: int | None = None) -> list[str]:
    """Those between two places, which is where a # stands outside every value."""
    letters = list(text[: node.end if end is None else end])
    for each in node.all():
        if isinstance(each.event, yaml.ScalarEvent):
            letters[each.start : each.end] = " " * len(letters[each.start : each.end])
    return re.findall("#.*", "".join(letters[start:]))


def _line_end(text: str, index: int) -> int:
    return text.index("\n", index)


def _entry(key: str, value: Any, indent: int) -> str:
    return f"{_scalar(key)}:{_after_key(value, indent)}"


def _after_key(value: Any, indent: int) -> str:
    """What follows a key's colon, laid out as a person would."""
    inside = "\n" + " " * (indent + 2)
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "".join(f"{inside}- {_flow(item)}" for item in value)
    if isinstance(value, dict) and len(_flow(value)) > _LINE_WIDTH:
        return "".join(inside + _entry(key, item, indent + 2) for key, item in value.items())
    return " " + _flow(value)


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else _scalar(value)


def _scalar(text: str | None) -> str:
    if text is None:
        return "~"
    with suppress(BookgenError):
        tried = f"a: {text}\nb: [{text}]\nc:\n- {text}"
        is_bare = "\n" not in text and text == text.strip()
        if is_bare and read_data(tried) == {"a": text, "b": [text], "c": [text]}:
            return text
    # YAML has more line breaks and control characters than JSON escapes; and `tidy` would quote a colour.
    odd = r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]|(?<=: )#"
    return re.sub(odd, lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))
