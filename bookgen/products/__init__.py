"""Book, daily and handout: which pages, in which order."""
