"""links/: the run's blocks again, under names that stay the same from run to run."""

from collections import defaultdict
from datetime import date

from bookgen.config.daily import LINKS
from bookgen.model.patterns import fill
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.files import is_block


def link_sources(changes: Changes) -> dict[str, tuple[date, str]]:
    """For each name, the date and the file that it is a copy of. Where several dates of the run would have
    one name, it goes to the first that is not sent, or else to the last."""
    pattern, rivals = changes.paper.config.links, defaultdict(list)
    for day, issue in changes.after.items() if pattern else ():
        if pattern and changes.run.holds(day):
            rivals[fill(pattern, day, issue.records[0].number)].append(day)
    sources = {}
    for stem, days in rivals.items():
        day = next((day for day in days if day not in changes.sent), days[-1])
        files = (
            {f.name: f.holds for f in changes.files[day]}
            if day in changes.files
            else changes.ledger[day].files
        )
        for name, holds in files.items():
            if is_block(holds):
                ending = "" if holds == "combined" else f"-{holds}"
                sources[f"{LINKS}/{stem}{ending}.{name.rpartition('.')[2]}"] = day, name
    return sources
