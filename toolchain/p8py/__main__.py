"""`python -m p8py` is the `p8py` command."""

from p8py.cli import main

if __name__ == "__main__":
    main()
