"""Steps of random play a second, beside PettingZoo's own 19×19 Go. It needs the envs extra."""

import time
from statistics import median

import pettingzoo

from hexhall.envs import hex_env, prism_env

ROUNDS, SECONDS = 21, 0.2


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


envs = {"Go, 19×19": pettingzoo.make("aec", "classic/go-v6", board_size=19)}
envs["Go, without its wrappers"] = envs["Go, 19×19"].unwrapped
envs |= {f"Hex, {size}×{size}": hex_env(size) for size in (7, 11, 19)}
envs |= {f"Prism Hex, {players} people": prism_env(players) for players in range(2, 7)}
rounds = [[steps_a_second(env, seed) for env in envs.values()] for seed in range(ROUNDS)]
for place, name in enumerate(envs):
    ratio = median(row[place] / row[0] for row in rounds)
    speed = median(row[place] for row in rounds)
    print(f"{name}: {speed:,.0f} steps a second, {ratio:.1f} times Go's")
