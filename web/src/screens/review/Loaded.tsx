import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { Replay } from "../../backend/schema";
import { findGame } from "../../games";
import type { GameUi } from "../../games/game";
import { Hues } from "../../games/Hues";
import { useAnswer } from "../../ui/answer";
import type { WayUp } from "../../ui/Page";
import { Lost } from "../Lost";
import { Waiting } from "../Waiting";
import { playersByName } from "./replay";

interface Props {
  id: string;
  /** Where the back arrow leads meanwhile. */
  up?: WayUp;
  children(game: GameUi, replay: Replay): VNode;
}

/** Shows its children once a finished game has come. An imported one is given players. */
export function Loaded(props: Props) {
  const backend = useBackend();
  const [error, setError] = useState<string>();
  const replay = useAnswer(() => backend.games.replay(props.id), props.id, setError);
  if (error) return <Lost error={error} />;
  if (!replay) return <Waiting up={props.up} />;
  const game = findGame(replay.end.game);
  if (!game) return <Lost error="no_such_page" />;
  const winners = replay.ranks.flatMap((rank, index) => (rank === 1 ? index + 1 : []));
  const players = replay.players.length
    ? replay.players
    : playersByName(replay.names, Math.max(...game.owners(replay.end)), winners);
  return (
    <Hues game={game} hues={replay.hues}>
      {props.children(game, { ...replay, players })}
    </Hues>
  );
}
