"""Checks of the arguments that the commands and the API have in common."""

import secrets

from bookgen.locales import Words, fold, languages
from bookgen.model import limits
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import BookgenError


def check_number(key: str, value: object, least: int, most: int) -> None:
    """None passes: it stands for the default."""
    if value is not None and not (type(value) is int and least <= value <= most):
        raise BookgenError(say("build.not_whole", key=key, least=least, most=most))


def check_jobs(jobs: object) -> None:
    check_number("jobs", jobs, 1, limits.JOBS)


def name_of(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise BookgenError(say("build.not_a_name", key=key, found=type(value).__name__))
    return fold(value)


def seed_or_new(seed: int | None) -> int:
    check_number("seed", seed, 0, limits.SEED)
    return secrets.randbelow(10**9) if seed is None else seed


def words_in(language: str) -> Words:
    if (code := name_of("language", language)) not in languages():
        raise BookgenError(unknown(say("common.what.language"), language, languages()))
    return Words(code)
