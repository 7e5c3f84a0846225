"""What bookgen needs of the computer: files, text, pictures, locks and workers."""
