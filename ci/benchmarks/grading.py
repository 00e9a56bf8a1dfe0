"""Grading a contest: against a shell loop, from the cache, and at ten times the size."""

import os
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from tools import CORES, INTERPRETERS, SUBMISSIONS, golfjudge, measure, report, rounded_up

LIGHT = ["tab/program.pl", "triomino/program.lua", "triomino/program.lua", "triomino/program.sh"]
MIXED = LIGHT * 3 + ["tab/program.pl"] * 2 + ["tab/program.py"] * 2 + ["triomino/program.py"] * 3 + ["tab/program.rb"]
# One entry in eleven is broken like this.
FAULTS = {"tab": ("*12", "*11"), "triomino": ("54", "55")}


def write_contest(folder: Path, kinds: list[str], size: int) -> list[tuple[str, Path]]:
    """Every entry gets a comment of its own, so that the cache cannot take one for another."""
    entries = []
    for number in range(size):
        kind = kinds[number % len(kinds)]
        source = SUBMISSIONS / kind
        code = source.read_text().replace(*FAULTS[source.parent.name]) if number % 11 == 10 else source.read_text()
        file = folder / source.parent.name / f"author-{number}" / source.name
        file.parent.mkdir(parents=True)
        file.write_text(f"{code}\n{'--' if source.suffix == '.lua' else '#'} {number}")
        entries.append((kind, file))
    return entries


def write_loop(folder: Path, kind: str) -> Path:
    """A script that runs an entry on each case until one differs. It is told how the entry takes its input."""
    source = SUBMISSIONS / kind
    inputs = measure("suite", source.parent.name).splitlines()
    if source.parent.name == "triomino":
        inputs = [str(int(hole[0]) * 8 + int(hole[2])) for hole in inputs]
    lines = []
    for number, text in enumerate(inputs):
        given, expected = (folder / f"{kind.replace('/', '-')}.{number}.{part}" for part in ("in", "ans"))
        given.write_text(text + "\n")
        command = f'{INTERPRETERS[source.suffix]} "$1" {shlex.join(text.split())} <{given}'
        subprocess.run(["bash", "-c", f"{command} >{expected} 2>/dev/null", "-", source], check=True)
        lines.append(f"timeout 10 {command} 2>/dev/null | cmp -s - {expected} || exit 0")
    script = folder / (kind.replace("/", "-") + ".bash")
    script.write_text("\n".join(lines))
    return script


def contest() -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        os.environ["XDG_CACHE_HOME"] = name
        entries = write_contest(work / "entries", MIXED, 200)
        loops = {kind: write_loop(work, kind) for kind in set(MIXED)}
        jobs = "".join(f"{loops[kind]} {file}\n" for kind, file in entries)
        started = time.monotonic()
        subprocess.run(["xargs", "-P", str(CORES), "-L1", "bash"], input=jobs, text=True, check=True)
        loop = time.monotonic() - started

        first, again = (golfjudge("grade", work / "entries") for _ in range(2))
        figure = f"{rounded_up(first.seconds / loop)}x the time ({first.seconds:.0f} s, {loop:.0f} s)"
        report("Grading 200 mixed entries, against a shell loop", figure, "no slower", first.seconds <= loop)
        figure = f"{int(first.seconds / again.seconds)}x faster ({again.seconds:.2f} s)"
        holds = first.seconds >= 50 * again.seconds and first.entries == again.entries
        report("Grading them again, with nothing changed", figure, "at least 50x", holds)


def scale() -> None:
    runs = []
    for size in (200, 2000):
        with tempfile.TemporaryDirectory() as name:
            os.environ["XDG_CACHE_HOME"] = name
            write_contest(Path(name, "entries"), LIGHT, size)
            runs.append(golfjudge("grade", Path(name, "entries")))
    growth, peak = runs[1].seconds / runs[0].seconds, runs[1].peak_megabytes
    figure = f"{rounded_up(growth, 1)}x the time, {rounded_up(peak, 0)} MB"
    report("2,000 entries against 200", figure, "at most 11x, under 256 MB", growth <= 11 and peak < 256)
