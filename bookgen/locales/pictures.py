"""Words for puzzles that are printed in pictures."""

from bookgen.locales import Words


def picture_name(label: str, words: Words) -> str:
    """A set's member has a name that a child would use, and any other emoji has Unicode's. The label of a
    user's own picture is its name."""
    if f"picture.{label}" in words:
        return words(f"picture.{label}")
    from emoji import demojize, is_emoji

    spellings = (label, f"{label}\ufe0f")
    named = (demojize(each, ("", ""), words.language) for each in spellings if is_emoji(each))
    return next(named, label).replace("_", " ")
