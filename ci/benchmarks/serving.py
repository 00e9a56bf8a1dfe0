"""A live contest on loopback: under load, and when idle."""

import json
import os
import shutil
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import variants
from contest_server import Server
from tools import FIXTURES, GOLFJUDGE, SUBMISSIONS, golfjudge, report, rounded_up

PLAYERS = 100
SETTINGS = """seed = 7
challenges = ["short-sum", "sum", "tab", "dominoes"]
[contest]
submissions_per_minute = 1000
queue_per_player = 100
"""
# Lua starts quickly, so that the server's own share of the cost is as large as it can be.
RIGHT = 's=0 for n in io.read"a":gmatch"%S+"do s=s+n end print(s)'
WRONG = RIGHT.replace("s=0", "s=1")


@contextmanager
def contest(*options: str) -> Iterator[tuple[Server, Path]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = name
        for challenge in ("short-sum", "sum"):
            shutil.copytree(FIXTURES / "challenges" / challenge, folder / challenge)
            # The first two are samples, so that a wrong entry has its second run.
            cases = [json.loads(line) for line in (folder / challenge / "cases.jsonl").read_text().splitlines()]
            lines = [json.dumps({**case, "sample": number < 2}) + "\n" for number, case in enumerate(cases)]
            (folder / challenge / "cases.jsonl").write_text("".join(lines))
        (folder / "golfjudge.toml").write_text(SETTINGS)
        with Server(GOLFJUDGE, folder, *options) as server:
            yield server, folder


def join_all(server: Server) -> list[str]:
    return [server.join(f"player-{number}") for number in range(PLAYERS)]


def resident_megabytes(server: Server) -> float:
    return int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


@dataclass
class Round:
    seconds: float
    lost: int
    megabytes: float


def play(server: Server, tokens: list[str], tries: range, right_every: int) -> Round:
    """Each player submits and waits for the verdict, once for each try. Every right try is a byte shorter."""

    def one_player(number: int) -> int:
        lost = 0
        for attempt in tries:
            is_right = (number + attempt) % right_every == 0
            source = (RIGHT if is_right else WRONG) + " " * (30 - attempt + number % 7)
            result = server.result(tokens[number], server.submit(tokens[number], "short-sum", "lua", source))
            lost += (result["source"], result["verdict"]) != (source, "accepted" if is_right else "wrong-answer")
        return lost

    started = time.monotonic()
    with ThreadPoolExecutor(PLAYERS) as pool:
        lost = sum(pool.map(one_player, range(PLAYERS)))
    return Round(time.monotonic() - started, lost, resident_megabytes(server))


def load() -> None:
    with contest() as (server, folder):
        tokens = join_all(server)
        # An accepted entry is run 300 times, so more of those would measure the judge and not the server.
        first, rest = (play(server, tokens, tries, right_every=10) for tries in (range(2), range(2, 20)))
        stored = sum(player["submissions"] for player in server.call("host", server.host_token)["players"])
        server.stop()
        kilobytes = (folder / "data/contest.sqlite").stat().st_size / 1e3 / stored
    seconds = first.seconds + rest.seconds
    lost = first.lost + rest.lost + 20 * PLAYERS - stored
    figure = f"{lost} lost or misjudged; {int(60 * stored / seconds)} a minute, {rounded_up(kilobytes, 1)} kB each"
    report("100 players and 2,000 submissions, one in ten right", figure, "none lost", lost == 0)
    growth = rest.megabytes / first.megabytes
    figure = f"{rounded_up(growth)}x ({first.megabytes:.1f} MB, {rest.megabytes:.1f} MB)"
    report("The server's memory after 2,000 submissions, against 200", figure, "flat: at most 1.2x", growth <= 1.2)
    cost = seconds / first.seconds
    figure = f"{rounded_up(cost, 1)}x the time ({first.seconds:.1f} s, {seconds:.1f} s)"
    report("2,000 submissions against 200", figure, "at most 11x", cost <= 11)


def sum_entry(file: str, longest: str) -> str:
    return (FIXTURES / "sum" / file).read_text().replace("LONGEST", longest)


def idle_verdict() -> None:
    entries = [
        ("tab", "python3", "py", (SUBMISSIONS / "tab/program.py").read_text()),
        ("dominoes", "perl", "pl", (SUBMISSIONS / "dominoes/program.pl").read_text()),
        ("sum", "perl", "pl", sum_entry("program.pl", variants.RIGHT)),
        ("sum", "c", "c", sum_entry("function.c", variants.RIGHT)),
        ("sum", "python3", "py", "lambda l:sum(l[1:])"),
        ("sum", "cpp", "cpp", sum_entry("program.cpp", "2")),
    ]
    with contest() as (server, folder):
        token = server.join("player")
        for challenge, language, extension, source in entries:
            file = folder / f"entry.{extension}"
            file.write_text(source)
            served, judged = [], []
            for _ in range(7):
                started = time.monotonic()
                verdict = server.result(token, server.submit(token, challenge, language, source))["verdict"]
                served.append(time.monotonic() - started)
                run = golfjudge("judge", file, "--challenge", challenge, "--config", folder / "golfjudge.toml")
                judged.append(run.seconds)
            on_server, by_judge = statistics.median(served), statistics.median(judged)
            figure = f"{rounded_up(on_server / by_judge)}x ({on_server:.2f} s, {by_judge:.2f} s)"
            holds = on_server <= 1.2 * by_judge and verdict == run.verdict
            what = f"A verdict on an idle server, against `judge`: {challenge}, {language}, {verdict}"
            report(what, figure, "at most 1.2x", holds)
