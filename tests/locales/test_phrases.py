import re

import pytest

from bookgen.locales import Words, languages, phrases
from bookgen.pages.theme.typeface import default_typeface


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_every_language_has_every_phrase_with_the_same_placeholders(language):
    def shape(code):
        # One language may say "neither A nor B" where another says "not A or B".
        return {key: set(re.findall(r"\{(\w+?)(?:_or)?\}", text)) for key, text in phrases(code).items()}

    assert shape(language) == shape("en")


@pytest.mark.parametrize("language", languages())
def test_the_typeface_can_print_every_phrase(language):
    printed = {
        letter for key, text in phrases(language).items() if not key.startswith("web.") for letter in text
    }
    assert printed - {"\n"} <= default_typeface().metrics("regular").names.keys()


def test_a_label_is_text_and_never_a_format_string():
    words = Words("en", {"book.page": "{page.__class__} {0} {{page} {"})
    assert words("book.page", page="{page}") == "{page.__class__} {0} {{page} {"
