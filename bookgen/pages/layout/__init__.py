"""Pages as positioned lines, fills and text. Knows no puzzle rule and no file format."""
