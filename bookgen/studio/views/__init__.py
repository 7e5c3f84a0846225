"""What each product's screens show of a layout, beside its pages."""

from bookgen.products.book import BookLayout
from bookgen.products.daily import DailyLayout
from bookgen.products.handout import HandoutLayout
from bookgen.products.stages import Layout
from bookgen.studio.views.base import View
from bookgen.studio.views.book import BookView
from bookgen.studio.views.daily import DailyView
from bookgen.studio.views.handout import HandoutView


def view_of(layout: Layout) -> View:
    if isinstance(layout, DailyLayout):
        return DailyView(layout)
    if isinstance(layout, HandoutLayout):
        return HandoutView(layout)
    assert isinstance(layout, BookLayout)
    return BookView(layout)
