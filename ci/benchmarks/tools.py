"""What the benchmarks share."""

import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union
from unittest.mock import patch

ROOT = Path(__file__).resolve().parents[2]
GOLFJUDGE = Path(os.environ.get("GOLFJUDGE") or ROOT / "build/golfjudge")
SUBMISSIONS = ROOT / "submissions"
FIXTURES = ROOT / "ci/benchmarks/fixtures"
CORES = len(os.sched_getaffinity(0))
INTERPRETERS = {
    ".js": "/usr/bin/node",
    ".lua": "/usr/bin/lua5.4",
    ".pl": "/usr/bin/perl",
    ".py": "/usr/bin/python3",
    ".rb": "/usr/bin/ruby",
    ".sh": "/bin/bash",
}

Word = Union[str, int, Path]
missed: list[str] = []


@dataclass
class Run:
    seconds: float
    # Of the judge, or of any process below it that is larger.
    peak_megabytes: float
    entries: Any

    @property
    def verdict(self) -> str:
        return str(self.entries[0]["verdict"])


@contextmanager
def empty_cache() -> Iterator[Path]:
    """Gives a folder to work in, which holds golfjudge's cache too."""
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ, XDG_CACHE_HOME=name):
        yield Path(name)


def golfjudge(*arguments: Word) -> Run:
    # Through GNU time, since a child of this process would start with this one's memory as its peak.
    command = ("/usr/bin/time", "--format", "%M", GOLFJUDGE, *arguments, "--format", "json")
    started = time.monotonic()
    run = subprocess.run([str(word) for word in command], capture_output=True, check=False)
    seconds = time.monotonic() - started
    if not run.stdout:
        raise SystemExit(f"golfjudge gave no results: {run.stderr.decode(errors='replace')}")
    return Run(seconds, int(run.stderr.split()[-1]) * 1024 / 1e6, json.loads(run.stdout)["entries"])


def measure(*arguments: Word) -> str:
    command = (GOLFJUDGE.with_name("golfjudge-measure"), *arguments)
    return subprocess.check_output([str(word) for word in command], text=True)


def rounded_up(figure: float, decimals: int = 2) -> str:
    """For a figure that is better when it is smaller, so that rounding never makes it meet a target."""
    return f"{math.ceil(figure * 10**decimals) / 10**decimals:.{decimals}f}"


def rounded_down(figure: float, decimals: int = 2) -> str:
    """For a figure that is better when it is larger."""
    return f"{math.floor(figure * 10**decimals) / 10**decimals:.{decimals}f}"


def report(what: str, figure: str, target: str, holds: bool) -> None:
    print(f"| {what} | {figure} | {target}{'' if holds else ': **missed**'} |", flush=True)
    if not holds:
        missed.append(what)
