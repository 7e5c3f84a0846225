"""Where each setting was written, so that a message can point at it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bookgen.model.diagnostics import Diagnostic, Message, Place
from bookgen.model.errors import BookgenError, SettingError

#: Keys and list indexes, from the top of the config down to one value.
Address = tuple[str | int, ...]


class UnknownKeyError(SettingError):
    """Its place is the key's, and not the value's."""


@dataclass
class Source:
    name: str
    keys: dict[Address, Place] = field(default_factory=dict)
    values: dict[Address, Place] = field(default_factory=dict)

    def place(self, setting: str | Address) -> Place:
        """That of the value, or else of the nearest value around it that was written."""
        address = address_of(setting) if isinstance(setting, str) else setting
        while address and address not in self.values:
            address = address[:-1]
        return self.values.get(address) or Place(self.name, 1, 1)

    def error(self, address: Address, message: Message, place: Place | None = None) -> Diagnostic:
        return Diagnostic("error", message, setting_of(address), place or self.place(address))

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Gives a SettingError raised inside its place."""
        try:
            yield
        except SettingError as error:
            placed = Diagnostic("error", error.message, error.setting, self.place(error.setting))
            raise BookgenError(placed) from error


def key_of(written: str) -> str:
    """`large print`, `large-print` and `large_print` are one key, as are `color` and `colour`."""
    return re.sub(r"[ -]+", "_", written).replace("color", "colour")


def address_of(setting: str) -> Address:
    return tuple(int(part) if part.isdecimal() else part for part in setting.split(".") if part)


def setting_of(address: Address) -> str | None:
    """The dotted key. Days and labels stay as written, and pydantic's mark for a wrong one goes."""
    setting = ".".join(map(str, address)).removesuffix(".[key]")
    return setting if setting.startswith(("week.", "dates.", "labels.")) else key_of(setting) or None
