"""`python -m bookgen`."""

from bookgen.cli.main import main

if __name__ == "__main__":
    main()
