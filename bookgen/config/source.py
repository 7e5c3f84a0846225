"""Where each setting was written, so that a message can point at it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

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
    #: Of an edition or a volume: its folder, and where in the config each setting of its own belongs.
    variant: str = ""
    homes: dict[Address, Address] = field(default_factory=dict)

    def of_variant(self, name: str, start: Address, own: Iterable[Address] = ()) -> "Source":
        """With what is written under `start` in place of the book's. Its `own` settings belong there
        even if they are not written yet."""

        def inside(table: dict[Address, Place]) -> dict[Address, Place]:
            return {at[len(start) :]: place for at, place in table.items() if at[: len(start)] == start}

        keys, values = inside(self.keys), inside(self.values)
        keys.pop((), None)
        homes = {at: self.home((*start, *at)) for at in (*own, *keys)}
        variant = f"{self.variant}/{name}".lstrip("/")
        return Source(self.name, self.keys | keys, self.values | values, variant, self.homes | homes)

    def home(self, address: Address) -> Address:
        known = (length for length in range(len(address), 0, -1) if address[:length] in self.homes)
        length = next(known, 0)
        return (*self.homes.get(address[:length], ()), *address[length:])

    def placed(self, said: Diagnostic) -> Diagnostic:
        """With its setting's place, and the name of the edition or volume."""
        if said.setting:
            home = self.home(address := address_of(said.setting))
            setting = said.setting if home == address else setting_of(home)
            said = replace(said, setting=setting, place=self.place(address))
        return replace(said, variant=self.variant)

    def place(self, setting: str | Address) -> Place:
        """That of the value, or else of the nearest value around it that was written."""
        address = address_of(setting) if isinstance(setting, str) else setting
        while address and address not in self.values:
            address = address[:-1]
        return self.values.get(address) or Place(self.name, 1, 1)

    def error(self, address: Address, message: Message, place: Place | None = None) -> Diagnostic:
        setting = setting_of(self.home(address))
        return Diagnostic("error", message, setting, place or self.place(address), self.variant)

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Gives a SettingError raised inside its place."""
        try:
            yield
        except SettingError as error:
            raise BookgenError(self.placed(Diagnostic("error", error.message, error.setting))) from error


def key_of(written: str) -> str:
    """`large print`, `large-print` and `large_print` are one key, as are `color` and `colour`."""
    return re.sub(r"[ -]+", "_", written).replace("color", "colour")


def address_of(setting: str) -> Address:
    return tuple(int(part) if part.isdecimal() else part for part in setting.split(".") if part)


def setting_of(address: Address) -> str | None:
    """The dotted key. Days and labels stay as written, and pydantic's mark for a wrong one goes."""
    if "editions" in address[:-1]:  # so does an edition's name
        end = address.index("editions") + 2
        return ".".join(filter(None, (*map(str, address[:end]), setting_of(address[end:]))))
    if address[:1] == ("groups",) or address[:2] == ("roster", "only"):  # and the teacher's own names
        return ".".join(map(str, address))
    setting = ".".join(map(str, address)).removesuffix(".[key]")
    return setting if setting.startswith(("week.", "dates.", "labels.")) else key_of(setting) or None
