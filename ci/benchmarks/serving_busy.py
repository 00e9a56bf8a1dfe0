"""A live contest on loopback while every core is taken: how long the leaderboard and a verdict then take."""

import json
import os
import platform
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

import variants
from contest_server import Server
from serving import PLAYERS, contest, join_all, play, sum_entry
from tools import GOLFJUDGE, SUBMISSIONS, report, rounded_up

CORES = len(os.sched_getaffinity(0))


def slowest_percentile(server: Server) -> float:
    """Of 5,000 requests for the standings, one every few milliseconds, in seconds."""
    connection = server.connect()
    times = []
    for _ in range(5000):
        time.sleep(0.002)
        started = time.perf_counter()
        connection.request("GET", "/api/standings")
        connection.getresponse().read()
        times.append(time.perf_counter() - started)
    connection.close()
    return statistics.quantiles(times, n=100)[-1]


def leaderboard_while_judging(level: str, load: str, challenge: str, source: str, reports_rate: bool) -> None:
    with contest("--sandbox", level) as (server, _):
        tokens = join_all(server)
        accepted = play(server, tokens, range(1), right_every=1)
        idle = slowest_percentile(server)
        # More than can be judged meanwhile, and each right one changes the standings.
        for spaces in range(CORES, 0, -1):
            for token in tokens:
                server.submit(token, challenge, "perl", source + " " * spaces)
        busy = slowest_percentile(server)
        was_busy = server.call("host", server.host_token)["pending"] > 0
    if reports_rate:
        figure = f"{accepted.lost} lost or misjudged; {int(60 * PLAYERS / accepted.seconds)} a minute"
        report(f"100 right submissions at once: {level}", figure, "none lost", accepted.lost == 0)
    figure = f"{rounded_up(busy / idle, 1)}x ({busy * 1e3:.2f} ms, {idle * 1e3:.2f} ms)"
    what = f"The leaderboard's 99th percentile with every core judging, against idle: {load}, {level}"
    report(what, figure, "at most 5x", busy <= 5 * idle and was_busy and accepted.lost == 0)


def has_level(level: str) -> bool:
    command = [str(GOLFJUDGE), "doctor", "perl", "--sandbox", level, "--format", "json"]
    findings = subprocess.run(command, capture_output=True, check=False).stdout
    return bool(findings) and json.loads(findings)["sandbox"] == level


def leaderboard() -> None:
    loads = [
        ("tab", "tab", (SUBMISSIONS / "tab/program.pl").read_text()),
        ("sum", "sum", sum_entry("program.pl", variants.RIGHT)),
        ("dominoes", "dominoes", (SUBMISSIONS / "dominoes/program.pl").read_text()),
        ("endless loops", "sum", "1while 1"),
    ]
    for level in ("namespaces", "landlock"):
        if not has_level(level):
            print(f"| The leaderboard: {level} | skipped: this machine does not offer the level | |")
            continue
        for number, load in enumerate(loads):
            leaderboard_while_judging(level, *load, reports_rate=number == 0)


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
