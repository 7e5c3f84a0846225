"""The studio as static files, with its Python in the browser. `python run.py site` writes them."""
