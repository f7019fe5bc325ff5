"""The programs that the tests need and pip cannot install.

`python3 -m tests.programs [--all]` names those that a tier lacks, and then fails. It needs only the
standard library, so that `./check` can ask before it installs anything.
"""

import os
import shutil
import sys
from pathlib import Path

#: For each, the commands of which one must be found, and where to get it.
QUICK = {"pgrep": (["pgrep"], "Debian's procps")}
SLOW = {
    "PostgreSQL": (["initdb"], "Debian's postgresql"),
    "PgBouncer": (["pgbouncer"], "Debian's pgbouncer"),
    "nginx": (["nginx"], "Debian's nginx"),
    "Caddy": (["caddy"], "Debian's caddy"),
    "OpenSSL": (["openssl"], "Debian's openssl"),
    "Firefox": (["firefox-esr", "firefox"], "Debian's firefox-esr"),
    "geckodriver": (["geckodriver"], "conda-forge's geckodriver"),
    "WebKitWebDriver": (["WebKitWebDriver"], "Debian's webkit2gtk-driver"),
    "actionlint": (["actionlint"], "conda-forge's actionlint"),
    "Xvfb": (["Xvfb"], "Debian's xvfb and xauth"),
}
PROGRAMS = QUICK | SLOW
#: `./check` installs these itself.
OTHERS = {
    "Chromium": "Debian's chromium, or run `playwright install chromium`",
    "PyTorch": "the `training` extra, as `./check --all` does",
}


def find(name):
    """The program's path, or None. Debian keeps servers off a user's PATH."""
    postgres = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *postgres])
    commands, _ = PROGRAMS[name]
    return next(filter(None, (shutil.which(command, path=path) for command in commands)), None)


def advice(name):
    """What to tell someone who lacks it. `name` may also be one of its commands."""
    sources = {title.lower(): source for title, source in OTHERS.items()}
    for title, (commands, source) in PROGRAMS.items():
        sources |= dict.fromkeys(map(str.lower, [title, *commands]), source)
    return f"{name} was not found. Install {sources.get(name.lower(), 'it')}."


def main(arguments):
    absent = [name for name in (PROGRAMS if "--all" in arguments else QUICK) if not find(name)]
    if absent:
        sys.exit("\n".join(map(advice, absent)))


if __name__ == "__main__":
    main(sys.argv[1:])
