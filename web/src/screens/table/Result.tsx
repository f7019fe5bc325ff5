import type { PlayerView, RoomView } from "../../backend/schema";
import { coloursAt, Tokens } from "../../board/Tokens";
import { Link } from "../../router";
import { words } from "../../text";
import { headline, playerName, seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import { Unasked } from "../../ui/taps";
import { type InRoom, send } from "../inRoom";

/** The running score of whoever the seat goes by, if they still had it at the end. */
function scoreOf({ final_seats }: RoomView, { seat, kind, name }: PlayerView): string {
  const last = final_seats[seat - 1];
  const stayed = kind === "bot" ? last?.level : last?.person && last.name === name;
  return last && stayed ? words().result.score(last.score) : "";
}

/** Who would like another game, or else who can start one. */
function rematchLine(view: RoomView): string {
  const t = words().result;
  const askers = view.seats.flatMap(({ wants_rematch, mine }, index) =>
    wants_rematch && !mine ? seatName(view, index + 1) : [],
  );
  if (askers.length) return t.rematchAsked(askers);
  if (view.is_host) return "";
  return view.seats.some(({ wants_rematch }) => wants_rematch) ? t.youAsked : t.waiting;
}

export function Result({ connection, view, game }: InRoom) {
  const t = words();
  const { players, online, ranks } = view;
  const nameOf = (player: PlayerView) => playerName(players, player, online);
  const rankOf = ({ rank }: PlayerView) => rank ?? 0;
  const standings = players.filter(({ main }) => main).sort((a, b) => rankOf(a) - rankOf(b));
  const last = standings.filter(({ rank }) => rank === Math.max(...ranks) && rank > 1);
  const isUnscored = players.some(
    ({ kind, rank, won, resigned }) => kind === "person" && rank === 1 && !won && !resigned,
  );
  const canAsk = !view.is_host && view.seats.some((seat) => seat.mine && !seat.wants_rematch);
  const rematch = rematchLine(view);
  return (
    <section class="result">
      <h2>{headline(players, online)}</h2>
      <ol>
        {standings.map((player) => {
          const [{ seat, resigned }, rank] = [player, rankOf(player)];
          const tied = ranks.filter((other) => other === rank).length > 1;
          const notes = [game.table.resultNote(view.board, seat), resigned && t.table.resigned];
          return (
            <li key={seat} class={rank === 1 ? "first" : ""}>
              <span>{t.result.rank(rank, tied)}</span>
              <Tokens game={game} colours={coloursAt(game, view.board, seat)} />
              <bdi>{nameOf(player)}</bdi>
              <span>{notes.filter(Boolean).join(" · ")}</span>
              <small>{scoreOf(view, player)}</small>
            </li>
          );
        })}
      </ol>
      {last.length > 0 && <p class="aside">{t.result.last(last.map(nameOf))}</p>}
      {isUnscored && <p class="aside">{t.result.unscored}</p>}
      <p class="aside rematch" role="status">
        {rematch}
      </p>
      <Unasked key={view.is_host} class="actions">
        <Link to={`/g/${view.game_id}`} class="button">
          {t.review.title}
        </Link>
        {view.is_host && (
          <Button onClick={() => send(connection, { type: "configure", options: {} })}>
            {t.result.change}
          </Button>
        )}
        {view.is_host && (
          <Button primary onClick={() => send(connection, { type: "rematch" })}>
            {t.result.again}
          </Button>
        )}
        {canAsk && (
          <Button primary onClick={() => send(connection, { type: "ask_rematch" })}>
            {t.result.askRematch}
          </Button>
        )}
      </Unasked>
    </section>
  );
}
