"""The limits of docs/api.md."""

import json
import os
import resource
import select
import socket
import tempfile
import time
from pathlib import Path

from contest_case import KERNEL_MEMORY, RIGHT, SMALL_MEMORY, ContestCase

BODY = {"challenge": "double", "language": "perl", "source": RIGHT}


class Limits(ContestCase):
    def test_endless_loops_hold_up_only_their_own_player(self):
        self.configure("queue_per_player = 3", "[limits]\ncpu_seconds = 60")
        server = self.serve("-j", "1")
        looping, other = server.join("looping"), server.join("other")
        loops = [server.submit(looping, "double", "perl", "1until time>$^T+99") for _ in range(3)]
        self.assert_refused(server.ask("submissions", looping, BODY), 429, "3 submissions in the queue")
        self.assertEqual(self.judged(other, RIGHT)["verdict"], "accepted")
        queue = [(job["id"], job["state"]) for job in server.call("host", self.host)["queue"]]
        self.assertEqual(queue, list(zip(loops, ["running", "queued", "queued"])))
        self.assertEqual(server.stop(), 0)

    def test_a_players_rate(self):
        self.configure("submissions_per_minute = 2")
        server = self.serve()
        one, two = server.join("one"), server.join("two")
        answers = [server.ask("submissions", token, BODY) for token in (one, one, one, two)]
        self.assertEqual([answer.status for answer in answers], [200, 200, 429, 200])
        self.assertIn(int(answers[2].headers["Retry-After"]), range(1, 31))

    def test_guessing_a_password_is_stopped_without_locking_its_player_out(self):
        server = self.serve()
        server.join("one")

        def sign_in(password, address):
            body = {"name": "one", "password": password}
            return server.ask("sessions", body=body, headers={"X-Forwarded-For": address}).status

        # The addresses are only text in a header. The client may make up all but the last.
        self.assertEqual([sign_in("guess", f"192.0.2.{n}, 2001:db8::{n}") for n in range(11)], [401] * 10 + [429])
        self.assertEqual(sign_in("password of one", "2001:db8::99"), 429)
        self.assertEqual(sign_in("password of one", "192.0.2.1"), 200)

    def test_slow_connections_are_closed_and_hold_up_nobody(self):
        server = self.serve()
        started = time.monotonic()
        silent, *dripping = (self.enterContext(socket.create_connection(("127.0.0.1", server.port))) for _ in range(41))
        for number, connection in enumerate(dripping):
            in_body = b"Content-Length: 999\r\n\r\n" if number % 2 else b"X-Slow: "
            connection.sendall(b"POST /api/players HTTP/1.1\r\nHost: here\r\n" + in_body)
        self.assertEqual(server.call("standings")["players"], [])

        closed_after = {}
        while len(closed_after) < 41 and time.monotonic() < started + 60:
            still_open = [one for one in (silent, *dripping) if one not in closed_after]
            for one in select.select(still_open, [], [], 1)[0]:
                closed_after[one] = time.monotonic() - started
            for one in set(dripping) - set(closed_after):
                one.send(b"x")
        self.assertEqual(len(closed_after), 41)
        self.assertLess(closed_after[silent], min(closed_after[one] for one in dripping))

    def test_every_connection_can_be_used_while_entries_are_judged_and_one_more_is_closed(self):
        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if most < 2048:
            self.skipTest("this system allows a process too few open files")
        self.addCleanup(resource.setrlimit, resource.RLIMIT_NOFILE, (usual, most))
        # Most shells start the server with this limit, which would leave it no descriptor to judge with.
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most))
        server = self.serve()
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        own = server.connect()
        self.addCleanup(own.close)

        def call(method, path, body=None, token=""):
            own.request(method, "/api/" + path, body and json.dumps(body), {"Authorization": "Bearer " + token})
            return json.load(own.getresponse())

        token = call("POST", "players", {"name": "one", "password": "a password"})["token"]
        self.assert_room_for_connections(1023)
        number = call("POST", "submissions", BODY, token)["id"]
        self.assertEqual(call("GET", f"submissions/{number}?wait=25", token=token)["verdict"], "accepted")
        self.assertNotIn("trouble", call("GET", f"submissions/{number}", token=server.host_token))

    def test_a_cgroup_bounds_memory_that_the_supervisor_cannot_see(self):
        parent = os.environ.get("GOLFJUDGE_TEST_CGROUP")
        if not parent:
            self.skipTest("set GOLFJUDGE_TEST_CGROUP to a cgroup with the memory controller that this test may use")
        cgroup = Path(tempfile.mkdtemp(dir=parent))
        self.addCleanup(cgroup.rmdir)
        self.configure(more=SMALL_MEMORY)
        token = self.serve().join("one")
        self.assertEqual(self.judged(token, KERNEL_MEMORY, "python3")["verdict"], "accepted")
        self.server.stop()
        server = self.serve("--cgroup", str(cgroup))
        self.assertTrue(server.call("host", self.host)["memory_cgroup"])
        self.assertEqual(self.judged(token, KERNEL_MEMORY, "python3")["verdict"], "memory-limit")
        self.assertEqual(self.judged(token, RIGHT)["verdict"], "accepted")
        server.stop()
        self.assertEqual([item for item in cgroup.iterdir() if item.is_dir()], [])
