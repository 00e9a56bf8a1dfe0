"""A contest in a folder of its own, with the hole "double", whose hidden cases are easy to search for."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from contest_server import Server

PROGRAM = Path(os.environ["GOLFJUDGE"])
FIXTURES = Path(__file__).parent / "fixtures"
SEED = 48151623
RIGHT = "print<>*2"
# Passes the samples, and no hidden case.
SAMPLES_ONLY = "print<>%1e3*2"
# Right, and within SMALL_MEMORY for all that the supervisor can see.
KERNEL_MEMORY = (FIXTURES / "kernel_memory.py").read_text()
SMALL_MEMORY = "[limits]\nmemory_mib = 32\nscratch_mib = 1\noutput_mib = 1"
PAST = "2001-01-01T00:00:00Z"
FUTURE = "2999-01-01T00:00:00Z"


class ContestCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(FIXTURES / "double", self.folder / "double")
        self.configure()

    def configure(self, contest="", more="", challenges='"double", "tab"'):
        self.write("golfjudge.toml", f"seed = {SEED}\nchallenges = [{challenges}]\n{more}\n[contest]\n{contest}\n")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def serve(self, *options):
        self.server = self.enterContext(Server(PROGRAM, self.folder, *options))
        self.host = self.server.host_token
        return self.server

    def golfjudge(self, *words, cwd=None, text_in="", **variables):
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), **variables}
        return subprocess.run([PROGRAM, *words], cwd=cwd or self.folder, env=environment, input=text_in, text=True,
                              capture_output=True, timeout=300)

    def judged(self, token, source, language="perl", challenge="double", flags=()):
        return self.server.result(token, self.server.submit(token, challenge, language, source, flags))

    def ranking(self):
        return [(player["rank"], player["author"], player["holes"][0]["size"])
                for player in self.server.call("standings")["players"]]

    def eventually(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.05)

    def settle(self):
        self.eventually(lambda: self.server.call("host", self.host)["pending"] == 0)

    def assert_room_for_connections(self, count, address="127.0.0.1"):
        """Opens one more than that from the address. They stay open until the test ends."""
        target = ("127.0.0.1", self.server.port)
        connections = [self.enterContext(socket.create_connection(target, 60, (address, 0))) for _ in range(count + 1)]

        def is_answered(connection):
            try:
                connection.sendall(b"GET /api/standings HTTP/1.1\r\nHost: here\r\n\r\n")
                return b" 200 " in connection.recv(100)
            except ConnectionError:
                return False

        self.assertEqual([is_answered(connection) for connection in connections[-2:]], [True, False])

    def assert_refused(self, answer, status, words=""):
        self.assertEqual(answer.status, status, answer.text)
        self.assertIn(words, answer.json["error"])
