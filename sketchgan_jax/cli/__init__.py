"""The `sketchgan` command. Each subcommand imports what it needs only when it runs."""

import argparse
import gc
import importlib
import sys
from pathlib import Path
from types import ModuleType

from sketchgan_jax.errors import UserError

_MODEL = "a shipped model's name, a workdir, a checkpoint or an export"
_CONFIG = "a file or a name, with a variant if wanted: configs/attgan.py, vrn:compact"
_IMPORT = "a Python file that registers your own model; repeatable"
_OVERRIDES = "Change any setting with --config.KEY=VALUE, as in --config.train.minutes=30."


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "sketchgan", description="Draw a face; get a photo and a 3D face."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, run: str, text: str, epilog: str = "") -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=text, description=text, epilog=epilog, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        sub.add_argument(
            "--import", dest="imports", action="append", default=[], help=_IMPORT, metavar="FILE"
        )
        return sub

    add = command("generate", "generate", "turn drawings into photos or 3D faces").add_argument
    add("inputs", nargs="+", help="drawings or folders of them; photos, with --model vrn")
    add("-o", "--output", required=True, help="a file, or a folder for several inputs")
    add("--format", help="png, jpg, glb, ply, obj, stl or depth.png (default: the file's, or png)")
    add("--model", default="shipped:portrait", help=f"{_MODEL} (default: portrait)")
    add(
        "--vrn",
        default="",
        help="what turns the photo into 3D (default: head for a portrait, or vrn)",
    )
    add("--height", type=float, help="an STL's height in millimetres (default: life size)")
    add("--attributes", action="append", default=[], help="such as Blond_Hair,Rosy_Cheeks=0.5")
    add("--colors", action="append", default=[], help="such as 'hair=#b5523b,skin=#8d5524'")
    add("--seed", action="append", default=[], help="other faces for a drawing: 3, 1,4,7 or 1-8")
    add("--transparent", action="store_true", help="leave the backdrop out of a PNG")
    add("--force", action="store_true", help="also replace files that generate did not write")
    add("--like", default="", help="a photo, whose colours, sex and age fill in what is left out")
    add("--face", default="", help="of several, a number from the largest (1), or all")
    add("--anchors", default="", help="both eyes and the mouth in pixels, as X,Y,X,Y,X,Y")
    add("--no-fit", dest="fit", action="store_false", help="the input is already in the frame")

    add = command("serve", "serve", "run the drawing studio").add_argument
    add("--model", action="append", help=f"{_MODEL}; repeat for more (default: the shipped ones)")
    add("--vrn", default="", help="what turns photos into 3D (default: head for portrait, or vrn)")
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    add("--port", type=int, default=8000, help="default: 8000")

    add = command("train", "train", "train a model, or resume", _OVERRIDES).add_argument
    add("--config", required=True, help=_CONFIG)
    add("--workdir", help="where the run is kept (default: runs/NAME)")
    add("--coordinator", help="HOST:PORT of process 0, to train on several hosts")
    add("--processes", type=int, help="how many processes train together")
    add("--process", type=int, help="this one's number, from 0")

    add = command("prepare", "train", "prepare data ahead of training", _OVERRIDES).add_argument
    add("--config", default="attgan", help=f"{_CONFIG} (default: attgan)")

    add = command("evaluate", "evaluate", "measure a model; write JSON and HTML").add_argument
    add("--model", default="attgan", help=f"{_MODEL} (default: attgan)")
    add("-o", "--output", default="report", help="the report's folder (default: report)")
    add("--data", default="", help="the photos (default: those that the model trained with)")
    add("--split", default="test", choices=["validation", "test"], help="default: test")
    add("--count", type=int, default=400, help="people to test; as many others are the reference")
    add("--judge", default="", help="a trained classifier, for edit success")
    add("--strength", type=float, default=1.0, help="of the edits (default: 1)")
    add("--vrn", default="vrn", help="for the depth error of a photo model (default: vrn)")
    add("--drawings", action="append", default=[], help="a folder of people's drawings; repeatable")
    add("--aflw", default="", help="the AFLW2000-3D folder, for a VRN's landmark depth error")
    add("--skip", default="", help="measures that need a download and are not wanted: fid,realism")

    add = command("export", "export", "write a model's weights, config and StableHLO").add_argument
    add("--model", "--workdir", required=True, help=_MODEL)
    add("-o", "--output", required=True, help="a new folder")
    add("--no-stablehlo", dest="stablehlo", action="store_false", help="weights and config only")
    add("--onnx", action="store_true", help="also model.onnx and controls.json")
    return parser


def _command(name: str) -> ModuleType:
    """Its imports make many lasting objects, in which a search for garbage only wastes time."""
    gc.disable()
    try:
        return importlib.import_module(f"{__name__}.{name}")
    finally:
        gc.freeze()
        gc.enable()


def main(argv: list[str] | None = None) -> int:
    """Runs a command and gives its exit status."""
    parser = _parser()
    args, overrides = parser.parse_known_args(argv)
    args.overrides = overrides
    if args.overrides and args.run != "train":
        parser.error(f"unrecognized arguments: {' '.join(args.overrides)}")
    try:
        for file in args.imports:
            importlib.import_module("sketchgan_jax.config").import_file(Path(file).expanduser())
        return _command(args.run).run(args) or 0
    except (UserError, OSError) as error:
        print(f"sketchgan: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
