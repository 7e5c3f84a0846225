"""Checks of finished files, made by reading them back."""
