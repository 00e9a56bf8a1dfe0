"""A live contest on loopback while every core is taken: how long the leaderboard and a verdict then take."""

import json
import platform
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import variants
from contest_server import Server
from serving import PLAYERS, contest, join_all, play, sum_entry
from tools import CORES, GOLFJUDGE, SUBMISSIONS, report, rounded_up


class Load(NamedTuple):
    name: str
    challenge: str
    source: str


def standings_seconds(server: Server) -> list[float]:
    """How long each of 5,000 requests for the standings takes, with one every few milliseconds."""
    connection = server.connect()
    times = []
    for _ in range(5000):
        time.sleep(0.002)
        started = time.perf_counter()
        connection.request("GET", "/api/standings")
        connection.getresponse().read()
        times.append(time.perf_counter() - started)
    connection.close()
    return times


def slowest_percentile(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def leaderboard_while_judging(folder: Path, level: str, tokens: list[str], load: Load) -> None:
    with Server(GOLFJUDGE, folder, "--sandbox", level) as server:
        idle = slowest_percentile(standings_seconds(server))
        # More than can be judged meanwhile, and each right one changes the standings.
        for spaces in range(3 * CORES, 0, -1):
            for token in tokens:
                server.submit(token, load.challenge, "perl", load.source + " " * spaces)
    # Slow answers come in bursts, most of them while the first jails start. So each round has a new server.
    rounds = []
    for _ in range(3):
        with Server(GOLFJUDGE, folder, "--sandbox", level) as server:
            rounds.append(standings_seconds(server))
            if server.call("host", server.host_token)["pending"] == 0:
                raise SystemExit(f"the queue of {load.name} ran out before the measuring was over")
    busy = slowest_percentile(sum(rounds, []))
    worst = rounded_up(max(map(slowest_percentile, rounds)) / idle, 1)
    figure = f"{rounded_up(busy / idle, 1)}x ({busy * 1e3:.2f} ms, {idle * 1e3:.2f} ms); {worst}x in the worst round"
    what = f"The leaderboard's 99th percentile with every core judging, against idle: {load.name}, {level}"
    report(what, figure, "at most 5x", busy <= 5 * idle)


def leaderboards_at(level: str, loads: list[Load]) -> None:
    with contest("--sandbox", level) as (server, folder):
        tokens = join_all(server)
        accepted = play(server, tokens, range(1), right_every=1)
        server.stop()
        figure = f"{accepted.lost} lost or misjudged; {int(60 * PLAYERS / accepted.seconds)} a minute"
        report(f"100 right submissions at once: {level}", figure, "none lost", accepted.lost == 0)
        for load in loads:
            with tempfile.TemporaryDirectory() as copy:
                shutil.copytree(folder, copy, dirs_exist_ok=True)
                leaderboard_while_judging(Path(copy), level, tokens, load)


def has_level(level: str) -> bool:
    command = [str(GOLFJUDGE), "doctor", "perl", "--sandbox", level, "--format", "json"]
    findings = subprocess.run(command, capture_output=True, check=False).stdout
    return bool(findings) and json.loads(findings)["sandbox"] == level


def leaderboard() -> None:
    loads = [
        Load("tab", "tab", (SUBMISSIONS / "tab/program.pl").read_text()),
        Load("sum", "sum", sum_entry("program.pl", variants.RIGHT)),
        Load("dominoes", "dominoes", (SUBMISSIONS / "dominoes/program.pl").read_text()),
        Load("endless loops", "sum", "1while 1"),
    ]
    for level in ("namespaces", "landlock"):
        if has_level(level):
            leaderboards_at(level, loads)
        else:
            print(f"| The leaderboard: {level} | skipped: this machine does not offer the level | |")


@contextmanager
def busy_processes() -> Iterator[None]:
    command = ["perl", "-e", "alarm 120; 1 while 1"]
    processes = [subprocess.Popen(command, start_new_session=True) for _ in range(CORES)]
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.wait()


def start_endless_animations(server: Server) -> None:
    """Each has a wait that cannot be skipped, so that it is timed in real time, at the ordinary priority."""
    ppoll = {"x86_64": 271, "aarch64": 73}[platform.machine()]
    source = f"<>; syscall {ppoll}, 0, 0, $t = pack('q2', 0, 1e8), 0, 0; 1while 1"
    for number in range(CORES):
        server.submit(server.join(f"looper-{number}"), "dominoes", "perl", source)
    # Until then they fill the cores' places in the queue.
    time.sleep(2)


def crowded_verdict() -> None:
    entries = {
        "tab": (SUBMISSIONS / "tab/program.py").read_text(),
        "sum": "lambda l:sum(l)",
    }

    def verdict_seconds(server: Server, token: str, challenge: str) -> float:
        times = []
        for _ in range(3):
            started = time.monotonic()
            verdict = server.result(token, server.submit(token, challenge, "python3", entries[challenge]))["verdict"]
            times.append(time.monotonic() - started)
            if verdict != "accepted":
                raise SystemExit(f"a right entry for {challenge} is {verdict}")
        return statistics.median(times)

    for challenge in entries:
        with contest() as (server, _):
            token = server.join("player")
            idle = verdict_seconds(server, token, challenge)
            with busy_processes():
                crowded = {"a busy process": verdict_seconds(server, token, challenge)}
            start_endless_animations(server)
            crowded["an endless animation"] = verdict_seconds(server, token, challenge)
            if server.call("host", server.host_token)["pending"] < CORES:
                raise SystemExit("the endless animations were rejected before the measuring was over")
        for neighbour, seconds in crowded.items():
            figure = f"{rounded_up(seconds / idle, 1)}x ({seconds:.2f} s, {idle:.2f} s)"
            what = f"A verdict beside {neighbour} on every core, against idle: {challenge}"
            report(what, figure, "at most 10x", seconds <= 10 * idle)
