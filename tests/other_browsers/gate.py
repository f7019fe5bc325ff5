"""A browser's proxy, which leads only to loopback and collects the errors of each page.

WebKit's driver has no way to read the console or to run a script before the page's own. So the
gate adds `watch.js` to each document, from the document's origin, as the page's policy demands.
"""

import select
import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import httpx

from tests.browser.device import HOST

LOOPBACK = "127.0.0.1"
WATCH = Path(__file__).with_name("watch.js")
WATCH_PATH = "/assets/watch.js"
HEAD = b"<head>"
WATCHED_HEAD = HEAD + f'<script src="{WATCH_PATH}"></script>'.encode()
FRAMING = {"connection", "content-length", "transfer-encoding"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def route(self):
        url = urlsplit(f"//{self.path}" if self.command == "CONNECT" else self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        target = url._replace(scheme="", netloc="").geturl()
        if url.hostname not in (HOST, LOOPBACK):
            self.answer(403)
        elif self.command == "CONNECT" or "Upgrade" in self.headers:
            self.tunnel(url.port, target)
        elif target != WATCH_PATH:
            self.forward(url.port, target, body)
        elif self.command == "POST":
            self.server.errors.append(body.decode())
            self.answer(200)
        else:
            self.answer(200, [("Content-Type", "text/javascript")], WATCH.read_bytes())

    do_CONNECT = do_DELETE = do_GET = do_HEAD = do_PATCH = do_POST = do_PUT = route  # noqa: N815

    def answer(self, status, headers=(), body=b""):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in FRAMING:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def forward(self, port, target, body):
        address = f"http://{LOOPBACK}:{port}{target}"
        request = httpx.Request(self.command, address, headers=self.headers.items(), content=body)
        with httpx.HTTPTransport(verify=False) as transport:
            response = transport.handle_request(request)
            if response.headers.get("Content-Type", "").startswith("text/html"):
                body = response.read().replace(HEAD, WATCHED_HEAD, 1)
                response.headers.pop("Content-Encoding", None)
            else:
                body = b"".join(response.iter_raw())
        if response.is_error:
            self.server.errors.append(f"{response.status_code} for {self.command} {target}")
        self.answer(response.status_code, response.headers.multi_items(), body)

    def tunnel(self, port, target):
        """For a WebSocket. Firefox asks with CONNECT, and WebKit sends the upgrade itself."""
        self.close_connection = True
        with socket.create_connection((LOOPBACK, port)) as far:
            if self.command == "CONNECT":
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                fields = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
                far.sendall(f"GET {target} HTTP/1.1\r\n{fields}\r\n".encode())
            across = {far: self.connection, self.connection: far}
            while True:
                for end in select.select(across, [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    across[end].sendall(data)

    def log_message(self, *_):
        pass


class Gate(ThreadingHTTPServer):
    """`errors` lists what the pages have reported, and the requests that a server has refused."""

    request_queue_size = 64

    def __init__(self):
        super().__init__((LOOPBACK, 0), Handler)
        self.address = f"{LOOPBACK}:{self.server_port}"
        self.errors = []
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        """When either side has gone, the other sees its connection drop."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
