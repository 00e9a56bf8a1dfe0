"""Starts `golfjudge serve` on loopback and talks to it, for the benchmarks and for the tests."""

import http.client
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Union


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self) -> Any:
        return json.loads(self.text)


class Client:
    """Talks to a contest on loopback."""

    def __init__(self, port: int, data: Path) -> None:
        self.port = port
        self.host_token = (data / "host-token").read_text().strip()

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=180)

    def ask(
        self,
        path: str,
        token: str = "",
        body: Union[dict[str, Any], bytes, None] = None,
        headers: Optional[dict[str, str]] = None,
        method: str = "",
    ) -> Answer:
        """A POST if there is a body. A path that does not begin with a slash is below /api/."""
        connection = self.connect()
        try:
            connection.request(
                method or ("GET" if body is None else "POST"),
                path if path.startswith("/") else "/api/" + path,
                json.dumps(body).encode() if isinstance(body, dict) else body,
                {**({"Authorization": "Bearer " + token} if token else {}), **(headers or {})},
            )
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def call(self, path: str, token: str = "", body: Optional[dict[str, Any]] = None) -> Any:
        """The JSON of a call that has to succeed."""
        answer = self.ask(path, token, body)
        if answer.status != 200:
            raise RuntimeError(f"{path}: {answer.status} {answer.text}")
        return answer.json

    def join(self, name: str, **more: str) -> str:
        return str(self.call("players", body={"name": name, "password": "password of " + name, **more})["token"])

    def submit(self, token: str, challenge: str, language: str, source: str, flags: tuple[str, ...] = ()) -> int:
        body = {"challenge": challenge, "language": language, "source": source, "flags": flags}
        return int(self.call("submissions", token, body)["id"])

    def result(self, token: str, submission: int) -> Any:
        """Waits for the verdict."""
        most_waits = 12
        for _ in range(most_waits):
            result = self.call(f"submissions/{submission}?wait=25", token)
            if result["state"] == "done":
                return result
        raise RuntimeError(f"submission {submission} gets no verdict")


class Server(Client):
    """The contest in `folder`, served until stop() or the end of a `with` block. Its log is the file `log` there."""

    def __init__(self, program: Path, folder: Path, *options: str) -> None:
        command = [str(program), "serve", "--listen", "127.0.0.1:0", "--data", "data", *options]
        with open(folder / "log", "ab") as log:
            self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.process.stdout is not None
        with self.process.stdout as output:
            self.url = output.readline().strip()
        if not self.url.startswith("http://127.0.0.1:"):
            self.process.wait()
            raise RuntimeError("the server did not start: " + (folder / "log").read_text())
        super().__init__(int(self.url.rpartition(":")[2]), folder / "data")

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> int:
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()
