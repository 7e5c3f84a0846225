"""`sent`: the dates that can no longer change, and the refusal of whatever would change one."""

from collections.abc import Sequence
from datetime import date, timedelta

from bookgen.config.daily import DailyConfig
from bookgen.config.dates import Span
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.issues import RecordsByDate, date_of, marks, some_dates
from bookgen.products.job import Job

_DAY = timedelta(1)


def locked_dates(job: Job[DailyConfig]) -> frozenset[date]:
    sent = job.config.sent or date.min
    return frozenset(record.date for record in job.stored.puzzles if record.date and record.date <= sent)


def closed_until(job: Job[DailyConfig]) -> date:
    """No issue can be added up to this date. A first build has sent nothing, whatever the config says."""
    return job.config.sent if job.config.sent and job.stored.puzzles else date.min


def check_none_unbuilt(job: Job[DailyConfig], unbuilt: Sequence[date]) -> None:
    """`unbuilt` are the run's dates up to `sent` that the config asks for, and the folder has never had.
    Between two built dates they are passed over. Anywhere else, `sent` is likely to be a mistake."""
    built = [date_of(record) for record in job.stored.puzzles]
    if not (built and unbuilt):
        return
    span = Span(min(built), max(built))
    if outside := [day for day in unbuilt if not span.holds(day)]:
        message = say(
            "newsroom.sent_unbuilt",
            days=some_dates(outside),
            before=outside[0] - _DAY,
            span=Span(outside[0], outside[-1]),
        )
        raise SettingError("sent", message)


def check_puzzles_stand(
    job: Job[DailyConfig], run: Span, stored: RecordsByDate, after: RecordsByDate
) -> None:
    changed = [day for day in sorted(locked_dates(job)) if marks(stored[day]) != marks(after.get(day, ()))]
    if not changed or job.config.sent is None:
        return
    options, sent = job.options, job.config.sent
    days, before = some_dates(changed), changed[0] - _DAY
    if changed[0] in job.config.skipped:
        raise SettingError("skip", say("newsroom.sent_skipped", days=days, before=before))
    if options.fresh and run.last > sent:
        rest = Span(sent + _DAY, run.last)
        raise BookgenError(
            say("newsroom.sent_fresh", rest=rest, days=days, sent=sent, before=before), at="--fresh"
        )
    flag = "--undo" if options.undo else "--fresh" if options.fresh else "--redo"
    raise BookgenError(say("newsroom.sent_replaced", days=days, sent=sent, before=before), at=flag)


def check_issues_stand(changes: Changes) -> None:
    """A sent date keeps its look without a refusal: the setting is meant for the dates to come. These are
    meant for that date alone."""
    config = changes.paper.main
    for day in sorted(changes.sent):
        days, before = some_dates([day]), day - _DAY
        if changes.paper.skips(day):
            raise SettingError(
                f"editions.{changes.paper.name}.skip", say("newsroom.sent_skipped", days=days, before=before)
            )
        key, plan = config.date_plans.get(day, ("", None))
        is_other = changes.paper.terms_on(day).prize != changes.before[day].terms.prize
        if plan and plan.contest and is_other and not changes.paper.name:
            raise SettingError(f"{key}.contest", say("newsroom.sent_contest", days=days, before=before))
