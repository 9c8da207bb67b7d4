"""Trains a model: python main.py --config=configs/attgan.py --workdir=/ckpt"""

import sys

from sketchgan_jax import cli

if __name__ == "__main__":
    sys.exit(cli.main(["train", *sys.argv[1:]]))
