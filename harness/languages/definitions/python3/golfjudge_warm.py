"""Runs a Python program once for each feed, and puts back in between what a program commonly changes.

With the argument "fork", for a program that may change more than that, each feed gets a copy of the process instead.
"""
import builtins
import posix
import sys

from golfjudge_reuse import NotedSleeps, WatchedModules
from golfjudge_streams import Streams
from golfjudge_wire import Channel, failure, main_namespace, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

BUILTINS = dict(vars(builtins))
globals().update({name: value for name, value in BUILTINS.items() if name[0] != "_"})

ACT_WHEN_IMPORTED = {"antigravity", "this"}
RECURSION_LIMIT = sys.getrecursionlimit() + 5


def reset(streams: Streams, path: str, line: str) -> None:
    data, *arguments = line.split()
    streams.reset(bytes.fromhex(data[1:]))
    sys.argv = [path, *map(text_of, arguments)]
    sys.setrecursionlimit(RECURSION_LIMIT)
    if vars(builtins) != BUILTINS:
        vars(builtins).clear()
        vars(builtins).update(BUILTINS)
    for module in "random", "numpy.random":
        if module in sys.modules:
            sys.modules[module].seed()
    for module in "fileinput", "decimal":
        sys.modules.pop(module, None)


def exit_status(error: SystemExit) -> str:
    if error.code is None or isinstance(error.code, int):
        return "x%d" % ((error.code or 0) & 255)
    print(error.code, file=sys.stderr)
    return "x1"


def run(code: "CodeType", path: str, forked: bool) -> str:
    namespace = main_namespace(path)
    result = "n"
    try:
        exec(code, namespace)
    except SystemExit as error:
        result = exit_status(error)
    except BaseException as error:
        result = failure(error)
    # What Python does on its way out, which would take longer than most programs if it also freed everything.
    for module, finish in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")) if forked else ():
        if module in sys.modules:
            getattr(sys.modules[module], finish)()
    for stream_in_use in sys.stdout, sys.stderr:
        try:
            stream_in_use.flush()
        except Exception:
            pass
    # This closes, and so flushes, the files that the program left open.
    namespace.clear()
    return result


def run_forked(code: "CodeType", path: str, streams: Streams, line: str) -> str:
    child = posix.fork()
    if child == 0:
        status = 1
        try:
            reset(streams, path, line)
            result = run(code, path, True)
            status = 0 if result == "n" else int(result[1:]) if result[0] == "x" else 1
        finally:
            posix._exit(status)
    ending = posix.waitpid(child, 0)[1]
    return "x%d" % posix.WEXITSTATUS(ending) if posix.WIFEXITED(ending) else "e"


def import_ahead(source: bytes) -> None:
    """Loads the standard modules that the source imports, so that each forked copy need not."""
    text = " ".join(line for line in source.decode("latin-1").splitlines() if "import" in line)
    words = set("".join(letter if letter.isalnum() else " " for letter in text).split())
    for name in words.intersection(getattr(sys, "stdlib_module_names", ())) - ACT_WHEN_IMPORTED:
        try:
            __import__(name)
        except ImportError:
            pass


def main() -> None:
    channel = Channel()
    path = sys.argv[1]
    forks = sys.argv[2:] == ["fork"]
    try:
        with open(path, "rb") as file:
            source = file.read()
        code = compile(source, path, "exec")
    except BaseException as error:
        channel.report(failure(error))
        return
    if forks:
        import_ahead(source)
    # A sleep has to be a true one where a thread or a signal may act during it.
    sleeps = NotedSleeps(channel, enabled=not forks)
    streams = Streams(channel, source)
    modules = WatchedModules(path.rpartition("/")[0] + "/")
    BUILTINS["__import__"] = modules.load
    channel.report("n")
    for line in channel.lines:
        if forks:
            channel.report(run_forked(code, path, streams, line))
            continue
        modules.restore()
        sleeps.start_case()
        reset(streams, path, line)
        channel.report(run(code, path, False))


main()
