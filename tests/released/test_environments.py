"""A trained network relies on every action's number, and on every plane."""

import hashlib
import json
from pathlib import Path

import pytest

import hexhall.envs

LINES = Path(__file__).with_name("environments.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "stored", list(map(json.loads, LINES)), ids=lambda stored: f"{stored['env']}{stored['setup']}"
)
def test_actions_and_observations_keep_their_meaning(stored):
    env, digest = getattr(hexhall.envs, stored["env"])(*stored["setup"]), hashlib.sha256()
    count = env.action_space("player_0").n
    digest.update(" ".join(map(env.action_to_move, range(0, count, 1 + count // 500))).encode())
    for agent in env.agent_iter(7):
        seen = env.observe(agent)
        digest.update(b"".join(seen[key].tobytes() for key in sorted(seen)))
        env.step(seen["action_mask"].nonzero()[0][-1])
    assert env.possible_agents == stored["agents"]
    assert {key: list(part.shape) for key, part in seen.items()} == stored["shapes"]
    assert digest.hexdigest()[:16] == stored["digest"]
