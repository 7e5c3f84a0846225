"""A digest of a form with all that it draws with, which is the same in whichever file it stands."""

import hashlib
from functools import lru_cache
from io import BytesIO
from typing import Any

from bookgen.host.user_pdf.page import UserPage


def fingerprint(form: Any) -> str:
    """`form` is pypdf's. Objects are known by the order in which they are met, and not by their numbers."""
    from pypdf.generic import IndirectObject, StreamObject

    digest, waiting, met = hashlib.sha256(), [form], dict[int, int]()
    while waiting:
        value = waiting.pop()
        if isinstance(value, IndirectObject):
            if value.idnum not in met:
                waiting.append(value.get_object())
            said = f"R{met.setdefault(value.idnum, len(met))}"
        elif isinstance(value, dict):
            entries = {key: each for key, each in sorted(dict.items(value)) if key != "/Length"}
            waiting += entries.values()
            data = StreamObject.get_data(value) if isinstance(value, StreamObject) else b""
            said = f"{[*map(str, entries)]}{hashlib.sha256(data).hexdigest()}"
        elif isinstance(value, list):
            waiting += value
            said = f"[{len(value)}]"
        elif isinstance(value, int | float):
            said = f"{float(value):.5f}"
        else:
            said = repr(value)
        digest.update(ascii(said).encode())
    return digest.hexdigest()[:16]


@lru_cache(maxsize=256)
def fingerprint_of(page: UserPage) -> str:
    from pypdf import PdfReader

    alone: Any = PdfReader(BytesIO(page.alone())).pages[0]
    return fingerprint(alone["/Resources"]["/XObject"]["/P"])
