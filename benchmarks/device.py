"""The engines in Chromium, beside the native ones: python -m benchmarks.device [--exam]

With --exam, `master` also has a second for each of the 200 won positions of `hex_exam.py`.
"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import engine_work as work
from hexhall import Record
from hexhall.bots import choose_move
from hexhall.server.site.built_page import FOLDER
from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.engines import Engines
from tests.browser.file_host import FileHost
from tests.live import run

RUNS = 5
CASES = Path(__file__).parents[1] / "tests/data/hex7-solved.jsonl"


def game(name, options, length, level="skilled"):
    """The first moves of the first seeded game that lasts so long."""
    for seed in range(100):
        rng, record = Random(seed), Record.new(name, options)
        while record.turn and len(record.moves) < length:
            record = record.play(choose_move(record.position, level, rng))
        if record.turn:
            return list(record.moves)
    raise AssertionError("no game is so long")


def compare(engines):
    rows = [(work.prism_simulations, n, game("prism", {"players": n}, 3 * n)) for n in (2, 4, 6)]
    boards = [(7, ["a2", "c4"]), (11, game("hex", {"size": 11}, 6))]
    for function in (work.solver_nodes, work.network_evaluations, work.hex_playouts):
        rows += [(function, *board) for board in boards]
    print("A second                  native  Chromium  ratio")
    for function, *arguments in rows:
        pairs = [(function(*arguments), engines.call(function, *arguments)) for _ in range(RUNS)]
        native, device = map(median, zip(*pairs, strict=True))
        name = f"{function.__name__.replace('_', ' ')}, {arguments[0]}"
        print(f"{name:24}{native:8.0f}{device:10.0f}{device / native:7.2f}")
    for name, options in (("hex", {"size": 11}), ("prism", {"players": 4})):
        moves = game(name, options, 60 if name == "hex" else 48)
        record = {"game": name, "options": options, "moves": moves}
        native, device = work.review_seconds(record), engines.call(work.review_seconds, record)
        print(f"A review of {len(moves)} moves, {options}: {native:.1f} s, and {device:.1f} s")


def examine(engines):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    for name, ask in (("native", lambda f, moves: f(moves)), ("Chromium", engines.call)):
        kept = (ask(work.masters_move, c["moves"].split()) in c["winning"].split() for c in cases)
        print(f"{name} keeps {sum(kept)} of {len(cases)} wins")


def main(folder, playwright):
    assert run("site", folder).returncode == 0
    files = [*FOLDER.glob("engines-*"), *Path(folder, "assets").glob("kernels-*")]
    print(f"The engines' download is {sum(file.stat().st_size for file in files) / 1e6:.2f} MB")
    browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
    with FileHost(folder) as host:
        engines = Engines(browser.new_page(), host.url)
    print(f"They start in {engines.start_seconds:.1f} s, with {engines.megabytes:.0f} MB")
    compare(engines)
    if "--exam" in sys.argv:
        examine(engines)
    print(f"Their worker has taken {engines.megabytes:.0f} MB")


with tempfile.TemporaryDirectory() as site, sync_playwright() as driver:
    main(site, driver)
