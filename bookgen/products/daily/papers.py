"""The main paper and its sisters: on which dates each appears, and how a date's blocks look in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256
from typing import Any

from bookgen.config.daily import DailyConfig, SisterPaper, SisterWeek, days_of
from bookgen.config.web import Web
from bookgen.model.diagnostics import Message, say
from bookgen.model.frozen import FrozenMap
from bookgen.model.solutions import NEXT_ISSUE, Prize, Terms
from bookgen.pages.theme.load import plain_theme
from bookgen.store.daily_ledger import MAIN

_WORDING = ("title", "language", "labels", "stars", "rules", "credit", "par_times", "pencil_marks")
_NAMING = ("formats", "blocks", "file_name")
_SLOT = ("width", "height", "title")
_OWN = (*_SLOT, "language", "credit", "formats", "web")


@dataclass(frozen=True)
class Look:
    """All that shapes one date's files, as a config with that date's own values."""

    config: DailyConfig
    #: Whether every block tells where its solution will be.
    says_where: bool

    @cached_property
    def stored(self) -> FrozenMap:
        config, typeface = self.config, self.config.typeface
        theme = (
            None if config.theme == plain_theme() else sha256(repr(config.theme).encode()).hexdigest()[:16]
        )
        further = {"theme": theme, "height": config.height, "says_where": self.says_where}
        return FrozenMap(
            {
                **{key: value for key, value in further.items() if value},
                "width": round(config.width, 3),
                **{key: getattr(config, key) for key in _WORDING},
                "font": config.font and [typeface.file("regular").name, typeface.file("bold").name],
                "url": config.web and config.web.url,
                "dpi": config.dpi if "png" in config.formats else None,
                "build": {key: getattr(config, key) for key in _NAMING}
                | {"web": bool(config.web), "width": config.width},
            }
        )


@dataclass(frozen=True)
class Newspaper:
    name: str
    main: DailyConfig
    #: Its own settings. A sister that has left the config has no days.
    own: SisterPaper

    @property
    def folder(self) -> str:
        """What starts the name of each of its files."""
        return f"{self.name}/" if self.name else ""

    @cached_property
    def config(self) -> DailyConfig:
        changes = {key: getattr(self.own, key) for key in _OWN if key in self.own.model_fields_set}
        shared = self.main.labels if changes.get("language") in (None, self.main.language) else {}
        return self.main.model_copy(update=changes | {"labels": shared | self.own.labels})

    @cached_property
    def _skipped(self) -> frozenset[date]:
        return days_of(self.own.skip)

    @cached_property
    def _week(self) -> SisterWeek:
        return self.main.sister_week(self.name, self.own)

    @cached_property
    def _looks(self) -> dict[object, Look]:
        return {}

    def saying(self, message: Message) -> Message:
        return say("newsroom.in_edition", name=self.name, message=message) if self.name else message

    def skips(self, day: date) -> bool:
        return day in self._skipped

    def appears(self, day: date) -> bool:
        """Whether it has the puzzles of a date on which the main paper has an issue."""
        return day.weekday() in self._week.days and not self.skips(day)

    def terms_on(self, day: date) -> Terms:
        contest, rule = self.main.on(day, "contest"), self.main.on(day, "solution") or self.main.solution
        if contest is None:
            return Terms(rule)
        text = self.own.contest_text or contest.text
        return Terms(
            rule, Prize(contest.puzzle - 1, contest.cells, contest.closing(day, self.main.language), text)
        )

    def setting_on(self, day: date, key: str) -> str:
        """The setting that gives a date its width or its height."""
        name, slot = self._week.slots.get(day.weekday(), ("", None))
        if getattr(slot, key, None) is not None:
            return f"{name}.{key}"
        setting = self.main.setting_on(day, key)
        return f"editions.{self.name}.{key}" if setting == key and getattr(self.own, key) else setting

    def look_on(self, day: date) -> Look:
        """The most particular setting counts: the sister's weekday, the date, the weekday, the paper."""
        slot = self._week.slots.get(day.weekday(), ("", None))[1]
        values = {
            key: _first((getattr(slot, key, None), self.main.on(day, key), getattr(self.config, key)))
            for key in _SLOT
        }
        rules = {self.main.solution, *(plan.solution or NEXT_ISSUE for plan in self.main.week.values())}
        says_where = bool(values["height"]) or rules != {NEXT_ISSUE} or self.terms_on(day) != Terms()
        return self._look((*values.values(), says_where), values, says_where)

    def look_as(self, stored: FrozenMap) -> Look:
        """The size and wording of an earlier build. Only the theme and the font are today's."""
        build: Mapping[str, Any] = stored.get("build", {"web": bool(self.config.web)})
        values = {
            **{key: stored[key] for key in (*_WORDING, "width") if key in stored},
            **{key: build[key] for key in (*_NAMING, "width") if key in build},
            "labels": dict(stored.get("labels", {})),
            "height": stored.get("height"),
            "dpi": stored.get("dpi") or self.config.dpi,
            "web": Web.model_construct(url=stored.get("url")) if build["web"] else None,
        }
        return self._look(stored, values, bool(stored.get("says_where")))

    def _look(self, key: object, values: Mapping[str, Any], says_where: bool) -> Look:
        if key not in self._looks:
            self._looks[key] = Look(self.config.model_copy(update=values), says_where)
        return self._looks[key]


def _first(values: Iterable[Any]) -> Any:
    return next((value for value in values if value is not None), None)


def papers_of(config: DailyConfig, stored: Iterable[str]) -> list[Newspaper]:
    """The main paper first. `stored` names those that the folder has."""
    gone = SisterPaper.model_construct(days=frozenset())
    sisters = config.editions | {name: gone for name in stored if name and name not in config.editions}
    return [Newspaper(name, config, own) for name, own in {MAIN: SisterPaper(), **sisters}.items()]
