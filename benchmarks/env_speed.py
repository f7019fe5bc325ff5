"""Steps of random play a second, beside PettingZoo's own 19×19 Go. It needs the envs extra."""

import time
from statistics import median

from pettingzoo.classic.go import go

from hexhall.envs import hex_env, prism_env

ROUNDS, SECONDS = 7, 0.5


def steps_a_second(env, seed):
    """Whole games, each step with its observation, its mask and the drawing of an action."""
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(10 * seed + number)
    steps, began = 0, time.perf_counter()
    while time.perf_counter() < began + SECONDS:
        env.reset()
        for agent in env.agent_iter():
            observation, _, ended, cut_short, _ = env.last()
            if ended or cut_short:
                break
            env.step(env.action_space(agent).sample(observation["action_mask"]))
            steps += 1
    return steps / (time.perf_counter() - began)


# Go without the wrappers that `go.env` adds, which is the faster of the two.
envs = {"Go, 19×19": go.raw_env(board_size=19)}
envs |= {f"Hex, {size}×{size}": hex_env(size) for size in (7, 11, 19)}
envs |= {f"Prism Hex, {players} people": prism_env(players) for players in range(2, 7)}
rounds = [[steps_a_second(env, seed) for env in envs.values()] for seed in range(ROUNDS)]
for place, name in enumerate(envs):
    speed, ratio = (
        median(row[place] for row in rounds),
        median(row[place] / row[0] for row in rounds),
    )
    print(f"{name}: {speed:,.0f} steps a second, {ratio:.1f} times Go's")
