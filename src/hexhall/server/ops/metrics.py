"""What the server tells Prometheus, on a port of its own and only if asked."""

from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics:
    """The counters and gauges of one server."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.move_seconds = Histogram(
            "hexhall_move_seconds",
            "From a person's move arriving until it is stored and pushed.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "hexhall_refusals", "Refused requests, by error code.", ["error"], registry=registry
        )

    def watch(self, name: str, meaning: str, reading: Callable[[], float]) -> None:
        Gauge(f"hexhall_{name}", meaning, registry=self._registry).set_function(reading)

    def serve(self, host: str, port: int) -> int:
        """Returns the port. Raises OSError."""
        server, _ = start_http_server(port, host, self._registry)
        return server.server_port
