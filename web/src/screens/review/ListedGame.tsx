import type { ListedGame } from "../../backend/schema";
import { Picture } from "../../board/Picture";
import { coloursAt, Tokens } from "../../board/Tokens";
import { findGame } from "../../games";
import { Link } from "../../router";
import { words } from "../../text";
import { headline, playerName } from "../../text/names";
import { ago, GameRow } from "../GameRow";
import { playersByName } from "./replay";

/** A game as it ended: its board, who won, and everyone in the colours that they held. */
export function ListedGameRow({ listed }: { listed: ListedGame }) {
  const t = words();
  const { id, board, names, winners, ply, age_seconds } = listed;
  const [game, to, moves] = [findGame(listed.game), `/g/${id}`, t.home.moves(ply)];
  if (listed.damaged) {
    return (
      <span class="grow">
        {t.review.damaged}
        <small>{ago(age_seconds)}</small>
      </span>
    );
  }
  if (!game || !board) {
    const bare = { to, game: listed.game, progress: moves, ageSeconds: age_seconds };
    return <GameRow {...bare} players={names} />;
  }
  const players = listed.players.length
    ? listed.players
    : playersByName(names, Math.max(...game.owners(board)), winners);
  const tokensOf = (seat: number) => <Tokens game={game} colours={coloursAt(game, board, seat)} />;
  const [winner, ...tied] = winners;
  return (
    <Link to={to}>
      <span class={`thumbnail ${game.name}`}>
        <Picture box={game.bounds(board)}>
          <game.Board board={board} />
        </Picture>
      </span>
      <span class="grow">
        <strong>{game.words().name}</strong> {game.review.describe(board)}
        {winner && (
          <span class="winner">
            {!tied.length && tokensOf(winner)}
            <bdi>{headline(players)}</bdi>
          </span>
        )}
        <span class="people">
          {players.map((player) => (
            <span key={player.seat}>
              {tokensOf(player.seat)}
              <bdi>{playerName(players, player)}</bdi>
            </span>
          ))}
        </span>
        <small>{`${moves} · ${ago(age_seconds)}`}</small>
      </span>
    </Link>
  );
}
