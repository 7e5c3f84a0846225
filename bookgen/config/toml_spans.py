"""Where each key and value stands in a TOML text that is known to be sound. tomllib does not say."""

import re
import tomllib
from typing import NamedTuple

from bookgen.config.source import Address, Source
from bookgen.model.diagnostics import Place

_TOKEN = re.compile(
    r'''\#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|[][{}=,\n]|[^][{}=,\#"'\s]+''',
    re.DOTALL,
)


class TomlSpan(NamedTuple):
    """Offsets into the text. A table's header is both its key and its value."""

    key: int
    start: int
    end: int


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [token for token in _TOKEN.finditer(text + "\n") if token[0][0] != "#"][::-1]
        self.spans: dict[Address, TomlSpan] = {}
        table: Address = ()
        while self._next_is_not(""):
            if self.tokens[-1][0] == "[":
                line = self._until("\n")
                name = [token for token in line if token[0] not in "[]"]
                table = self._key((), name, TomlSpan(name[0].start(), name[0].start(), line[-1].end()))
            else:
                self._pair(table)

    def _next_is_not(self, closer: str) -> bool:
        while self.tokens and self.tokens[-1][0] in ",\n":
            self.tokens.pop()
        return bool(self.tokens) and self.tokens[-1][0] != closer

    def _until(self, marks: str) -> list[re.Match[str]]:
        taken = []
        while self.tokens[-1][0] not in marks:
            taken.append(self.tokens.pop())
        return taken

    def _key(self, address: Address, name: list[re.Match[str]], span: TomlSpan) -> Address:
        nested = tomllib.loads(f"{self.text[name[0].start() : name[-1].end()]} = 0")
        while nested:
            ((part, nested),) = nested.items()
            address = (*address, part)
            self.spans.setdefault(address, span)
        return address

    def _pair(self, table: Address) -> None:
        name = self._until("=")
        self.tokens.pop()
        address = self._key(table, name, TomlSpan(name[0].start(), name[0].start(), name[-1].end()))
        self._value(address, name[0].start())

    def _value(self, address: Address, key: int) -> None:
        first = self.tokens[-1]
        if closer := {"{": "}", "[": "]"}.get(first[0]):
            self.tokens.pop()
            index = 0
            while self._next_is_not(closer):
                if closer == "}":
                    self._pair(address)
                else:
                    self._value((*address, index), self.tokens[-1].start())
                index += 1
            last = self.tokens.pop()
        else:
            last = self._until(",]}\n")[-1]
        self.spans[address] = TomlSpan(key, first.start(), last.end())


def spans_of(text: str) -> dict[Address, TomlSpan]:
    return _Scanner(text).spans


def source_of(text: str, name: str) -> Source:
    def place(offset: int) -> Place:
        return Place(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))

    spans = spans_of(text).items()
    return Source(
        name, {at: place(span.key) for at, span in spans}, {at: place(span.start) for at, span in spans}
    )
