"""Any game as a PettingZoo environment whose agents take turns."""

import io
import operator
from contextlib import suppress
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from hexhall.envs.encoding import Array, Encoding
from hexhall.games import Game, GameError, MalformedMoveError, SetupError, quoted
from hexhall.records import Record

_RENDER_MODES = ["human", "ansi", "rgb_array"]


class GameEnv(AECEnv[str, dict[str, Array], Any]):
    """Agent `player_0` has seat 1. One that has no move is passed over until the game ends."""

    #: The position now, which a hexhall bot can be asked about.
    position: Game

    def __init__(self, encoding: Encoding, render_mode: str | None = None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            choices = ", ".join(_RENDER_MODES)
            raise SetupError(f"{quoted(render_mode)} is not a render mode; choose {choices}")
        self._encoding, self.render_mode, start = encoding, render_mode, encoding.start
        self.metadata = {
            "name": f"{start.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{number}" for number in range(start.seats)]
        shapes = {key: array.shape for key, array in encoding.arrays(start, 1).items()}
        shapes["action_mask"] = (encoding.action_count,)
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict({key: spaces.Box(0, 1, shapes[key], np.int8) for key in shapes})
            for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(encoding.action_count) for agent in self.possible_agents
        }
        self.reset()

    @property
    def record(self) -> Record:
        """The game so far."""
        start = self._encoding.start
        return Record.new(start.name, start.options).replay(self._moves)

    def action_to_move(self, action: SupportsIndex) -> str:
        """Raises MalformedMoveError."""
        count = self._encoding.action_count
        with suppress(TypeError):
            if 0 <= (number := operator.index(action)) < count:
                return self._encoding.move(number)
        raise MalformedMoveError(f"{quoted(action)} is not an action; they are 0 to {count - 1}")

    def move_to_action(self, move: str) -> int:
        """Raises MalformedMoveError."""
        action = self._encoding.action(self.position.spell(move))
        if action is None:
            raise MalformedMoveError(f"{quoted(move)} can never be played on this board")
        return action

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The games have no chance in them, so the seed is for the action spaces' `sample`."""
        if seed is not None:
            seeds = np.random.SeedSequence(seed).generate_state(len(self.action_spaces))
            for space, own in zip(self.action_spaces.values(), seeds.tolist(), strict=True):
                space.seed(own)
        self.position = self._encoding.start
        self._moves: list[str] = []
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Array]:
        seat = self.possible_agents.index(agent) + 1
        if seat == self.position.turn:
            mask = self._encoding.mask(self.position)
        else:
            mask = np.zeros(self._encoding.action_count, np.int8)
        return self._encoding.arrays(self.position, seat) | {"action_mask": mask}

    def step(self, action: Any) -> None:
        """An action outside the mask raises a GameError, and changes nothing."""
        if not self.agents:
            raise GameError("the game is over; call reset")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self.action_to_move(action)
        self.position = self.position.play(move)
        self._moves.append(move)
        if self.position.turn is None:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[self.position.turn - 1]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        match self.render_mode:
            case "human":
                print(self.position, end="\n\n")
            case "ansi":
                return str(self.position)
            case "rgb_array":
                return _pixels(self.position._repr_svg_() or "")
            case _:
                logger.warn("Nothing is rendered, since no render_mode was given.")
        return None

    def close(self) -> None:
        """PettingZoo requires this method, but the environment holds no resources."""

    def _finish(self) -> None:
        """A reward is the share of its rivals that an agent beat, less the share that beat it."""
        ranks, scores = self.position.ranks, self.position.scores
        for seat, (agent, own) in enumerate(zip(self.agents, ranks, strict=True)):
            balance = sum((own < rank) - (own > rank) for rank in ranks)
            self.rewards[agent] = balance / (len(ranks) - 1)
            self.terminations[agent] = True
            self.infos[agent] = {"rank": own} | ({"score": scores[seat]} if scores else {})
        self._accumulate_rewards()


def _pixels(svg: str) -> Any:
    """An RGB image, by row and column. The picture's text is left out."""
    import pygame

    picture = pygame.image.load(io.BytesIO(svg.encode()), "board.svg")
    return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1))
