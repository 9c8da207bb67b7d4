"""`python -m sketchgan_jax` is the `sketchgan` command."""

import sys

from sketchgan_jax import cli

if __name__ == "__main__":
    sys.exit(cli.main())
