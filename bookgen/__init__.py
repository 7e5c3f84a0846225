"""Sudoku books, newspaper dailies and class handouts from a short YAML file."""
