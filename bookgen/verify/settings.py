"""What the manifest's `settings` say of any product. Keys that no check needs are passed over."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bookgen.locales import Words, languages
from bookgen.model.errors import BookgenError


@dataclass(frozen=True, kw_only=True)
class ListedSettings:
    language: str
    labels: Mapping[str, Any] = field(default_factory=dict)
    pencil_marks: bool = False
    #: The address of the playable page.
    url: str | None = None

    def __post_init__(self) -> None:
        if self.language not in languages() or not all(isinstance(v, str) for v in self.labels.values()):
            raise BookgenError("its language is unknown, or a label is not text")

    @cached_property
    def words(self) -> Words:
        return Words(self.language, self.labels)
