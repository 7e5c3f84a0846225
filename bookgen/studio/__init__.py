"""The studio: the three jobs in a browser. `interface.py` is all that the front end in `web/` can ask."""
