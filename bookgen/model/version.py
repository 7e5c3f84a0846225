"""The version, which the manifest records with each puzzle."""

VERSION = "0.2.0"
