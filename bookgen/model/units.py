"""Lengths are points."""

INCH = 72.0
MM = INCH / 25.4
