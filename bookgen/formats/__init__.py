"""The manifest, and other programs' puzzle files."""
