"""A private PostgreSQL on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.live import free_port, program

# PostgreSQL refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Postgres:
    def __init__(self):
        self.programs = Path(program("PostgreSQL")).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="hexhall-postgres-"))
        self.port = free_port()
        self.names = (f"test{number}" for number in itertools.count())
        if USER:
            shutil.chown(self.folder, USER)
        self.run("initdb", "--auth=trust", "--username=hexhall", "--encoding=UTF8", "--no-sync")
        self.start()

    def run(self, name, *arguments, check=True):
        command = [self.programs / name, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=USER, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories= -c shared_buffers=16MB"
        self.run("pg_ctl", "start", "--wait", "--log=log", "--options", options)

    def crash(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers."""
        leader = (self.folder / "data/postmaster.pid").read_text().split()[0]
        os.kill(int(leader), signal.SIGSTOP)
        others = subprocess.run(["pgrep", "-P", leader], capture_output=True).stdout.split()
        try:
            for pid in others:
                os.kill(int(pid), signal.SIGSTOP)
            yield
        finally:
            for pid in (*others, leader):
                os.kill(int(pid), signal.SIGCONT)

    def close(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate", check=False)
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://hexhall@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = next(self.names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
