"""Filling, digging, batches and repeats."""
