"""Joining, submitting and the standings, as docs/api.md describes them."""

import os
import socket
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from unittest import mock

from contest_case import FUTURE, RIGHT, SEED, ContestCase


class Starting(ContestCase):
    def test_systemd_is_told_of_a_start_that_succeeds_and_of_no_other(self):
        for name in (str(self.folder / "notify"), "@" + str(self.folder)):
            with self.subTest(name), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
                systemd.bind("\0" + name[1:] if name.startswith("@") else name)
                self.configure(challenges='"absent"')
                self.assertEqual(self.golfjudge("serve", "--listen", "0", NOTIFY_SOCKET=name).returncode, 2)
                self.assertRaises(BlockingIOError, systemd.recv, 100, socket.MSG_DONTWAIT)

                self.configure()
                with mock.patch.dict(os.environ, NOTIFY_SOCKET=name):
                    server = self.serve()
                systemd.settimeout(60)
                self.assertEqual(systemd.recv(100), b"READY=1")
                self.assertEqual(server.stop(), 0)


class Playing(ContestCase):
    def test_each_player_is_ranked_by_their_best_entry(self):
        server = self.serve()
        one, two, three = (server.join(name) for name in ("one", "<b>two</b>", "three"))
        self.judged(three, RIGHT + ";;;")
        self.judged(two, RIGHT)
        self.assertEqual(self.judged(one, "print 6")["verdict"], "wrong-answer")
        self.judged(one, RIGHT + ";")
        result = self.judged(one, RIGHT)
        self.assertEqual((result["verdict"], result["bytes"], result["source"]), ("accepted", 9, RIGHT))
        self.assertEqual(self.ranking(), [(1, "<b>two</b>", 9), (1, "one", 9), (3, "three", 12)])
        self.assertEqual([player["points"] for player in server.call("standings")["players"]], [1000, 1000, 750])
        self.assertNotIn("<b>", self.judged(two, "print'<b>'")["html"])

        page = server.call("submissions?limit=2", one)
        self.assertEqual(([entry["id"] for entry in page["submissions"]], page["more"]), ([5, 4], True))
        self.assertEqual([entry["id"] for entry in server.call("submissions?before=4", one)["submissions"]], [3])

    def test_flags_and_bytes_that_are_not_text(self):
        server = self.serve()
        token = server.join("one")
        self.assertEqual(self.judged(token, "$_*=2", flags=("-p",))["verdict"], "accepted")
        body = {"challenge": "DOUBLE", "language": "Perl", "source_hex": (b"$_*=2#\xff\0").hex(), "flags": "-p -l"}
        self.assertEqual(server.call("count", body=body)["bytes"], 8)
        result = server.result(token, server.call("submissions", token, body)["id"])
        self.assertEqual((result["verdict"], result["source_hex"]), ("accepted", body["source_hex"]))
        self.assertEqual((result["challenge"], result["flags"]), ("double", ["-p", "-l"]))

    def test_a_hole_has_its_statement_samples_and_rules(self):
        self.configure(more="[limits]\ncpu_seconds = 3")
        server = self.serve()
        self.assertEqual([hole["name"] for hole in server.call("contest")["holes"]], ["double", "tab"])
        hole = server.call("holes/double")
        self.assertEqual(hole["samples"], [{"input": "[3]", "output": "6\n"}, {"input": "[21]", "output": "42\n"}])
        self.assertIn("&lt;script&gt;", hole["statement_html"])
        self.assertIn("3 s of CPU time", {rule["label"]: rule["text"] for rule in hole["rules"]}["Limits"])
        self.assertTrue(server.call("holes/tab")["samples"])
        self.assert_refused(server.ask("holes/dominoes"), 404)

    def test_wrong_requests_are_told_why(self):
        server = self.serve()
        token = server.join("one")
        good = {"challenge": "double", "language": "perl", "source": RIGHT}
        for body, status, words in [
            (b"{", 400, "JSON"),
            (b"[" * 100_000, 400, "JSON"),
            (b'{"source": "\xff"}', 400, "JSON"),
            (b"[]", 400, "object"),
            ({**good, "source": None}, 400, '"source" is needed'),
            ({**good, "source": 1}, 400, "must be a string"),
            ({**good, "flags": [1]}, 400, "list of strings"),
            ({**good, "flags": ["-\0"]}, 400, "flags"),
            ({**good, "source_hex": "f"}, 400, "hexadecimal"),
            ({**good, "challenge": "../double"}, 400, "it has double, tab"),
            ({**good, "language": "pearl"}, 400, "perl"),
            ({**good, "source": "#" * (128 * 1024 + 1)}, 413, "128 KiB"),
            ({**good, "source": "#" * (3 << 20)}, 413, "1 MiB"),
        ]:
            with self.subTest(body=str(body)[:70]):
                self.assert_refused(server.ask("submissions", token, body), status, words)
        self.assertEqual(server.call("submissions", token)["submissions"], [])
        self.assert_refused(server.ask("submissions/99", token), 404)
        self.assert_refused(server.ask("submissions/x", token), 404)
        self.assert_refused(server.ask("players"), 405, "POST")
        for path in ("/static/../data/host-token", "/data/host-token", "/golfjudge.toml"):
            self.assert_refused(server.ask(path), 404)

    def test_a_waiting_request_hears_of_a_change(self):
        server = self.serve()
        token = server.join("one")
        version = server.call("changes")["version"]
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(server.call, f"changes?since={version}")
            self.judged(token, "print 6")
            self.assertFalse(waiting.done(), "a stranger heard of a submission that changed no rank")
            self.judged(token, RIGHT)
            self.assertEqual([waiting.result()[key] for key in ("standings", "mine")], [True, False])
        self.assertTrue(server.call(f"changes?since={version}", token)["mine"])


class Dates(ContestCase):
    def test_before_the_start_only_the_host_sees_the_holes(self):
        self.configure(f"starts = {FUTURE}")
        server = self.serve()
        token = server.join("one")
        self.assertEqual([server.call("contest", token)[key] for key in ("phase", "holes")], ["before", []])
        self.assert_refused(server.ask("holes/double", token), 403, "starts")
        for path in ("submissions", "count"):
            body = {"challenge": "guess", "language": "perl", "source": RIGHT}
            self.assert_refused(server.ask(path, token, body), 403, "starts")
        self.assertTrue(server.call("holes/double", self.host)["samples"])

    def test_the_end_opens_everything_and_ends_the_ranking(self):
        server = self.serve()
        one, two = server.join("one"), server.join("two")
        early, wrong = self.judged(one, RIGHT + ";"), self.judged(one, "print<>%1e3*2")
        ends = datetime.now(timezone.utc) + timedelta(seconds=1)
        self.configure(f"ends = {ends.isoformat(timespec='milliseconds')}")
        self.assertEqual(server.call("reload", self.host, {})["queued"], 0)
        time.sleep(max(0, (ends - datetime.now(timezone.utc)).total_seconds()))

        self.assertEqual(server.call(f"submissions/{early['id']}")["source"], RIGHT + ";")
        self.assertEqual(server.call(f"submissions/{wrong['id']}", two)["failure"]["input"], "[730019]")
        self.assertIn({"input": "[850067]", "output": "1700134\n"}, server.call("holes/double/cases")["cases"])
        self.assertEqual(server.call("contest")["seed"], str(SEED))
        late = self.judged(two, RIGHT)
        self.assertEqual((late["verdict"], late["unranked"]), ("accepted", "it was submitted after the end"))
        self.assertEqual(self.ranking(), [(1, "one", 10)])


class Rights(ContestCase):
    def test_no_token_is_401_and_anothers_right_is_403(self):
        server = self.serve()
        one, two = server.join("one"), server.join("two")
        own = f"submissions/{server.submit(one, 'double', 'perl', RIGHT)}"
        host_calls = [("host", None), ("holes/double/cases", None)]
        posts = "rejudge reload disqualify reset-password cases fuzz export backup".split()
        host_calls += [(path, {}) for path in posts]
        for path, body in host_calls + [(own, None), ("submissions?author=one", None)]:
            with self.subTest(path):
                self.assert_refused(server.ask(path, "", body), 401)
                self.assert_refused(server.ask(path, "0" * 64, body), 401)
                self.assert_refused(server.ask(path, two, body), 403)
        self.assert_refused(server.ask("submissions", "", {}), 401)
        self.assertEqual(server.call("submissions", two)["submissions"], [])
        self.assertEqual(server.call(own, self.host)["source"], RIGHT)

    def test_names_passwords_and_the_join_code(self):
        self.configure('join_code = "open sesame"')
        server = self.serve()
        self.assert_refused(server.ask("players", body={"name": "a", "password": "b"}), 403, "join code")
        token = server.join(" Caf\u00e9 ", join_code="open sesame")
        for name, status in [("CAFE\u0301", 409), ("Ca\u00adf\u00e9", 409), ("", 400), ("a\nb", 400), ("a\0", 400),
                             ("\u202ea", 400), ("x" * 65, 400)]:
            with self.subTest(name):
                body = {"name": name, "password": "b", "join_code": "open sesame"}
                self.assert_refused(server.ask("players", body=body), status)

        self.assert_refused(server.ask("sessions", body={"name": "caf\u00e9", "password": "b"}), 401)
        password = "password of  Caf\u00e9 "
        second = server.call("sessions", body={"name": "caf\u00e9", "password": password})["token"]
        self.assertEqual(server.ask("sessions", second, method="DELETE").status, 200)
        self.assert_refused(server.ask("me", second), 401)
        third = server.call("password", token, {"password": password, "new_password": "another"})["token"]
        self.assert_refused(server.ask("me", token), 401)
        self.assertEqual(server.call("me", third)["name"], "Caf\u00e9")

        for file in (self.folder / "data").iterdir():
            self.assertEqual(stat.S_IMODE(file.stat().st_mode), 0o600, file)
            for secret in (third, "another"):
                self.assertNotIn(secret.encode(), file.read_bytes())

    def test_cookies_serve_only_the_servers_own_pages(self):
        server = self.serve()
        joined = server.ask("players", body={"name": "a", "password": "b"}, headers={"X-Forwarded-Proto": "https"})
        self.assertTrue({"HttpOnly", "SameSite=Strict", "Secure"} <= set(joined.headers["Set-Cookie"].split("; ")))
        cookie = {"Cookie": joined.headers["Set-Cookie"].split(";")[0]}
        body = {"challenge": "double", "language": "perl", "source": RIGHT}
        self.assert_refused(server.ask("submissions", "", body, {**cookie, "Content-Type": "text/plain"}), 403)
        cookie["Content-Type"] = "application/json"
        self.assert_refused(server.ask("submissions", "", body, {**cookie, "Sec-Fetch-Site": "same-site"}), 403)
        self.assertEqual(server.ask("submissions", "", body, cookie).status, 200)
        for path in ("/", "standings", "/nothing"):
            policy = server.ask(path).headers["Content-Security-Policy"]
            self.assertTrue(policy.startswith("default-src 'none'") and "unsafe" not in policy, policy)
