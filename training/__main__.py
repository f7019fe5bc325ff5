import typer

from training.hex import commands as hex_commands
from training.prism import commands as prism_commands

app = typer.Typer(no_args_is_help=True, add_completion=False)
app.add_typer(hex_commands.app, name="hex")
app.add_typer(prism_commands.app, name="prism")

if __name__ == "__main__":
    app()
