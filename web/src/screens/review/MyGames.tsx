import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { GameRow } from "../GameRow";
import { Import } from "./Import";
import { nameIn } from "./replay";

const PAGE_SIZE = 30;

function Games({ skip }: { skip: number }) {
  const t = words();
  const [more, setMore] = useState(false);
  const backend = useBackend();
  const games = useAnswer(() => backend.finishedGames(skip));
  if (!games?.length) return games && !skip ? <p class="aside">{t.review.none}</p> : null;
  return (
    <>
      <ul class="list links">
        {games.map(({ id, game, names, winners, ply, age_seconds }) => (
          <li key={id}>
            <GameRow
              to={`/g/${id}`}
              game={game}
              colour={winners[0] ?? 1}
              progress={t.home.moves(ply)}
              ageSeconds={age_seconds}
              players={names.map((_, n) => nameIn(names, n + 1))}
            >
              {winners.length === 1 && ` · ${t.result.wins(nameIn(names, winners[0] ?? 1))}`}
            </GameRow>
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
