"""One wing: how things look, where they stand, and each file format. It knows no puzzle's rule."""
