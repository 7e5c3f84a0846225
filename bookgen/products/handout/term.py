"""A build of several sets: a term's weeks, or every set in which a name is corrected.

Each set is planned, made and laid out as it would be on its own, in turn, so its puzzles are the same.
"""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Self

from bookgen.config.handout import HandoutConfig
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Message, note, say
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress, Stage
from bookgen.model.record import Record
from bookgen.products.handout import HandoutLayout, HandoutPlan, plan_set
from bookgen.products.handout.enrolment import blank_name, enrolled
from bookgen.products.handout.labels import labels_asked
from bookgen.products.handout.register import as_it_stands, call_register
from bookgen.products.handout.renaming import renamed
from bookgen.products.handout.stock import SetStock
from bookgen.products.job import Job, Options
from bookgen.products.stages import Layout, Outcome, Plan, Tally
from bookgen.store.class_sets import read_sets


def plan_handout(job: Job[HandoutConfig]) -> "HandoutPlan | TermPlan":
    options, stored = job.options, read_sets(job.stored, job.folder)
    _check_flags(options)
    # On its own, --rename changes names and nothing else.
    is_only_renaming = options.rename and not (options.sets or options.update or options.set is not None)
    labels, roster = [] if is_only_renaming else labels_asked(job, stored), enrolled(job)
    sets, corrected = renamed(stored, options.rename, roster.pupils)
    registers = [
        as_it_stands(job.config, group)
        for group, before in zip(sets, stored, strict=True)
        if group is not before and group.label not in labels
    ]
    # Their levels stay as they are, and were warned of when they were made.
    plans = [replace(plan_set(job, sets, each), notes=tuple(each.notes)) for each in registers]
    for label in labels:
        new = [plan.group for plan in plans if all(plan.group.label != group.label for group in sets)]
        plans.append(plan_set(job, sets, call_register(job, [*sets, *new], label, roster)))
        if (total := sum(len(plan.places) for plan in plans)) > limits.PUZZLES and len(labels) > 1:
            raise BookgenError(say("term.too_many", total=total, most=limits.PUZZLES), at="--sets")
    said = (*roster.said, *corrected)
    if len(plans) == 1:
        return replace(plans[0], notes=(*said, *plans[0].notes))
    tally = Tally(*map(sum, zip(*(astuple(plan.tally) for plan in plans), strict=True)))
    return TermPlan(job, tally, all(plan.is_made for plan in plans), tuple(plans), said)


def _check_flags(options: Options) -> None:
    if options.sets and options.set is not None:
        raise BookgenError(say("term.set_and_sets"))
    for flag in ("sets", "rename", *(["update"] if options.undo else [])):
        if getattr(options, flag) and (options.fresh or options.redo or options.undo):
            raise BookgenError(say("term.one_set", flag=flag))


@dataclass(frozen=True)
class TermPlan(Plan[HandoutConfig]):
    plans: tuple[HandoutPlan, ...]
    #: What is true of every set.
    notes: tuple[Diagnostic, ...]

    @property
    def stock(self) -> SetStock:
        """As one set's, but that only `retired` is of use."""
        labels = {plan.group.label for plan in self.plans}
        retired = [record for record in self.job.earlier.retired if record.set not in labels]
        retired += [r for plan in self.plans for r in plan.stock.retired if r.set == plan.group.label]
        return SetStock({}, [], retired, self.tally)

    def make(self, progress: Progress) -> Self:
        earlier, plans, done = self.job.earlier, [], 0

        def overall(stage: Stage, count: int, total: int) -> None:
            progress(stage, min(done + count, self.tally.made), self.tally.made)

        for plan in self.plans:
            made = (
                plan if plan.is_made else replace(plan, job=replace(self.job, earlier=earlier)).make(overall)
            )
            new = (record for key, record in made.made.records.items() if key not in plan.stock.kept)
            earlier, done = replace(earlier, puzzles=(*earlier.puzzles, *new)), done + plan.tally.made
            plans.append(replace(made, job=self.job))
        return replace(self, is_made=True, plans=tuple(plans))

    def lay_out(self, progress: Progress) -> "TermLayout":
        layouts = [plan.lay_out(progress) for plan in self.plans]
        documents = {name: each for layout in layouts for name, each in layout.documents.items()}
        notes = _each_once([*self.notes, *(said for each in layouts for said in _in_brief(each))])
        return TermLayout(self, documents, sum(layout.pages or 0 for layout in layouts), notes, layouts)


def _each_once(said: Sequence[Diagnostic]) -> list[Diagnostic]:
    """A name that cannot be printed is told once, with its sheets in every set."""
    blanks: dict[tuple[str, Message], list[str]] = {}
    for values in (each.message.values for each in said if each.message.key == "term.blank_name"):
        blanks.setdefault((values["name"], values["cause"]), []).extend(values["codes"])
    rest = dict.fromkeys(each for each in said if each.message.key != "term.blank_name")
    return [*rest, *(blank_name(name, codes, cause) for (name, cause), codes in blanks.items())]


def _in_brief(layout: HandoutLayout) -> Iterator[Diagnostic]:
    """A set's notes on one line, and its warnings."""
    notes = [each.message for each in layout.notes if each.severity == "note"]
    if said := [message for message in notes if message.key != "handout.again"]:
        yield note("term.of_set", label=layout.plan.group.label or layout.plan.group.name, notes=said)
    yield from (each for each in layout.notes if each.severity != "note")


@dataclass(frozen=True)
class TermLayout(Layout):
    plan: TermPlan
    layouts: Sequence[HandoutLayout]

    def render(self, progress: Progress) -> Outcome:
        """Each set's outcome is the whole folder with that one set changed, and gives that part."""
        outcomes = {layout.plan.group.label: layout.render(progress) for layout in self.layouts}
        entries = {group.label: group.stored for group in self.layouts[0].plan.sets}
        for label, outcome in outcomes.items():
            entries[label] = next(entry for entry in outcome.settings["sets"] if entry["label"] == label)

        def records(label: str) -> list[Record]:
            source = outcomes[label].puzzles if label in outcomes else self.plan.job.earlier.puzzles
            return [record for record in source if record.set == label]

        return Outcome(
            [record for label in entries for record in records(label)],
            self.plan.stock.retired,
            {"sets": list(entries.values()), "series": max(o.settings["series"] for o in outcomes.values())},
            {name: data for outcome in outcomes.values() for name, data in outcome.files.items()},
            [name for label, e in entries.items() if label not in outcomes for name in e["files"].values()],
            printed={name: pages for outcome in outcomes.values() for name, pages in outcome.printed.items()},
        )
