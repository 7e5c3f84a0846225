"""A book's cover: back, spine and front on one sheet, or for a home printer the front alone.

`brief` gathers a `CoverDesign` from the book, and `page` draws it. Each front is a module of `styles/`."""
