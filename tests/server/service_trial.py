"""The systemd unit and the TLS proxy, each set up by the text of docs/contest.md.

These tests change the system, so only ci/try-systemd runs them, in its emulated machine.
"""

import http.client
import json
import shutil
import ssl
import subprocess
import textwrap
from pathlib import Path

from contest_case import KERNEL_MEMORY, RIGHT, SMALL_MEMORY, ContestCase
from contest_server import Client

PROJECT = Path(__file__).parents[2]
UNIT = "golfjudge-contest@spring"
CONTEST = Path("/var/lib/golfjudge/spring")
CERTIFICATE = Path("/etc/ssl/golf/fullchain.pem")


def documented(before, after):
    text = (PROJECT / "docs/contest.md").read_text()
    return textwrap.dedent(text.split(before)[1].split(after)[0])


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options).strip()


def unit_property(name):
    return run("systemctl", "show", "--value", "--property", name, UNIT)


class Service(ContestCase):
    def setUp(self):
        super().setUp()
        self.configure(more=SMALL_MEMORY, challenges='"double", "dominoes"')
        (self.folder / "spring").mkdir()
        for name in ("golfjudge.toml", "double"):
            (self.folder / name).rename(self.folder / "spring" / name)
        self.addCleanup(self.remove_service)
        said = run("sh", "-ec", documented("As root:\n\n", "\n\n"), cwd=self.folder)
        self.connect()
        self.assertIn(self.host, said)

    def remove_service(self):
        run("systemctl", "disable", "--now", UNIT)
        run("systemctl", "revert", UNIT)
        run("userdel", "golfjudge")
        shutil.rmtree(CONTEST.parent)

    def connect(self):
        self.server = Client(8080, CONTEST / "data")
        self.host = self.server.host_token

    def test_a_contest_from_its_start_to_its_stop(self):
        state = self.server.call("host", self.host)
        self.assertEqual((state["sandbox"], state["memory_cgroup"]), ("namespaces", True))

        token = self.server.join("one")
        self.assertEqual(self.judged(token, RIGHT)["verdict"], "accepted")
        animation = (PROJECT / "submissions/dominoes/program.pl").read_text()
        self.assertEqual(self.judged(token, animation, challenge="dominoes")["verdict"], "accepted")
        self.assertEqual(self.judged(token, KERNEL_MEMORY, "python3")["verdict"], "memory-limit")
        self.assertEqual(unit_property("NRestarts"), "0")

        interrupted = self.server.submit(token, "double", "perl", "sleep 1;" + RIGHT)
        run("systemctl", "kill", "--kill-whom=main", "--signal=KILL", UNIT)
        self.eventually(lambda: (unit_property("NRestarts"), unit_property("SubState")) == ("1", "running"))
        self.connect()
        self.assertEqual(self.server.result(token, interrupted)["verdict"], "accepted")
        self.assertTrue(self.server.call("host", self.host)["memory_cgroup"])
        self.assertEqual(self.server.ask("backup", self.host, {}).status, 200)

        run("systemctl", "stop", UNIT)
        self.assertEqual((unit_property("ActiveState"), unit_property("Result")), ("inactive", "success"))

    def test_a_slip_in_the_settings_fails_the_start(self):
        (CONTEST / "golfjudge.toml").write_text("[contest]\nscorring = 1")
        self.assertNotEqual(subprocess.run(["systemctl", "restart", UNIT]).returncode, 0)
        self.eventually(lambda: "scorring" in run("journalctl", "--unit", UNIT))

    def test_submitting_through_the_proxy(self):
        CERTIFICATE.parent.mkdir()
        run("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost",
            "-keyout", CERTIFICATE.with_name("privkey.pem"), "-out", CERTIFICATE)
        Path("/etc/nginx/conf.d/golf.conf").write_text(documented("```nginx\n", "```"))
        run("systemctl", "restart", "nginx")

        self.write("double.pl", RIGHT)
        words = ("submit", "double.pl", "--server", "https://localhost", "--name", "one", "--join")
        distrusting = self.golfjudge(*words, text_in="a password\n")
        self.assertIn("certificate", distrusting.stderr)
        self.assertEqual(self.server.call("host", self.host)["players"], [])
        trusting = self.golfjudge(*words, text_in="a password\n", CURL_CA_BUNDLE=str(CERTIFICATE))
        self.assertRegex(trusting.stdout, "^accepted", trusting.stderr)

        browser = http.client.HTTPSConnection("localhost", context=ssl.create_default_context(cafile=CERTIFICATE))
        self.addCleanup(browser.close)
        browser.request("POST", "/api/sessions", json.dumps({"name": "one", "password": "a password"}),
                        {"Origin": "https://localhost"})
        self.assertIn("Secure", browser.getresponse().headers["Set-Cookie"])

    def test_on_a_public_address_one_client_cannot_take_every_connection(self):
        override = Path(f"/etc/systemd/system/{UNIT}.service.d/override.conf")
        override.parent.mkdir()
        override.write_text("[Service]\nEnvironment=LISTEN=0.0.0.0:8080\n")
        run("systemctl", "daemon-reload")
        run("systemctl", "restart", UNIT)
        self.connect()
        self.assert_room_for_connections(256, "127.0.0.2")
        self.assertEqual(self.server.ask("standings").status, 200)
