"""Arguments, progress and messages. No logic of its own."""
