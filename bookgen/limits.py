"""Limits on input, well above real use. What passes one is refused at once."""

CONFIG_BYTES = 500_000
CONFIG_DEPTH = 20
#: Keys and values in a config, with every alias written out.
CONFIG_VALUES = 20_000
PUZZLES = 10_000
MANIFEST_BYTES = 200_000_000
