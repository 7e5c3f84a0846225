"""Magic squares: constructions and fill-in puzzles."""
