"""The address of one puzzle on a published page."""


def puzzle_url(page_url: str, id: str) -> str:
    return f"{page_url}#{id}"
