"""One wing: what a puzzle is, and how it is made, solved and graded. It knows no page."""
