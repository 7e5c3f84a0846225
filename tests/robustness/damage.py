"""Seeded damage to bytes, to text and to JSON."""

import copy

_EXTREMES = (b"\0\0\0\0", b"\xff\xff\xff\xff", b"\x7f\xff", b"\x80\0", b"\0\1")
_VALUES = (
    None,
    True,
    -1,
    0,
    99,
    10**12,
    1e308,
    "",
    "x",
    "../x",
    "9999-12-31",
    "0001-01-01",
    [],
    [[]],
    [1],
    {},
)


def damaged_bytes(data, rng):
    if rng.random() < 0.1:
        return data[: rng.randrange(len(data))]
    spoilt = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        at = rng.randrange(len(data))
        new = rng.choice([bytes([data[at] ^ 1 << rng.randrange(8)]), rng.randbytes(1), rng.choice(_EXTREMES)])
        spoilt[at : at + len(new)] = new
    return bytes(spoilt)


def damaged_text(text, pieces, rng):
    """One of `pieces`, or a part of the text itself, is put in here and there."""
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        new = rng.choice(pieces) if rng.random() < 0.8 else text[other : other + rng.randint(0, 30)]
        text = text[:at] + new + text[at + rng.choice([0, 0, 0, 1, 3, 20]) :]
    return text


def addresses(value, address=()):
    """Of every value inside it. A list is stood for by its first item and its last."""
    keys = list(value) if isinstance(value, dict) else []
    if isinstance(value, list) and value:
        keys = sorted({0, len(value) - 1})
    for key in keys:
        yield (*address, key)
        yield from addresses(value[key], (*address, key))


def damaged_json(data, address, rng):
    """The value at `address` is lost, or becomes another."""
    holder = data = copy.deepcopy(data)
    for key in address[:-1]:
        holder = holder[key]
    if rng.random() < 0.1:
        del holder[address[-1]]
    else:
        holder[address[-1]] = rng.choice(_VALUES)
    return data
