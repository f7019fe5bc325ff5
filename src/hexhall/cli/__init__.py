"""The `hexhall` command. Each subcommand has a file, and imports what is heavy only when run.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

import sys

import typer

from hexhall import __version__
from hexhall.cli.arena import arena
from hexhall.cli.engine import engine
from hexhall.cli.mistakes import report
from hexhall.cli.polyhex import polyhex
from hexhall.cli.registry import GAME_COMMANDS
from hexhall.cli.serve import serve
from hexhall.cli.show import show
from hexhall.cli.signals import quiet_ctrl_c
from hexhall.cli.site import site
from hexhall.cli.stores import backup, copy
from hexhall.cli.streams import guard_streams
from hexhall.games import GAMES, GameError

_TITLES = " and ".join(game.title for game in GAMES.values())

app = typer.Typer(
    help=f"{_TITLES}, in the browser. With no command, hexhall serves the games.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, site, engine, *GAME_COMMANDS, show, arena, polyhex, backup, copy):
    app.command()(command)


def main() -> None:
    with quiet_ctrl_c():
        guard_streams()
        try:
            _run(sys.argv[1:])
        finally:
            # At exit it would be too late to report a failure.
            sys.stdout.flush()


def _run(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        print(f"hexhall {__version__}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="hexhall", standalone_mode=False))
    except typer.TyperException as error:
        report(error.format_message().replace("Value error, ", ""))
    except GameError as error:
        report(str(error))
