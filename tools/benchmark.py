"""Times training and use on this machine's device, and prints the tables.

    python tools/benchmark.py [steps] [loop] [prepare] [use] [onnx] [--data CELEBA]
    python tools/benchmark.py race --data CELEBA [--minutes 20]
    python tools/benchmark.py --check

Each timing runs in a process of its own, with an empty compilation cache.
"""

import argparse
import functools
import math
import os
import tempfile
from typing import Any

from benchmarks import check, pipeline, race, steps, usage
from benchmarks.workers import in_turns, isolated, untimed

PARTS = ("steps", "loop", "prepare", "use")
PAPER = ("attgan", "pix2pix", "pix2rgbd", "vrn")  # The configs that have twins in PyTorch.
_CHECK_SECONDS = 12  # For each config: all the turns on a GPU, and one on a small CPU.


def table(rows: list[dict[str, Any]]) -> str:
    """Rows as Markdown."""

    def cell(value: object) -> str:
        return f"{float(f'{value:.3g}'):g}" if isinstance(value, float) else str(value)

    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = [columns, ["---"] * len(columns), *([row.get(c, "") for c in columns] for row in rows)]
    return "\n".join(f"| {' | '.join(map(cell, line))} |" for line in lines)


def step_rows(names: list[str], seconds: float) -> list[dict[str, Any]]:
    """Our step, beside PyTorch's two, for each config. Their turns end after `seconds`."""
    device, peak = isolated(steps.matmul_rate)
    print(f"{device}: {peak:.0f} GFLOP/s in a large matrix product", flush=True)
    twinned = [name for name in names if name in PAPER]
    rows, likeness = [], dict(zip(twinned, untimed(steps.compare_outputs, twinned), strict=True))
    for name, gigaflops in zip(names, untimed(steps.gigaflops, names), strict=True):
        rivals = {"ours": functools.partial(steps.time_jax, name)}
        if name in PAPER:
            rivals["PyTorch eager"] = functools.partial(steps.time_torch, name, False)
            rivals["PyTorch tuned"] = functools.partial(steps.time_torch, name, True)
        runs = in_turns(rivals, seconds)
        ours = runs["ours"]
        ours |= likeness.get(name, {})
        for who, run in runs.items():
            rate = run["images/s"]
            shares = {"ours is": f"{ours['images/s'] / rate:.2f}x", "GFLOP an image": gigaflops}
            shares["of matmul rate"] = f"{rate * gigaflops / peak:.0%}"
            rows.append({"config": name, "step": who, "images/s": rate} | shares | run)
            print(rows[-1], flush=True)
    return rows


def race_rows(data: str, minutes: float) -> list[dict[str, Any]]:
    """Each rival for that long; then ours, for ever longer until it is as real as all of them."""
    rows = [isolated(race.train_torch, name, data, minutes) for name in race.RIVALS]
    best = min(row["realism gap"] for row in rows)
    for share in (0.05, 0.0625, 0.1, 0.2, 0.5, 1):
        rows.append(isolated(race.train_ours, data, share * minutes))
        if rows[-1]["realism gap"] <= best:
            break
    return rows


def main() -> None:
    """Runs the chosen parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"of {', '.join(PARTS)} (default: these), race or onnx"
    )
    parser.add_argument(
        "--configs", default=",".join((*PAPER, "attgan:compact", "portrait:compact"))
    )
    parser.add_argument("--check", action="store_true", help="prove a new machine, offline")
    parser.add_argument("--data", default="builtin", help="photos for the loop and preparation")
    parser.add_argument("--minutes", type=float, default=20, help="for each rival in the race")
    args = parser.parse_args()
    if args.check:
        args.parts, args.configs = ["check", "steps"], ",".join(PAPER)
    measure = {
        "check": lambda: untimed(check.compare_with_cpu, check.one_config_for_each_task()),
        "steps": lambda: step_rows(
            args.configs.split(","), _CHECK_SECONDS if args.check else math.inf
        ),
        "loop": lambda: [isolated(pipeline.time_loop, args.data)],
        "prepare": lambda: [pipeline.time_preparation(args.data)],
        "onnx": lambda: isolated(usage.time_onnx),
        "race": lambda: race_rows(args.data, args.minutes),
        "use": lambda: isolated(usage.time_calls) + usage.time_commands(),
    }
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # Processes share the device.
        os.environ["JAX_COMPILATION_CACHE_DIR"] = cache
        os.environ["JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS"] = "0"
        tables = [table(measure[part]()) for part in args.parts or PARTS]
    print("", *tables, sep="\n\n")


if __name__ == "__main__":
    main()
