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
  options: Options;
  players: number;
  seat: number;
  primary?: boolean;
  children: ComponentChildren;
}

/** Starts a game that counts: I have that seat, and that level has every other. */
export function Challenge({ game, level, options, players, seat, primary, children }: Props) {
  const backend = useBackend();
  const start = () =>
    openRoom(backend, {
      game: game.name,
      seats: range(players).map((index): Occupant => (index + 1 === seat ? "me" : `bot:${level}`)),
      options: { ...options, undo: false },
      turn_seconds: null,
    });
  return (
    <Button primary={primary} onClick={() => attempt(start())}>
      {children}
    </Button>
  );
}
