"""Standard streams for one run of a program after another, as each would find them in a process of its own."""
import builtins
import posix
import sys
from io import BufferedReader, BytesIO, FileIO, TextIOWrapper

from golfjudge_wire import Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Optional

globals().update({name: value for name, value in vars(builtins).items() if name[0] != "_"})

PIPE_SIZE = 4096
UNBUFFERED = getattr(sys.stdout, "write_through", False)


def reader_of(data: bytes) -> int:
    if len(data) <= PIPE_SIZE:
        reader, writer = posix.pipe()
        posix.write(writer, data)
        posix.close(writer)
    else:
        reader = posix.open(".", __import__("os").O_TMPFILE | posix.O_RDWR)
        posix.pwrite(reader, data, 0)
    return reader


def set_input(data: bytes) -> None:
    reader = reader_of(data)
    if reader == 0:
        posix.set_inheritable(0, True)
    else:
        posix.dup2(reader, 0)
        posix.close(reader)


class CountedInput(FileIO):
    taken = 0

    def readinto(self, buffer: "Any") -> "Any":
        size = super().readinto(buffer)
        self.taken += size or 0
        return size

    def readall(self) -> bytes:
        data = super().readall()
        self.taken += len(data)
        return data


class InputInMemory(BytesIO):
    name = 0

    def fileno(self) -> int:
        return 0

    def seekable(self) -> bool:
        return False


def output(descriptor: int, errors: str) -> TextIOWrapper:
    binary = open(descriptor, "wb", 0 if UNBUFFERED else posix.fstat(descriptor).st_blksize, closefd=False)
    return TextIOWrapper(binary, "utf-8", errors, "\n", descriptor == 2 or posix.isatty(1), UNBUFFERED)


class Streams:
    """A pipe and three new files cost more than a short program does, so they are made only where it would notice."""

    def __init__(self, channel: Channel, source: bytes) -> None:
        self.channel = channel
        self.may_keep_outputs = b"reconfigure" not in source
        self.outputs: tuple[TextIOWrapper, ...] = ()
        self.drained_pipe = reader_of(b"")
        # Whether the program takes all its input through sys.stdin. The first run that has any input tells.
        self.reads_sys_stdin: Optional[bool] = None
        self.trial: Optional[tuple[CountedInput, int]] = None

    def raw_input(self, data: bytes) -> "Any":
        if self.trial:
            counted, size = self.trial
            self.reads_sys_stdin, self.trial = counted.taken == size, None
        if self.reads_sys_stdin and len(data) <= PIPE_SIZE:
            # sys.stdin would empty the pipe with its first read.
            posix.dup2(self.drained_pipe, 0)
            return InputInMemory(data)
        set_input(data)
        if self.reads_sys_stdin is None and 0 < len(data) <= PIPE_SIZE:
            self.trial = CountedInput(0, closefd=False), len(data)
            return self.trial[0]
        return FileIO(0, closefd=False)

    def are_outputs_untouched(self) -> bool:
        for file in self.outputs:
            # The buffer is None once it has been detached.
            if not file.buffer or file.closed or vars(file) or vars(file.buffer):
                return False
        return bool(self.outputs) and self.may_keep_outputs

    def reset(self, data: bytes) -> None:
        posix.dup2(self.channel.out, 1)
        posix.dup2(self.channel.err, 2)
        if not self.are_outputs_untouched():
            self.outputs = output(1, "surrogateescape"), output(2, "backslashreplace")
        stdin = TextIOWrapper(BufferedReader(self.raw_input(data), PIPE_SIZE), "utf-8", "surrogateescape", "\n")
        stdout, stderr = self.outputs
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout, stderr=stderr,
                         __stderr__=stderr)
