"""What a date's files were built from, so that `verify` can say whether a rebuild would give them again."""

import hashlib

from bookgen.model.version import VERSION


def build_stamp(config_text: str) -> str:
    """bookgen's version, a space, and a digest of the config."""
    lines = "\n".join(config_text.splitlines())
    return f"{VERSION} {hashlib.sha256(lines.encode(errors='replace')).hexdigest()[:12]}"
