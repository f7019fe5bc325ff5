"""A stretch of network on loopback that can go silent, as a phone's does."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self.target = ("127.0.0.1", target_port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.sockets = []
        self.silenced = set()
        self.up = True
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Connections stay open and carry nothing, for good. New ones are turned away."""
        self.up = False
        self.silenced.update(self.sockets)

    def mend(self):
        self.up = True

    def close(self):
        for each in (self.listener, *self.sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if not self.up:
                    near.close()
                    continue
                far = socket.create_connection(self.target)
                self.sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self.silenced:
                    sink.sendall(data)
            if source not in self.silenced:
                sink.shutdown(socket.SHUT_WR)
