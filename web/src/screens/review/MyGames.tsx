import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { ListedGame } from "../../backend/schema";
import { words } from "../../text";
import { headline, playerName } from "../../text/names";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { GameRow } from "../GameRow";
import { Import } from "./Import";
import { playersByName } from "./replay";

const PAGE_SIZE = 30;

function Row({ id, game, names, winners, ply, age_seconds, ...listed }: ListedGame) {
  const seats = Math.max(2, names.length, ...winners);
  const players = listed.players.length ? listed.players : playersByName(names, seats, winners);
  return (
    <GameRow
      to={`/g/${id}`}
      game={game}
      colour={winners[0] ?? 1}
      progress={words().home.moves(ply)}
      ageSeconds={age_seconds}
      players={names.map((_, n) => (players[n] ? playerName(players, players[n]) : ""))}
    >
      {winners.length === 1 && ` · ${headline(players)}`}
    </GameRow>
  );
}

function Games({ skip }: { skip: number }) {
  const t = words();
  const [more, setMore] = useState(false);
  const backend = useBackend();
  const games = useAnswer(() => backend.finishedGames(skip));
  if (!games?.length) return games && !skip ? <p class="aside">{t.review.none}</p> : null;
  return (
    <>
      <ul class="list links">
        {games.map((listed) => (
          <li key={listed.id}>
            <Row {...listed} />
          </li>
        ))}
      </ul>
      {more && <Games skip={skip + PAGE_SIZE} />}
      {!more && games.length === PAGE_SIZE && (
        <Button onClick={() => setMore(true)}>{t.review.more}</Button>
      )}
    </>
  );
}

export function MyGames() {
  return (
    <Page title={words().review.myGames}>
      <div class="columns">
        <section class="card">
          <Games skip={0} />
        </section>
        <Import />
      </div>
    </Page>
  );
}
