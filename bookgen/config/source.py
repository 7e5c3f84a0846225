"""Where each setting was written, so that a message can point at it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bookgen.model.errors import BookgenError, SettingError

#: Keys and list indexes, from the top of the config down to one value.
Address = tuple[str | int, ...]
#: A line and a column, from 1.
Position = tuple[int, int]


@dataclass
class Source:
    name: str
    keys: dict[Address, Position] = field(default_factory=dict)
    values: dict[Address, Position] = field(default_factory=dict)

    def position(self, address: Address) -> Position:
        """That of the value, or else of the nearest value around it that was written."""
        while address and address not in self.values:
            address = address[:-1]
        return self.values.get(address, (1, 1))

    def say(self, position: Position, message: str) -> str:
        return f"{self.name}:{position[0]}:{position[1]}: {message}"

    def error(self, address: Address, message: str) -> BookgenError:
        return BookgenError(self.say(self.position(address), message))

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Gives a SettingError raised inside its place. Its key may be dotted: `cover.image`."""
        try:
            yield
        except SettingError as error:
            raise self.error(address_of(error.setting), str(error)) from error


def address_of(key: str) -> Address:
    return tuple(int(part) if part.isdecimal() else part for part in key.split(".") if part)
