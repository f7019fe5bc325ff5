import type { ComponentChildren } from "preact";
import { type Occupant, type Options, useBackend } from "../../backend";
import type { Level } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/toast";
import { openRoom } from "../openRoom";

interface Props {
  game: GameUi;
  level: Level;
  players: number;
  options?: Options;
  primary?: boolean;
  children: ComponentChildren;
}

/** Starts a game that counts: I move first, against that level in every other seat. */
export function Challenge({ game, level, players, options, primary, children }: Props) {
  const backend = useBackend();
  const start = () =>
    openRoom(backend, {
      game: game.name,
      seats: range(players).map((index): Occupant => (index ? `bot:${level}` : "me")),
      options: { ...options, ...game.setup.optionsFor(players), undo: false },
      turn_seconds: null,
    });
  return (
    <Button primary={primary} onClick={() => attempt(start())}>
      {children}
    </Button>
  );
}
