import type { ComponentChildren } from "preact";
import type { Options } from "../backend";
import { findGame, titleOf } from "../games";
import { Tokens } from "../games/Tokens";
import { Link } from "../router";
import { language } from "../text/catalogue";
import * as flow from "../ui/flow.module.css";

export function ago(seconds: number): string {
  const format = new Intl.RelativeTimeFormat(language.value, { numeric: "auto" });
  if (seconds < 60) return format.format(0, "second");
  if (seconds < 3600) return format.format(-Math.floor(seconds / 60), "minute");
  if (seconds < 86400) return format.format(-Math.floor(seconds / 3600), "hour");
  return format.format(-Math.floor(seconds / 86400), "day");
}

interface Props {
  to: string;
  game: string;
  options?: Options;
  /** Shown after the game's name. */
  children?: ComponentChildren;
  progress: string;
  ageSeconds: number;
  players: string[];
}

/** A link in a list of games. A game that the page does not know is listed by its bare name. */
export function GameRow({ to, children, progress, ageSeconds, players, ...props }: Props) {
  const game = findGame(props.game);
  return (
    <Link to={to}>
      {game && <Tokens game={game} colours={[1]} />}
      <span class={flow.grow}>
        <strong>{game ? titleOf(game, props.options ?? {}) : props.game}</strong>
        {children}
        <small>{[progress, ago(ageSeconds), players.join(", ")].filter(Boolean).join(" · ")}</small>
      </span>
    </Link>
  );
}
