"""Random legal configs, with the files that they name."""
