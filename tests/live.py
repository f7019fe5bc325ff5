"""A real server on loopback, and guests who use it through the public interface."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest
from sqlalchemy import NullPool, create_engine
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hexhall.storage.database.dialects import read_url
from tests.forked import Forked
from tests.programs import advice, find

HEXHALL = [sys.executable, "-m", "hexhall"]
#: As on a machine for which there is no Numba.
WITHOUT_NUMBA = ["env", f"PYTHONPATH={Path(__file__).with_name('without_numba')}", *HEXHALL]


def run(*arguments, text="", **variables):
    environment = os.environ | variables
    return subprocess.run(
        [*HEXHALL, *arguments], input=text, capture_output=True, text=True, env=environment
    )


def run_forked(*arguments, **variables):
    """As `run`, for the commands that would spend seconds importing the server."""
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("out", "err")]
        process = Forked([*map(str, arguments)], variables, folder, outputs)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))


def awaited(work):
    """In a thread of its own, since Playwright leaves a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def mistake(result):
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    return line


def missing(name):
    pytest.fail(advice(name), pytrace=False)


def program(name):
    """The path of one of `tests.programs.PROGRAMS`."""
    return find(name) or missing(name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def sql(url, statement):
    with create_engine(read_url(url), poolclass=NullPool).begin() as connection:
        result = connection.exec_driver_sql(statement.replace("%", "%%"))
        return result.all() if result.returns_rows else None


def eventually(condition, seconds=30):
    """The condition's first true value. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.03)
    return value


class Server:
    def __init__(self, folder, *arguments, command=None, time=None, **settings):
        """`command` starts it as a user would, and is slower than the fork that is usual here.

        With a `SharedTime`, it takes no arguments.
        """
        self.time = time
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.database = folder / "games.sqlite3"
        self.command, self.arguments = command, ["serve", *arguments]
        self.settings = {"database": f"sqlite:///{self.database}", "port": 0, **settings}
        self.http = httpx.Client(trust_env=False, timeout=30, verify=False)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        """A restart uses the same port and database."""
        variables = {f"HEXHALL_{name.upper()}": str(value) for name, value in self.settings.items()}
        with (self.folder / "log").open("w") as log:
            if self.command is None:
                clock = self.time and self.time.new_clock()
                outputs = [self.folder / "log"] * 2
                self.process = Forked(self.arguments, variables, self.folder, outputs, clock)
            else:
                self.process = subprocess.Popen(
                    [*self.command, *self.arguments],
                    env=os.environ | variables,
                    stdout=log,
                    stderr=log,
                    cwd=self.folder,
                )
        eventually(lambda: "Ctrl+C" in self.log or self.process.poll() is not None, 60)
        assert self.process.poll() is None, self.log
        self.port = self.settings["port"] = int(re.search(r"http://\S+:(\d+)", self.log)[1])
        self.url = self.http.base_url = f"http://127.0.0.1:{self.port}"
        assert self.http.get("/healthz").status_code == 200
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()
            self.http.close()

    def guest(self, name="Mina"):
        return Guest(self, self.http.post("/api/guests", json={"name": name}).json()["token"])


class Guest:
    def __init__(self, server, token):
        self.server = server
        self.token = token

    def request(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, path, json=body, headers=headers)

    def upload(self, record):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.post("/api/games", content=record, headers=headers)

    def games(self):
        return accepted(self.request("GET", "/api/games"))

    def room(self, game="hex", seats=("me", "me"), **plan):
        plan = {"game": game, "seats": seats, "online": "open" in seats, **plan}
        return accepted(self.request("POST", "/api/rooms", plan))["code"]

    def game(self, *arguments, **plan):
        code = self.room(*arguments, **plan)
        self.do(code, "start")
        return code

    def view(self, code):
        return accepted(self.request("GET", f"/api/rooms/{code}"))

    def send(self, code, kind, **fields):
        return self.request("POST", f"/api/rooms/{code}/commands", {"type": kind, **fields})

    def do(self, code, kind, **fields):
        return accepted(self.send(code, kind, **fields))

    def move(self, code, move):
        return self.do(code, "move", ply=len(self.view(code)["moves"]), move=move)

    def wait_for(self, code, condition):
        return eventually(lambda: condition(view := self.view(code)) and view)

    def found(self, name="3학년 2반"):
        return accepted(self.request("POST", "/api/groups", {"name": name}))["code"]

    def group(self, code):
        return accepted(self.request("GET", f"/api/groups/{code}"))

    def ask_group(self, code, kind, **fields):
        return self.request("POST", f"/api/groups/{code}/commands", {"type": kind, **fields})

    def tell_group(self, code, kind, **fields):
        return accepted(self.ask_group(code, kind, **fields))

    @contextmanager
    def socket(self, code, kind="rooms", query="", **options):
        address = f"ws://127.0.0.1:{self.server.port}/api/{kind}/{code}/socket{query}"
        with connect(address, proxy=None, close_timeout=1, **options) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield socket


def children(server):
    found = subprocess.run(["pgrep", "-P", str(server.process.pid)], capture_output=True)
    return [int(pid) for pid in found.stdout.split()]


def is_gone(pid):
    state = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True)
    return state.stdout.strip() in (b"", b"Z")


def accepted(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    body = response.json()
    assert body["message"]
    return response.status_code, body["error"]


def pushed(socket, condition=lambda view: True):
    """The next view on the socket that meets the condition."""
    while not condition(view := json.loads(socket.recv(30))):
        pass
    return view


def close_code(socket):
    """The code and the reason with which the server closes the socket."""
    with pytest.raises(ConnectionClosed) as caught:
        pushed(socket, lambda view: False)
    return caught.value.rcvd.code, caught.value.rcvd.reason


def two_friends(server, game="hex", **plan):
    """A started online game, with the host in seat 1."""
    host, friend = server.guest("Mina"), server.guest("Joon")
    code = host.room(game, ["me", "open"], **plan)
    friend.do(code, "sit", seat=2)
    host.do(code, "start")
    return host, friend, code
