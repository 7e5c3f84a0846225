"""The look, as data: every size, grey, weight, face and ornament."""
