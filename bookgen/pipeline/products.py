"""The list of products. Each is loaded when it is first built."""

from typing import Any

from bookgen.products.job import Job
from bookgen.products.stages import Plan


def plan_product(job: Job[Any]) -> Plan[Any]:
    match job.loaded.product:
        case "daily":
            from bookgen.products.daily import plan_daily

            return plan_daily(job)
        case "handout":
            from bookgen.products.handout.term import plan_handout

            return plan_handout(job)
    from bookgen.products.book import plan_book

    return plan_book(job)
