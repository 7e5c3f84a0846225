"""Any board with its digits and marks, drawn at any size.

`verify` reads puzzles back from what is drawn here, so each thing has one plain form. A thin line is a
cell's and a heavy one at least twice as wide. Cell positions follow from the placement's box alone.

In the grid, from the bottom layer up:

    shade        one grey fill without a stroke for each Shade, along its cells' edges
    grey mark    one closed path for a circle, a square or a whole thermometer: filled, or else outlined
    dark squares one fill of a crossword's squares that are no cells, less each half that holds a sum;
                 before it, where there is grey, one pale fill of those halves
    cell lines   one thin path of open two-point runs, broken where a sign stands; or, where cells stand
                 apart, one path of a loop for each, and no boundary
    house        one closed heavy path for each box or region, along its cells' edges
    boundary     one closed heavy path around the whole board (and around its hole)
    frame        one closed path, heavier still, for each frame
    run sums     one thin path of the split squares' diagonals, and a text in each half that has a sum
    wall         like a house, with its label where a cage has its sum
    cage         one dashed path just inside its cells. It is open at the top left of its first cell, where
                 the sum stands, above the cell's centre and starting left of any digit
    tile         one closed path of four lines and four curves, just inside its two cells
    sign         one open path of three points, astride the middle of an edge; the middle point lies in the
                 smaller cell
    operator     a white disc on the middle of an edge, then one path of two strokes: crossed for plus,
                 level for equals
    dot, bar     one filled and outlined path on the middle of an edge: a disc, or a box along the edge
    digit        one text a cell, centred across it, its baseline below the centre: larger for a given
                 than for a found digit
    fraction     two texts and a level bar between them, after its sign or whole number if it has one
    shape        one closed path, centred in the cell: filled for a given, outlined for a found one
    colour       an outlined disc, then one black path for its pattern (see `symbols`); a found one is smaller
    picture      an emoji's outline as one filled path, or the user's JPEG, centred; a found one is smaller
    corner       one black triangle in a top corner of each given's cell, where found pictures are no smaller
    pencil mark  type (or a symbol) under a third of the cell high, each digit in a place of its own

Under the grid, in this order:

    legend       the symbols in one line; only where they are not plain digits, and not
                 under a figure with found digits
    cut-outs     in place of a legend: one dashed path of straight runs, and a picture in each square of it
    tray         for each domino a path like a tile's, a dividing line, and a digit in each half
    notes        lines of type
"""

from bookgen.pages.layout.grid.draw import draw_figure
from bookgen.pages.layout.grid.measures import extent, least_cell

__all__ = ["draw_figure", "extent", "least_cell"]
