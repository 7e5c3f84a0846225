"""Dates and weekdays as people write them."""

import contextlib
from datetime import date, timedelta
from random import Random

import pytest
from babel.dates import format_date

from bookgen.config.dates import Span, parse_span, parse_weekdays


@pytest.mark.parametrize(
    "text",
    [
        *("2027-01-14", "2027/1/14", "2027.01.14", "20270114", "2027–01–14", " 2027-01-14 00:00:00"),
        *("14/01/2027", "1/14/2027", "14.1.2027", "14-Jan-2027", "Jan. 14th, 2027", "14 JANUARY 2027"),
        *("Thursday, January 14, 2027", "jueves, 14 de enero de 2027", "14 ene 2027", "2027-01-14T00:00:00Z"),
    ],
)
def test_spellings_of_one_day(text):
    assert parse_span(text) == Span(date(2027, 1, 14), date(2027, 1, 14))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2028-02", "2028-02-01..2028-02-29"),
        ("agosto de 2027", "2027-08-01..2027-08-31"),
        ("8/2027", "2027-08-01..2027-08-31"),
        ("2027", "2027-01-01..2027-12-31"),
        ("2027-01..2027-03", "2027-01-01..2027-03-31"),
        ("2027-01-04 – 2027-01-09", "2027-01-04..2027-01-09"),
        ("2027-01-04/2027-01-09", "2027-01-04..2027-01-09"),
        ("4 Jan 2027 to 9 Jan 2027", "2027-01-04..2027-01-09"),
        ("03/03/2027", "2027-03-03"),
        ("mar 2 mar 2027", "2027-03-02"),
        ("1.º de mayo de 2027", "2027-05-01"),
    ],
)
def test_spans(text, expected):
    assert str(parse_span(text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2027", "ambiguous.*2027-02-01 or 2027-01-02"),
        ("2027-02-29", "has 28 days"),
        ("2027-13-01", "no month"),
        ("14/01/27", "year in full"),
        ("Jan 14", "year in full"),
        ("Monday 14 January 2027", "is a Thursday"),
        ("2027-03..2027-01", "earlier date first"),
        ("0027-01-01", "out of range"),
        ("", "not a date"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_span(text)


def test_dates_as_babel_writes_them_are_read_back():
    rng = Random(1)
    for _ in range(300):
        day = date(2020, 1, 1) + timedelta(rng.randrange(5000))
        text = format_date(day, rng.choice(("medium", "long", "full")), rng.choice(("en", "en_GB", "es")))
        assert parse_span(text) == Span(day, day), text


def test_jumbled_text_is_a_span_or_a_value_error():
    rng = Random(2)
    pieces = ("2027", "01", "31", "0", "-", "/", "..", " ", "mar", "to", "de", "²", "٣", "9" * 30, ",", "s")
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randrange(7)))
        with contextlib.suppress(ValueError):
            first, last = parse_span(text)
            assert date(1900, 1, 1) <= first <= last
        with contextlib.suppress(ValueError):
            assert set(parse_weekdays(text)) <= set(range(7))


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("mon, tue, wed, thu, fri, sat, sun", range(7)),
        ("Mondays, Tues, Weds, Thurs., Friday, Sa, Su", range(7)),
        ("lunes, martes, miércoles, jueves, viernes, sábado y domingo", range(7)),
        ("lun, mar, mie, jue, vie, sáb, dom", range(7)),
        ("lunes a viernes", range(5)),
        ("sat-mon", (5, 6, 0)),
    ],
)
def test_weekdays(text, days):
    assert parse_weekdays(text) == list(days)
