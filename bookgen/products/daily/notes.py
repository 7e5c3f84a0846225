"""What the editor must know, or do, after a build of one paper."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from bookgen.config.dates import Span
from bookgen.figures import is_standard
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.solutions import Terms
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.files import IPUZ, WEB, File, has_ipuz, shows_carried, shows_own
from bookgen.products.daily.issues import some_dates
from bookgen.products.daily.links import link_sources
from bookgen.products.daily.papers import Newspaper

#: The settings that show in the files that are no blocks.
_SHOWN = {IPUZ: ("title", "language", "labels", "credit"), WEB: ("title", "language", "labels", "theme")}
_MOST_NAMES = 24


def notes_of(changes: Changes) -> Iterator[Diagnostic]:
    said = [*_summary(changes), *_sent_notes(changes), *_solution_notes(changes), *_unused(changes)]
    yield from (of_paper(changes.paper, each) for each in said)
    yield from _send_again(changes)


def of_paper(paper: Newspaper, said: Diagnostic) -> Diagnostic:
    return Diagnostic(said.severity, paper.saying(said.message), said.setting)


def _summary(changes: Changes) -> Iterator[Diagnostic]:
    run = changes.run
    if own := [issue for day, issue in changes.after.items() if run.holds(day)]:
        numbers = [record.number for issue in own for record in issue.records]
        span = say("daily.numbers" if numbers[1:] else "daily.number", first=min(numbers), last=max(numbers))
        if carried := own[0].carries:
            carries = say("daily.carries", day=some_dates(carried))
        else:
            is_first = own[0].date == min(changes.after)
            carries = say("daily.carries_none" if is_first else "newsroom.carries_none")
        yield note("daily.issues", count=len(own), run=run, numbers=span, first=own[0].date, carries=carries)
    if withdrawn := [day for day in changes.before if day not in changes.after]:
        yield note("daily.withdrawn", days=some_dates(withdrawn))
    if linked := sorted({day for day, _ in link_sources(changes).values()}):
        yield note("newsroom.linked", days=some_dates(linked))


def _sent_notes(changes: Changes) -> Iterator[Diagnostic]:
    def is_as_asked(day: date) -> bool:
        entry, terms = changes.ledger[day], changes.paper.terms_on(day)
        look = changes.paper.look_on(day).stored
        same_look = {"build": look["build"], **entry.look} == dict(look)
        return (
            same_look and terms == Terms(entry.terms.rule, entry.terms.prize) and changes.paper.appears(day)
        )

    if kept := sorted(day for day in changes.sent if changes.run.holds(day) and not is_as_asked(day)):
        yield warning("newsroom.kept_as_sent", about="sent", days=some_dates(kept))


def _solution_notes(changes: Changes) -> Iterator[Diagnostic]:
    """A promise that a sent block has made and cannot keep is told until its solution is sent too."""
    for day, (terms, carrier) in changes.routes.items():
        if terms.due and carrier and carrier != terms.due and carrier not in changes.sent:
            yield warning("newsroom.promise_moved", about="sent", day=day, due=terms.due, carrier=carrier)
    lost = [
        day
        for day, (terms, carrier) in changes.routes.items()
        if carrier is None and (changes.paper.name or terms.is_dated or changes.paper.look_on(day).says_where)
    ]
    if lost:
        yield warning("newsroom.no_carrier", about="week", days=some_dates(lost))


def _send_again(changes: Changes) -> Iterator[Diagnostic]:
    again = {
        day: names
        for day, files in changes.files.items()
        if day in changes.before
        and (names := [changes.paper.folder + file.name for file in files if _differs(changes, day, file)])
    }
    names = [name for each in again.values() for name in each]
    if len(names) > _MOST_NAMES:
        spans = _runs(list(again), list(changes.after))
        yield note("daily.send_many_again", count=len(names), names=names, spans=spans)
    elif names:
        yield note("daily.send_again", names=names)


def _differs(changes: Changes, day: date, file: File) -> bool:
    """Whether what the file shows has changed since it was last written."""
    own, carried = changes.changed(changes.after[day])
    if (own and shows_own(file.holds)) or (carried and shows_carried(file.holds)):
        return True
    entry, look = changes.ledger[day], changes.looks[day].stored
    if file.name not in entry.files:
        return False
    unseen = {"build"} if file.name.endswith(".png") else {"build", "dpi"}
    keys = _SHOWN.get(file.holds) or {*look, "theme", "height", "says_where"} - unseen
    return any(entry.look.get(key) != look.get(key) for key in keys)


def _unused(changes: Changes) -> Iterator[Diagnostic]:
    """Settings that did less than they seem to."""
    paper, config = changes.paper, changes.paper.config
    issues = [changes.after[day] for day in changes.files]
    records = [record for issue in issues for record in issue.records]
    if IPUZ in config.formats and (left := sorted({r.date for r in records if r.date and not has_ipuz(r)})):
        yield warning("daily.no_ipuz", about="formats", days=some_dates(left))
    if config.formats == (IPUZ,):
        yield warning("daily.only_ipuz", about="formats")
    prizes = [issue.terms.prize for issue in issues if issue.terms.prize]
    if config.language != paper.main.language and not paper.own.contest_text and any(p.text for p in prizes):
        yield warning("newsroom.contest_language", about=f"editions.{paper.name}.language")
    if paper.name:
        if paper.name in config.editions and not any(map(changes.run.holds, changes.after)):
            yield warning("newsroom.idle_edition", about=f"editions.{paper.name}", run=changes.run)
        return
    formats = {*config.formats, *(name for each in config.editions.values() for name in each.formats or ())}
    if "dpi" in config.model_fields_set and "png" not in formats:
        yield warning("daily.dpi_unused", about="dpi")
    if config.par_times and records and not any(is_standard(r.puzzle.kind, r.puzzle.size) for r in records):
        yield warning("daily.par_times_unused", about="par_times")
    if config.formats != (IPUZ,) and not {"combined", "puzzle", "each"} & {*config.blocks}:
        yield warning("daily.only_solutions", about="blocks")


def _runs(days: Sequence[date], issued: Sequence[date]) -> list[Span]:
    """The days as spans, each without another issue inside it."""
    turns: Mapping[date, int] = {day: turn for turn, day in enumerate(issued)}
    spans: list[Span] = []
    for day in days:
        follows = spans and turns[spans[-1].last] + 1 == turns[day]
        spans.append(Span(spans.pop().first if follows else day, day))
    return spans
