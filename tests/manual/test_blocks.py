"""Every fenced block of the manual is run as its reader would run it, or excused by name."""

import json
import re
import shutil
from importlib.util import find_spec

import httpx
import pytest

from hexhall import read_record
from tests.live import Server, accepted, eventually, free_port, missing
from tests.manual.pages import MANUAL, ROOT
from tests.manual.shell import adapted

BLOCKS = [block for page in MANUAL.values() for block in page.blocks]
TRANSCRIPTS = [block for block in BLOCKS if block.language == "console"]
#: pytest collects these itself, from `docs`.
DOCTESTS = [b for b in BLOCKS if b.text.startswith(">>> ") and not b.page.startswith("README")]
#: By page and first words.
EXCUSED = {
    ("README", "./run"): "installs from the network, and then starts these tests",
    ("README.ko", "./run"): "installs from the network, and then starts these tests",
    ("training", "./run --version"): "installs from the network",
    ("internet", "domain="): "needs root, systemd and the network",
    ("internet", "systemctl stop hexhall\nrunuser"): "needs root, systemd and the network",
    ("internet", "docker build"): "needs Docker",
}
#: `runs` adds to it.
RUN = []

SERVING = "Press Ctrl+C to stop."


def blocks_at(page, start):
    return [block for block in MANUAL[page].blocks if block.text.startswith(start)]


def runs(page, **starts):
    """Gives a test the text of the blocks that begin so, each under its keyword."""
    RUN.extend((page, start) for start in starts.values())
    texts = ["".join(block.text for block in blocks_at(page, start)) for start in starts.values()]
    return pytest.mark.parametrize(tuple(starts), [tuple(texts)], ids=[page])


def test_every_block_is_run_or_excused():
    named = {name: blocks_at(*name) for name in (*RUN, *EXCUSED)}
    assert {name: len(found) for name, found in named.items() if len(found) != 1} == {}
    known = {*TRANSCRIPTS, *DOCTESTS, *(block for (block,) in named.values())}
    assert [block for block in BLOCKS if block not in known] == []


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pytest.param(*example.split("\n", 1), id=example.splitlines()[0])
        for block in TRANSCRIPTS
        for example in re.split(r"(?:^|(?<=\n))\$ ", block.text.removeprefix("$ "))
    ],
)
def test_a_command_prints_what_is_shown(command, shown, shell):
    is_mistake = re.match("hexhall: (?!note: )", shown)
    said = shell.run(command, [2 if is_mistake else 0])
    assert [line.rstrip() for line in said.rstrip().splitlines()] == shown.splitlines()


class Site:
    """A server that an example has started. A `Guest` can use it."""

    guest = Server.guest

    def __init__(self, said):
        self.url = re.search(r"hexhall is at (http://127\.0\.0\.1:\d+)", said)[1]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)


@pytest.fixture
def mohex(shell):
    """Our own engine, under that name."""
    return shell.install("mohex", 'test "$*" = --quiet && exec hexhall engine hex --level easy')


def a_game_in(server):
    """Gives a guest, and the code of a game in which they have played d4."""
    guest = server.guest()
    code = guest.game()
    guest.move(code, "d4")
    return guest, code


def moves_at(server, guest, code):
    guest.server = server
    return guest.view(code)["moves"]


@pytest.mark.slow
@runs("hosting", command="hexhall --lan")
def test_the_bare_command_serves(command, shell):
    """The shell holds it to loopback. `tests/server/test_addresses.py` has what `--lan` adds."""
    with shell.running(command, SERVING) as said:
        guest, code = a_game_in(Site(said))
        assert guest.view(code)["moves"] == ["d4"]


@pytest.mark.slow
@runs("hosting", command="hexhall serve --engine")
def test_an_outside_engine_takes_a_seat(command, shell, mohex):
    with shell.running(adapted(command, {"/opt/benzene/mohex": mohex}), SERVING) as said:
        site = Site(said)
        eventually(lambda: accepted(site.http.get("/healthz"))["engines"] == {"MoHex": ["hex"]})
        guest = site.guest()
        view = guest.wait_for(guest.game("hex", ["bot:MoHex", "me"]), lambda view: view["moves"])
        assert (view["seats"][0]["name"], view["seats"][0]["stand_in"]) == ("MoHex", None)


@pytest.mark.slow
@runs("hosting", command="hexhall backup")
def test_a_running_server_is_backed_up_and_restored(command, shell, serve):
    game = a_game_in(serve(database=shell.database))
    shell.run(command)
    (option,) = [span for span in MANUAL["hosting"].code("Backing up") if "///copy" in span]
    with shell.running(f"hexhall {option}", SERVING) as said:
        assert moves_at(Site(said), *game) == ["d4"]


@pytest.mark.slow
@runs(
    "internet",
    backup="runuser -u hexhall -- venv/bin/hexhall",
    restore="systemctl stop hexhall\nmv",
)
def test_a_service_is_backed_up_and_restored(backup, restore, shell, serve):
    """As the user who runs the tests, with a server that the test stops and starts itself."""
    here = {"runuser -u hexhall -- ": "", "/var/lib/hexhall": shell.folder}
    server = serve(database=shell.database)
    guest, code = a_game_in(server)
    shell.run(adapted(backup, here | {"venv/bin/": ""}))
    guest.move(code, "c3")
    server.kill()
    (saved,) = shell.folder.glob("backup-*")
    by_hand = {"systemctl stop hexhall": "", "systemctl start hexhall": ""}
    shell.run(adapted(restore, here | by_hand | {"backup-DATE.sqlite3": saved.name}))
    assert moves_at(server.start(), guest, code) == ["d4"]
    (aside,) = shell.folder.glob("replaced-*/hexhall.sqlite3")
    assert moves_at(serve(database=f"sqlite:///{aside}"), guest, code) == ["d4", "c3"]


@pytest.mark.slow
@runs("crowds", script="pip install '.[postgres]'")
def test_two_servers_share_the_games_that_were_copied(script, shell, serve, postgres):
    guest, code = a_game_in(first := serve(database=shell.database))
    first.kill()
    changes = {
        "pip install '.[postgres]'": "",
        "https://games.example.org": "https://localhost",
        "--port 8001": f"--port {free_port()}",
        "--port 8002": f"--port {free_port()}",
        "postgresql://hexhall@127.0.0.1/hexhall": postgres.new_database(),
    }
    with shell.running(adapted(script, changes), SERVING, times=2) as said:
        one, other = map(Site, re.findall(r"hexhall is at \S+", said))
        assert moves_at(one, guest, code) == ["d4"]
        guest.move(code, "c3")
        eventually(lambda: moves_at(other, guest, code) == ["d4", "c3"])


@runs("offline", command="hexhall site")
def test_a_static_site_has_the_files_that_are_named(command, shell):
    shell.run(command)
    named = [span for span in MANUAL["offline"].code("A static site") if re.search(r"\.\w+$", span)]
    assert "index.html" in named
    assert [name for name in named if not any((shell.folder / "games").glob(name))] == []


@pytest.mark.slow
@runs("arena", bot="# mine.py", commands="hexhall arena")
def test_a_bot_of_ones_own_plays_in_the_arena(bot, commands, shell, mohex):
    (shell.folder / "mine.py").write_text(bot)
    # Twenty games of 11×11 at a second a move would take ten minutes.
    shorter = adapted(commands, {"--seconds 1": "--seconds 1 --games 2 --playouts 50"})
    tables = shell.run(shorter).split("Intervals are 95%.")[1:]
    rated = [table.count("mine:play") for table in tables]
    assert (rated, "mohex --quiet" in tables[-1]) == ([1, 1, 0], True)
    records = [read_record(path.read_text()) for path in shell.folder.glob("arena/*.json")]
    assert len(records) == 6 * 20 + 40 + 2
    assert {(record.is_over, record.ending) for record in records} == {(True, None)}


@pytest.mark.slow
@runs("arena", table="#   Elo")
def test_the_example_prints_the_table_that_is_shown(table, shell):
    def untimed(text):
        return re.sub(r"\d+\.\d\d s", "", text).split()

    (example,) = ROOT.glob("examples/*.py")
    assert untimed(shell.run(f"python '{example}'")) == untimed(table)


@pytest.fixture
def checkout(shell):
    """Has the trainer, and a copy of the weights for a gate to replace."""
    if not find_spec("torch"):
        missing("PyTorch")
    shutil.copytree(ROOT / "training", shell.folder / "training")
    for name in ("hex/network.npz", "prism/weights.json"):
        copy = shell.folder / "src/hexhall/bots" / name
        copy.parent.mkdir(parents=True)
        shutil.copy(ROOT / "src/hexhall/bots" / name, copy)
    return shell


def assert_each_step_has_written(folder, game):
    rows = MANUAL["training"].rows("Step")
    names = [name for *_, writes in rows for name in writes.code]
    lacking = [name for name in names if not any(folder.glob(name))]
    assert lacking == ([] if game == "hex" else ["checkpoint.pt"])


@pytest.mark.slow
@runs("training", script="python -m training hex start")
def test_a_short_hex_run_reaches_its_gate(script, checkout):
    shorter = {
        "selfplay run": "selfplay run --games 64 --size 5 --visits 2",
        "train run": "train run --reuse 30",
        "gate run": "gate run --games 2 --size 5 --shipped src/hexhall/bots/hex/network.npz",
    }
    *learning, export, gate = adapted(script, shorter).splitlines()
    with checkout.running("\n".join(learning), "samples;"):
        checkout.run(export)
    assert re.search("passed|failed", checkout.run(gate, [0, 1]))
    assert_each_step_has_written(checkout.folder / "run", "hex")


@pytest.mark.slow
@runs("training", script="python -m training prism start")
def test_a_short_prism_run_reaches_its_gate(script, checkout):
    shorter = {
        "--games 5000": "--games 5",
        "--games 1200": "--games 2",
        "gate run": "gate run --games 2 --shipped src/hexhall/bots/prism/weights.json",
    }
    *learning, gate = adapted(script, shorter).splitlines()
    checkout.run("\n".join(learning))
    assert re.search("passed|failed", checkout.run(gate, [0, 1]))
    assert_each_step_has_written(checkout.folder / "run", "prism")
    assert "search" in json.loads((checkout.folder / "run/latest.json").read_text())
