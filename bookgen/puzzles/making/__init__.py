"""Many puzzles of any kinds: each proved, and none repeated."""
