import type { ComponentChildren } from "preact";
import { type Occupant, type Options, useBackend } from "../../backend";
import { findLearner, learner } from "../../backend/learners";
import type { Level } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/toast";
import { choose } from "../learners/choice";
import { openRoom } from "../openRoom";

interface Props {
  game: GameUi;
  level: Level;
  options: Options;
  players: number;
  seat: number;
  /** The learner for whom it will count, if not the chosen one. They are then chosen. */
  player?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** Starts a game that counts: I have that seat, and that level has every other. */
export function Challenge(props: Props) {
  const { game, level, options, players, seat, player, primary, children } = props;
  const backend = useBackend();
  function start() {
    const me = findLearner(player ?? learner.peek());
    if (me && me.id !== learner.peek()) choose(me);
    return openRoom(backend, {
      game: game.name,
      seats: range(players).map((index): Occupant => (index + 1 === seat ? "me" : `bot:${level}`)),
      options: { ...options, undo: false },
      names: range(players).map((index) => (index + 1 === seat && me?.name) || ""),
      turn_seconds: null,
    });
  }
  return (
    <Button primary={primary} onClick={() => attempt(start())}>
      {children}
    </Button>
  );
}
