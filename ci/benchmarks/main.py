"""Runs the benchmarks that are named, or all, and prints a Markdown table."""

import sys

import comparing
import fuzzing
import grading
import host_fuzzing
import large_case
import quick
import rejections
import running
import serving
import serving_busy
import timeouts
import tools

BENCHMARKS = {
    "cases": running.cases,
    "animations": running.animations,
    "workers": running.workers,
    "flood": running.flood,
    "fuzz": fuzzing.speed,
    "fuzz-programs": fuzzing.warm_programs,
    "fuzz-dominoes": fuzzing.dominoes,
    "fuzz-host": host_fuzzing.speed,
    "fuzz-seconds": host_fuzzing.punctuality,
    "host-cache": host_fuzzing.one_more_entry,
    "fuzz-memory": fuzzing.memory,
    "compare": comparing.speed,
    "grade": grading.contest,
    "scale": grading.scale,
    "serve-load": serving.load,
    "serve-verdict": serving.idle_verdict,
    "serve-standings": serving_busy.leaderboard,
    "serve-crowded": serving_busy.crowded_verdict,
    "loops": timeouts.loops,
    "half-limit": timeouts.half_limit,
    "wrong": rejections.wrong_answers,
    "wrong-r-raku": rejections.wrong_answers_in_slow_starters,
    "quick": quick.speed,
    "replay": rejections.replay,
    "luck": rejections.luck,
    "large-case": large_case.memory,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(BENCHMARKS)
    if not BENCHMARKS.keys() >= set(names):
        sys.exit("the benchmarks are " + ", ".join(BENCHMARKS))
    print("| Measure | Figure | Target |\n|---|---|---|")
    for name in names:
        with tools.empty_cache():
            BENCHMARKS[name]()
    sys.exit(1 if tools.missed else 0)
