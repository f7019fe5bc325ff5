"""The page explains previews by look-ups, and they must give what the rules give."""

import json
from dataclasses import asdict
from random import Random

import pytest

from hexhall import Prism
from hexhall.geometry import Cell, cell_name, orientations, parse_cell
from tests.browser.words import bundled
from tests.plays import random_game

ENTRY = """
import { cellsOf, moveOf } from "./src/board/cells";
import { Judge, placedAt } from "./src/games/prism/judge";
import { orientations, PIECES } from "./src/games/prism/pieces";

globalThis.judged = (view, moves) => {
  const judge = new Judge(view, view.guides.find(({ colour }) => colour === view.colour));
  const { pieces } = view.hands[view.colour - 1];
  const forms = pieces.flatMap((name) => orientations(PIECES.get(name)));
  return {
    reasons: moves.map((move) => judge.verdict(cellsOf(move)).reason),
    legal: forms.flatMap((form) => judge.fits(form).map((place) => moveOf(placedAt(form, place)))),
  };
};
"""


def attempts(position, rng):
    """Pieces in hand, thrown down near where they would be legal."""
    legal = position.legal_moves()
    for _ in range(150):
        cells = [parse_cell(name) for name in rng.choice(legal).split(",")]
        origin = rng.choice(cells).moved(Cell(rng.randint(-2, 2), rng.randint(-2, 2)))
        thrown = [origin.moved(cell) for cell in rng.choice(orientations(cells))]
        if all(0 <= line < 29 for cell in thrown for line in cell):
            yield ",".join(map(cell_name, thrown))


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_page_judges_as_the_rules_do(device, players):
    page, rng, met = device("about:blank").page, Random(players), set()
    page.add_script_tag(content=bundled(ENTRY))
    for position, _ in list(random_game(Prism(players), seed=players))[:-1:3]:
        moves = list(attempts(position, rng))
        view = json.dumps(asdict(position.view_for([position.turn])))
        found = page.evaluate("([view, moves]) => judged(JSON.parse(view), moves)", [view, moves])
        assert found["reasons"] == [position.refusal(move) for move in moves]
        assert sorted(found["legal"]) == sorted(position.legal_moves())
        met.update(found["reasons"])
    assert len(met) == 7
