"""The technique ladder, effort, and steps put into words."""
