import copy
import pickle
import warnings
from functools import partial
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo import test as pettingzoo_tests
from pettingzoo.utils.wrappers import OrderEnforcingWrapper, TerminateIllegalWrapper

from hexhall import GameError, Hex, IllegalMoveError, MalformedMoveError, Prism, SetupError
from hexhall.envs import hex_env, prism_env
from hexhall.geometry import parse_cell
from tests.plays import STARTS, label
from tests.tiers import by_tier

SETUPS = [Hex(size, swap) for size in range(3, 20) for swap in (False, True)]
SETUPS += [Prism(players, quick) for quick in (False, True) for players in range(2, 7)]


def env_for(start, **more):
    return {"hex": hex_env, "prism": prism_env}[start.name](**start.options, **more)


@pytest.mark.parametrize("start", SETUPS, ids=label)
def test_pettingzoos_own_tests_pass(start):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        # As in PettingZoo's own board games, nobody has a move once the game is over.
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        pettingzoo_tests.api_test(env_for(start))
        pettingzoo_tests.seed_test(partial(env_for, start), num_cycles=20)


def cells_in(plane, position):
    """Row 0 and column 0 are the board's first."""
    places = {parse_cell(name): name for name in position.cells}
    left, top = map(min, zip(*places, strict=True))
    return {places[left + column, top + row] for row, column in np.argwhere(plane)}


def check_hex(seen, position, seat):
    planes = [cells_in(plane, position) for plane in np.moveaxis(seen["observation"], 2, 0)]
    own, other, board = (
        set(position.stones(seat)),
        set(position.stones(3 - seat)),
        set(position.cells),
    )
    flags = [board if flag else set() for flag in (seat == 2, position.can_swap)]
    assert planes == [own, other, board - own - other, *flags]


def check_prism(seen, position, seat):
    planes = [cells_in(plane, position) for plane in np.moveaxis(seen["observation"], 2, 0)]
    count, first = len(position.owners), position.colour or 1
    while position.owners[first - 1] != seat:
        first = first % count + 1
    colours = [(first - 1 + step) % count + 1 for step in range(count)]
    covered = [
        {c for move in position.pieces(n).values() for c in move.split(",")} for n in colours
    ]
    assert planes == [set(position.cells), *covered, *(set(position.anchors(n)) for n in colours)]
    names = np.array(Prism(**position.options).hand(1))
    assert [tuple(names[row == 1]) for row in seen["hands"]] == list(map(position.hand, colours))


@pytest.mark.parametrize("start", STARTS, ids=label)
@settings(max_examples=by_tier(5, 50))
@given(st.integers(0, 2**32))
def test_an_environment_agrees_with_the_plain_rules(start, seed):
    env, position, rng, rewards = env_for(start), start, Random(seed), {}
    for agent in env.agent_iter():
        seen, reward, ended, cut_short, info = env.last()
        seat = env.possible_agents.index(agent) + 1
        assert (env.position, ended, cut_short) == (position, position.is_over, False)
        allowed = map(env.action_to_move, np.flatnonzero(seen["action_mask"]))
        assert sorted(allowed) == sorted(position.legal_moves())
        if rng.random() < 0.2:
            other = rng.randrange(start.seats) + 1
            theirs = env.observe(env.possible_agents[other - 1])
            {"hex": check_hex, "prism": check_prism}[start.name](theirs, position, other)
            assert theirs["action_mask"].any() == (other == position.turn)
        if ended:
            assert info["rank"] == position.ranks[seat - 1]
            rewards[seat] = reward
            env.step(None)
            continue
        assert (seat, reward) == (position.turn, 0)
        move = (
            "swap-pieces" if "swap-pieces" in position.legal_moves() else position.random_move(rng)
        )
        env.step(env.move_to_action(move))
        position = position.play(move)
    assert env.record.position == position
    assert sum(rewards.values()) == pytest.approx(0)
    for seat, rank in enumerate(position.ranks, 1):
        assert (rewards[seat] == 1) == (position.winners == (seat,))
        assert 1 + sum(reward > rewards[seat] for reward in rewards.values()) == rank


@pytest.mark.parametrize("start", [Hex(4, swap=True), Prism(3), Prism(5, True)], ids=label)
def test_every_action_is_a_move_of_its_own(start):
    env = env_for(start)
    actions = list(range(env.action_space("player_0").n))
    assert [env.move_to_action(env.action_to_move(action).upper()) for action in actions] == actions


@pytest.mark.parametrize(
    ("start", "move"),
    [(Hex(), "h1"), (Hex(), "swap-pieces"), (Hex(), "pass"), (Hex(), "dance")]
    + [(Prism(), move) for move in ("a1", "f12,h12", "f12,f12", "f12,zz99", "")],
)
def test_a_move_that_is_never_legal_has_no_action(start, move):
    with pytest.raises(MalformedMoveError):
        env_for(start).move_to_action(move)


@pytest.mark.parametrize("action", [-1, 9, 1.0, "a1", None, 4])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = hex_env(3)
    env.step(np.int32(4))
    with pytest.raises(IllegalMoveError if action == 4 else MalformedMoveError):
        env.step(action)
    assert (env.record.moves, env.agent_selection) == (("b2",), "player_1")


def test_pettingzoos_wrapper_can_make_an_illegal_move_lose():
    env = OrderEnforcingWrapper(TerminateIllegalWrapper(hex_env(3), illegal_reward=-1))
    env.reset()
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], ended, _, _ = env.last()
        env.step(None if ended else 0)
    assert rewards == {"player_0": 0, "player_1": -1}
    with pytest.raises(GameError, match="call reset"):
        env.unwrapped.step(1)


def test_the_seed_of_a_reset_repeats_random_play_in_copies_too():
    def played(env, seed):
        env.reset(seed)
        for agent in env.agent_iter(12):
            env.step(env.action_space(agent).sample(env.observe(agent)["action_mask"]))
        return env.record.moves

    env = prism_env(2)
    twins = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert len({played(twin, 7) for twin in twins}) == 1
    assert played(env, 7) != played(env, 8)


@pytest.mark.parametrize("start", [Hex(), Prism()], ids=label)
def test_every_render_mode_shows_the_position(start, capsys):
    pettingzoo_tests.render_test(partial(env_for, start))
    capsys.readouterr()
    move = start.legal_moves()[-1]
    envs = [env_for(start, render_mode=mode) for mode in ("human", "ansi", "rgb_array")]
    empty = envs[2].render()
    for env in envs:
        env.step(env.move_to_action(move))
    assert capsys.readouterr().out.rstrip() == envs[1].render() == str(start.play(move))
    assert 0 < (envs[2].render() != empty).any(axis=2).mean() < 0.05
    with pytest.raises(SetupError, match="not a render mode"):
        env_for(start, render_mode="window")
