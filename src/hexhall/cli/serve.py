"""`hexhall serve`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hexhall.bots import NO_NUMBA, has_numba
from hexhall.cli.mistakes import report

if TYPE_CHECKING:
    from hexhall.server.ops.system_clock import SystemClock
    from hexhall.server.settings import Settings


def serve(
    port: Annotated[int | None, typer.Option(help="8000 by default; 0 picks a free one.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in devices on this network.")] = False,
    host: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address for invitations, behind a proxy.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(help="Where to keep games: an SQLite or PostgreSQL URL.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(help="Serve Prometheus metrics on this port of loopback.")
    ] = None,
    engine: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=COMMAND", help="Offer an outside engine. Repeat it for more."),
    ] = None,
) -> None:
    """Serve the games. Each option can also be set by a variable, such as HEXHALL_PORT."""
    from hexhall.server.ops.system_clock import SystemClock

    settings = read_settings(
        port=port,
        lan=lan or None,
        host=host,
        public_url=public_url,
        database=database,
        metrics_port=metrics_port,
        engine="\n".join(engine) if engine else None,
    )
    run_server(settings, SystemClock())


def run_server(settings: "Settings", clock: "SystemClock") -> None:
    """Serves until SIGINT or SIGTERM."""
    from hexhall.server.app import create_app
    from hexhall.server.ops import addresses, listener
    from hexhall.server.services import Services
    from hexhall.storage import Store, StoreError

    # The store is claimed before the port, so a second start says that a server is running.
    try:
        store = Store(settings.database)
    except StoreError as error:
        report(f"cannot open the database: {error}")
    with _listening(settings.listen_on, settings.port, "--port or --host"):
        port_socket = listener.listen(settings)
    port, services = port_socket.getsockname()[1], Services(settings, store, clock)
    if store.ownership:
        store.ownership.announce(addresses.own_origin(settings, port))
    if settings.metrics_port is not None:
        with _listening(settings.metrics_host, settings.metrics_port, "--metrics-port"):
            chosen = services.metrics.serve(settings.metrics_host, settings.metrics_port)
        print(f"Metrics are on port {chosen} of {settings.metrics_host}.")
    _announce(settings, port)
    listener.run(create_app(services), settings, port_socket, clock)


@contextmanager
def _listening(host: str, port: int, options: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        report(f"cannot listen on {host}, port {port}: {cause}. Choose another {options}.")


def read_settings(**options: Any) -> "Settings":
    """The settings from the environment, with the options that were given laid over them."""
    from pydantic import ValidationError

    from hexhall.server.settings import Settings

    given = {name: value for name, value in options.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"HEXHALL_{name.upper()}"
        report(f"{source}: {first['msg'].removeprefix('Value error, ')}")


def _announce(settings: "Settings", port: int) -> None:
    import segno

    from hexhall.server.ops import addresses

    everywhere = addresses.is_wildcard(settings.listen_on)
    print(f"hexhall is at {addresses.own_origin(settings, port)}")
    if shared := addresses.shared_origin(settings, port):
        print(f"On other devices, open {shared} or scan this:")
        with suppress(UnicodeEncodeError):
            segno.make_qr(shared).terminal(compact=True, border=2)
        for address in addresses.network_addresses() if everywhere else ():
            if (other := addresses.origin(address, port)) != shared:
                print(f"This machine is also at {other}")
    elif everywhere:
        print("This machine is on no network, so other devices cannot reach it.")
    else:
        print("Only this machine can reach it. For a tablet or phones, start it with --lan.")
    if not has_numba():
        print(f"Only the bots up to normal play here: {NO_NUMBA}.")
    print("Press Ctrl+C to stop.", flush=True)
