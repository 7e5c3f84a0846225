"""Other programs' files: puzzles and rosters."""
