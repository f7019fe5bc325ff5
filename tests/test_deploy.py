"""The files that a host installs. The proxies really run, on loopback."""

import json
import os
import re
import shlex
import signal
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from typer.main import get_command
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from hexhall.cli import app
from hexhall.cli.serve import read_settings
from hexhall.server.settings import Settings
from hexhall.storage.database.dialects import read_url
from tests.live import (
    Server,
    accepted,
    eventually,
    free_port,
    program,
    pushed,
    refusal,
    two_friends,
)

ROOT = Path(__file__).parents[1]
DOMAIN = "games.example.org"
PUBLIC_URL = f"https://{DOMAIN}"


def shipped(name, changes=None):
    text = (ROOT / name).read_text()
    for old, new in (changes or {}).items():
        assert old in text
        text = text.replace(old, new)
    return text


class Proxy:
    """A proxy with https on loopback. A `Guest` can use it in place of a server."""

    guest = Server.guest

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.port = free_port()
        self.certificate, self.key = folder / "site.pem", folder / "site.key"
        options = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
        files = ["-out", self.certificate, "-keyout", self.key]
        command = [program("OpenSSL"), *options.split(), "-addext", "subjectAltName=DNS:localhost"]
        subprocess.run([*command, *files], check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.certificate)

    def client(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        url = f"https://localhost:{self.port}"
        return httpx.Client(base_url=url, transport=transport, trust_env=False, timeout=30)

    @contextmanager
    def running(self, *command):
        def listens():
            assert process.poll() is None
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return True

        process = subprocess.Popen(command, env={"HOME": str(self.folder)})
        try:
            eventually(listens)
            with self.client() as self.http:
                yield self
        finally:
            process.terminate()
            process.wait()

    @contextmanager
    def socket(self, guest, code, patience=30):
        address = f"wss://localhost:{self.port}/api/rooms/{code}/socket"
        # This client reads in one thread while it writes in another, which OpenSSL does not allow.
        # With TLS 1.3, session tickets arrive just as it writes its request.
        trust = ssl.create_default_context(cafile=self.certificate)
        trust.maximum_version = ssl.TLSVersion.TLSv1_2
        options = {"ssl": trust, "proxy": None, "ping_interval": None}
        with connect(address, open_timeout=patience, **options) as opened:
            opened.send(json.dumps({"token": guest.token}))
            yield opened


def nginx(folder, first, second):
    proxy = Proxy(folder)
    site = shipped(
        "deploy/nginx.conf",
        {
            # However slow the test is, a server that has failed stays left out.
            "8001;": "8001 fail_timeout=1h;",
            "127.0.0.1:8001": f"127.0.0.1:{first.port}",
            "127.0.0.1:8002": f"127.0.0.1:{second.port}",
            "listen 443": f"listen 127.0.0.1:{proxy.port}",
            f"/etc/ssl/{DOMAIN}.pem": str(proxy.certificate),
            f"/etc/ssl/{DOMAIN}.key": str(proxy.key),
        },
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};\n" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; pid nginx.pid; error_log log warn; events {}\n"
        f"http {{ access_log off; {paths}{site} }}"
    )
    return proxy.running(program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr")


def caddy(folder, server):
    proxy = Proxy(folder)
    site = shipped(
        "deploy/Caddyfile",
        {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            f"{DOMAIN} {{": f"localhost:{proxy.port} {{\nbind 127.0.0.1\n"
            f"tls {proxy.certificate} {proxy.key}",
        },
    )
    (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site)
    return proxy.running(program("Caddy"), "run", "--config", folder / "Caddyfile")


@pytest.fixture
def proxies():
    return {"caddy": caddy, "nginx": lambda folder, server: nginx(folder, server, server)}


@contextmanager
def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("name", ["caddy", "nginx"])
def test_friends_play_through_a_proxy(name, proxies, serve, tmp_path):
    server = serve(public_url=PUBLIC_URL, guests_per_address_per_hour=2)
    with proxies[name](tmp_path, server) as proxy:
        host, friend, code = two_friends(proxy, turn_seconds=None)
        with proxy.socket(friend, code) as watching:
            host.move(code, "a1")
            pushed(watching, lambda view: view["moves"] == ["a1"])
        link = accepted(host.request("GET", f"/api/rooms/{code}/invitation"))
        assert link["link"] == f"{PUBLIC_URL}/r/{code}"
        assert "; Secure" in host.request("POST", "/api/guests/me/cookie").headers["set-cookie"]

        forged = {"json": {"name": "Sora"}, "headers": {"X-Forwarded-For": "127.0.0.3"}}
        assert refusal(proxy.http.post("/api/guests", **forged)) == (429, "too_many_guests")
        with proxy.client("127.0.0.2") as elsewhere:
            accepted(elsewhere.post("/api/guests", **forged))


def test_nginx_gets_past_a_frozen_server(serve, postgres, tmp_path):
    """Each way in has an nginx of its own, which begins with the first server."""
    database = postgres.new_database()
    first, second = serve(database=database), serve(database=database)
    # Apart, since the first server may freeze with a lock on its guest's room.
    early, late = second.guest(), second.guest()
    old_code, new_code = early.room(), late.room()

    def posts(proxy, count):
        sent = (proxy.http.post("/api/guests", json={"name": "Sora"}) for _ in range(count))
        return [response.status_code for response in sent]

    def get(proxy):
        assert [proxy.http.get("/healthz").status_code for _ in range(2)] == [200, 200]

    def post(proxy):
        assert posts(proxy, 3) == [504, 200, 200]

    def new_socket(proxy):
        with proxy.socket(late, new_code) as watching:
            assert pushed(watching)["code"] == new_code

    def abandoned_socket(proxy):
        with pytest.raises(TimeoutError), proxy.socket(late, new_code, patience=4):
            pass
        eventually(lambda: "temporarily disabled" in (proxy.folder / "log").read_text())
        assert posts(proxy, 2) == [200, 200]

    with ExitStack() as stack:

        def start(name):
            return stack.enter_context(nginx(tmp_path / name, first, second))

        ways = {way: start(way.__name__) for way in (get, post, new_socket, abandoned_socket)}
        old_socket = stack.enter_context(start("old_socket").socket(early, old_code))
        pushed(old_socket)
        with frozen(first), ThreadPoolExecutor(len(ways)) as pool:
            jobs = [pool.submit(way, proxy) for way, proxy in ways.items()]
            with pytest.raises(ConnectionClosedError):
                pushed(old_socket, lambda view: False)
            for job in jobs:
                job.result()


def settings_of(command, assignments, monkeypatch):
    """What the server would read from this command and these `NAME=value` variables."""
    for name in [name for name in os.environ if name.startswith("HEXHALL_")]:
        monkeypatch.delenv(name)
    known = {f"HEXHALL_{name.upper()}" for name in (*Settings.model_fields, "cache")}
    for name, value in (assignment.split("=", 1) for assignment in assignments):
        assert name in known
        monkeypatch.setenv(name, value)
    executable, subcommand, *options = command
    assert (Path(executable).name, subcommand) == ("hexhall", "serve")
    given = get_command(app).commands["serve"].make_context("serve", options).params
    return read_settings(**{name: value or None for name, value in given.items()})


def values(prefix, text):
    return re.findall(rf"^{prefix}(.*)", text, re.MULTILINE)


def test_the_unit_serves_where_caddy_looks_and_writes_where_it_may(monkeypatch):
    unit = shipped("deploy/hexhall.service")
    (command,) = values("ExecStart=", unit)
    settings = settings_of(shlex.split(command), values("Environment=", unit), monkeypatch)
    assert f"reverse_proxy {settings.listen_on}:{settings.port} " in shipped("deploy/Caddyfile")
    assert settings.public_url == PUBLIC_URL
    (state,), (cache,) = values("StateDirectory=", unit), values("CacheDirectory=", unit)
    assert Path(read_url(settings.database).database).parent == Path("/var/lib", state)
    assert Path(os.environ["HEXHALL_CACHE"]) == Path("/var/cache", cache)


def test_the_image_serves_on_its_port_and_writes_to_its_volume(monkeypatch):
    image = shipped("Dockerfile")
    (command,), (volume,) = values("CMD ", image), values("VOLUME ", image)
    settings = settings_of(json.loads(command), values("ENV (?!PATH=)", image), monkeypatch)
    assert (settings.listen_on, [str(settings.port)]) == ("0.0.0.0", values("EXPOSE ", image))
    for path in (read_url(settings.database).database, os.environ["HEXHALL_CACHE"]):
        assert Path(path).is_relative_to(volume)
    for kept in values("!", shipped(".dockerignore")):
        assert (ROOT / kept).exists()
