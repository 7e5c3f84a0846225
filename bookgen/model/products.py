"""The products, the default first. Each has a module of its name in `config/` and in `products/`."""

PRODUCTS = ("book", "daily", "handout")
