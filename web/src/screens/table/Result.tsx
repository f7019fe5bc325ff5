import type { RoomView } from "../../backend/schema";
import { coloursAt, Tokens } from "../../board/Tokens";
import { Link } from "../../router";
import { words } from "../../text";
import { isOnlyMine, seatName, victory } from "../../text/names";
import { Button } from "../../ui/Button";
import { type InRoom, send } from "../inRoom";

/** The view with the seats as they were when the game ended. People may have moved since. */
const atTheEnd = (view: RoomView): RoomView => ({ ...view, seats: view.final_seats });

export function headline(latest: RoomView): string {
  const [t, view] = [words().result, atTheEnd(latest)];
  const resigned = (seat: number) => view.seats[seat - 1]?.resigned;
  const [first = 0, second] = view.winners;
  if (!second && isOnlyMine(view, first)) return resigned(first) ? t.botWonForYou : t.youWin;
  const names = view.winners.map((seat) =>
    resigned(seat) ? t.botFor(seatName(view, seat)) : seatName(view, seat),
  );
  return victory(names, view.seats.length);
}

export function Result({ connection, view: latest, game }: InRoom) {
  const [t, view] = [words(), atTheEnd(latest)];
  const standings = view.seats
    .map((seat, index) => ({ ...seat, place: index + 1, rank: view.ranks[index] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  const lowest = Math.max(...view.ranks);
  const last = standings.filter(({ rank }) => rank === lowest && rank > 1);
  return (
    <section class="result">
      <h2>{headline(view)}</h2>
      <ol>
        {standings.map(({ place, rank, score, resigned }) => {
          const tied = view.ranks.filter((other) => other === rank).length > 1;
          const notes = [game.table.resultNote(view.board, place), resigned && t.table.resigned];
          return (
            <li key={place} class={rank === 1 ? "first" : ""}>
              <span>{t.result.rank(rank, tied)}</span>
              <Tokens game={game} colours={coloursAt(game, view.board, place)} />
              <bdi>{seatName(view, place)}</bdi>
              <span>{notes.filter(Boolean).join(" · ")}</span>
              <small>{t.result.score(score)}</small>
            </li>
          );
        })}
      </ol>
      {last.length > 0 && (
        <p class="aside">{t.result.last(last.map(({ place }) => seatName(view, place)))}</p>
      )}
      {!view.is_host && <p class="aside">{t.result.waiting}</p>}
      <div class="actions">
        <Link to={`/g/${view.game_id}`} class="button">
          {t.review.title}
        </Link>
        {view.is_host && view.online && (
          <Button onClick={() => send(connection, { type: "configure", options: {} })}>
            {t.result.change}
          </Button>
        )}
        {!view.online && (
          <Link to="/" class="button">
            {t.result.change}
          </Link>
        )}
        {view.is_host && (
          <Button primary onClick={() => send(connection, { type: "rematch" })}>
            {t.result.again}
          </Button>
        )}
      </div>
    </section>
  );
}
