"""A paperback's cover: back, spine and front on one sheet."""

from bookgen.products.book.cover.design import BLEED, CoverDesign
from bookgen.products.book.cover.image import CoverImage, load_cover_image
from bookgen.products.book.cover.page import cover_page

__all__ = ["BLEED", "CoverDesign", "CoverImage", "cover_page", "load_cover_image"]
