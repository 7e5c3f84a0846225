"""One module for each output format; all draw the same shapes."""
