"""Whether two pictures show the same thing."""

#: They do if all but so many squares differ by no more grey than this, of 255.
_SPECKS, _SLIGHT = 8, 100


def cropped(pixels: bytes, width: int, left: int, top: int, right: int, bottom: int) -> bytes:
    """Of a picture in colour."""
    return b"".join(
        pixels[3 * (row * width + left) : 3 * (row * width + right)] for row in range(top, bottom)
    )


def are_unlike(one: bytes, other: bytes, width: int, plates: int) -> bool:
    """Of two pictures of one size, compared in squares of four pixels: versions of PDFium smooth edges
    differently. Each picture is one big int. With its greys cut to an eighth, a square's sum is under 128;
    so with 128 added to one's, a single subtraction gives every difference, with no borrowing."""
    if one == other:
        return False

    def sums(pixels: bytes) -> int:
        eighths = int.from_bytes(pixels.translate(bytes(grey // 8 for grey in range(256))))
        pairs = eighths + (eighths >> 8 * plates)
        return pairs + (pairs >> 8 * plates * width)

    changes = int.from_bytes(b"\x80" * len(one)) + sums(one) - sums(other)
    slight = bytes(range(128 - _SLIGHT // 2, 129 + _SLIGHT // 2))
    return len(changes.to_bytes(len(one)).translate(None, slight)) > _SPECKS
