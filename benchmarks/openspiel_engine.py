"""OpenSpiel's C++ MCTSBot as a Hex engine for the arena: openspiel_engine.py SIMULATIONS."""

import random
import sys

import pyspiel


def new_bot(game, simulations):
    seed = random.getrandbits(30)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(game, evaluator, 1.0, simulations, 1000, True, seed, False)


def main():
    for line in sys.stdin:
        command, *words = line.split()
        reply = ""
        if command == "boardsize":
            size = int(words[0])
            game = pyspiel.load_game("hex", {"board_size": size})
            state, bot = game.new_initial_state(), new_bot(game, int(sys.argv[1]))
        elif command == "play":
            state.apply_action((int(words[1][1:]) - 1) * size + ord(words[1][0]) - ord("a"))
        elif command == "genmove":
            action = bot.step(state)
            state.apply_action(action)
            reply = f"{chr(ord('a') + action % size)}{action // size + 1}"
        print(f"= {reply}\n", flush=True)


if __name__ == "__main__":
    main()
