"""Propagation and search, and the independent proof of a single solution."""
