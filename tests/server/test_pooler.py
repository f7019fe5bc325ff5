"""Two servers behind PgBouncer in transaction mode, which accepts LISTEN and delivers nothing."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest

from tests.live import Guest, accepted, close_code, eventually, free_port, program, pushed
from tests.postgres import USER
from tests.server.test_cluster import apart, start_together
from tests.server.test_devices import DEVICES, second_device

SETTINGS = """
[databases]
* = host=127.0.0.1 port={} user=hexhall
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
"""


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    port = free_port()
    url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")

    def is_up():
        with suppress(psycopg.OperationalError), psycopg.connect(url):
            return True

    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (settings := Path(folder, "pgbouncer.ini")).write_text(SETTINGS.format(postgres.port, port))
        pooler = subprocess.Popen([program("PgBouncer"), "-q", settings], user=USER)
        servers = []
        try:
            eventually(is_up)
            servers += start_together(tmp_path_factory.mktemp("pooled"), url)
            yield servers
        finally:
            for server in servers:
                server.stop()
            pooler.terminate()
            pooler.wait()
    assert not any("Traceback" in server.log for server in servers)


def test_every_write_lands_and_reaches_the_other_server(pair):
    def play(_):
        host, friend, code = apart(pair, options={"size": 11})
        with friend.socket(code) as socket:
            for ply, cell in enumerate(f"{column}{row}" for row in "135" for column in "acegik"):
                (host, friend)[ply % 2].do(code, "move", ply=ply, move=cell)
            host.move(code, "b7")
            return len(pushed(socket, lambda view: "b7" in view["moves"])["moves"])

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(play, range(6))) == [19] * 6


def test_a_server_says_that_it_hears_nothing(pair):
    eventually(lambda: all("No notice comes" in server.log for server in pair))


def test_a_removed_device_loses_its_token_and_its_socket_on_the_other_server(pair):
    first = pair[0].guest()
    code, watching, asking = first.game(), *(second_device(first, pair[1]) for _ in range(2))
    asking.view(code)
    with watching.socket(code) as theirs, Guest(pair[1], first.token).socket(code) as mine:
        pushed(theirs)
        accepted(first.request("DELETE", DEVICES))
        assert close_code(theirs) == (4401, "unknown_guest")
        first.move(code, "d4")
        assert pushed(mine, lambda view: view["moves"])
    eventually(lambda: asking.request("GET", "/api/rooms").status_code == 401)
