"""`python -m p8py` is the `p8py` command."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the current folder first on the path, where a game's modules would be run in place of our imports.
    if not sys.flags.safe_path and sys.path[0] == os.getcwd():
        del sys.path[0]

    from p8py.cli import main

    main()
