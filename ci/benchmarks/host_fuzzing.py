"""Fuzzing a host's challenge against the built-in tab, and what a host's programs cost. Each starts with no cache."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from tools import FIXTURES, GOLFJUDGE, SUBMISSIONS, Run, Word, empty_cache, golfjudge, report, rounded_down, rounded_up
from variants import RIGHT


def example_in(work: Path) -> Path:
    subprocess.run([GOLFJUDGE, "new", work / "example"], capture_output=True, check=True)
    return work / "example"


def sum_with(program: str, work: Path) -> Path:
    """The challenge `sum`, with another reference or with a checker."""
    folder = work / "sum"
    shutil.copytree(FIXTURES / "challenges/sum", folder)
    if program.startswith("reference"):
        (folder / "reference.py").unlink()
    shutil.copy(FIXTURES / "hosts" / program, folder)
    return folder


def fuzzed(entry: Path, challenge: Word, *options: Word) -> Run:
    with tempfile.NamedTemporaryFile("w", suffix=entry.suffix) as right:
        right.write(entry.read_text().replace("LONGEST", RIGHT))
        right.flush()
        return golfjudge("fuzz", right.name, "--challenge", challenge, "-j1", *options)


def rate_of(run: Run) -> float:
    return float(run.entries[0]["runs"]) / run.seconds if run.verdict == "accepted" else 0


def speed() -> None:
    kinds = ".py", ".js", ".pl", ".rb", ".lua", ".java", ".c", ".cpp"
    tab = {kind: rate_of(fuzzed(FIXTURES / f"tab/function{kind}", "tab")) for kind in kinds}

    def compare(what: str, entry: Path, challenge: Path) -> None:
        rate = rate_of(fuzzed(entry, challenge))
        share = rate / tab[entry.suffix]
        figure = f"{rounded_down(share)}x ({int(rate)} runs/s, {tab[entry.suffix]:.0f} runs/s)"
        report(f"Fuzzing {what}, against a `tab` function", figure, "at least 0.2x", share >= 0.2)

    with empty_cache() as work:
        compare("the example from `new`, in Python", example_in(work) / "entries/author-a/gap.py", work / "example")
    with empty_cache():
        compare("cases as text, in Python", FIXTURES / "text-sum/function.py", FIXTURES / "challenges/text-sum")
    for program in "checker.py", *(f"reference{kind}" for kind in kinds[1:]):
        with empty_cache() as work:
            entry = (FIXTURES / "sum/function").with_suffix(Path(program).suffix)
            compare(f"`sum` with a `{program}`, in that language", entry, sum_with(program, work))
    # The quickest of entries, where all of the host's programs are in Python.
    with empty_cache():
        compare("`sum` with a `reference.py`, in C", FIXTURES / "sum/function.c", FIXTURES / "challenges/sum")


def punctuality() -> None:
    def check(what: str, entry: Path, challenge: Word) -> None:
        run = fuzzed(entry, challenge, "--seconds", 5)
        report(f"`fuzz --seconds 5` on {what}", f"{rounded_up(run.seconds, 1)} s", "at most 6 s",
               run.seconds <= 6 and run.verdict == "accepted")

    with empty_cache() as work:
        check("the example from `new`", example_in(work) / "entries/author-a/gap.py", work / "example")
    for pause in 0.2, 3:
        with empty_cache() as work:
            reference = shutil.copytree(FIXTURES / "challenges/sum", work / "sum") / "reference.py"
            reference.write_text(f"import time\ntime.sleep({pause})\n{reference.read_text()}")
            check(f"a reference that takes {pause} s a case", FIXTURES / "sum/function.py", reference.parent)
    check("`dominoes`", SUBMISSIONS / "dominoes/program.py", "dominoes")


def one_more_entry() -> None:
    with empty_cache() as work:
        challenge = example_in(work)
        command = ("judge", challenge / "entries/author-b/gap.pl", "-j1")
        golfjudge("judge", challenge / "entries/author-a/gap.py")
        with_cache, without = golfjudge(*command), golfjudge(*command, "--no-cache")
    gain = rounded_down(without.seconds / with_cache.seconds, 1)
    figure = f"{gain}x faster ({with_cache.seconds:.2f} s, {without.seconds:.2f} s)"
    report("Judging a second entry for the example, against `--no-cache`", figure, "faster", float(gain) > 1)
