"""What a class is taught. A lesson is a list of blocks, and each heading in it starts a step."""
