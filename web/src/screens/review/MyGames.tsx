import { useState } from "preact/hooks";
import type { Options } from "../../backend";
import { useBackend } from "../../backend";
import { Refused } from "../../backend/refused";
import { allGames } from "../../games";
import { go } from "../../router";
import { explain, words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { GameRow } from "../GameRow";
import { nameIn } from "./replay";

const PAGE_OF_GAMES = 30;
const MAX_RECORD_BYTES = 100_000;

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
      {more && <Games skip={skip + PAGE_OF_GAMES} />}
      {!more && games.length === PAGE_OF_GAMES && (
        <Button onClick={() => setMore(true)}>{t.review.more}</Button>
      )}
    </>
  );
}

/** The cause in the page's language, and under it the server's exact words. */
function Fault({ code, details }: Pick<Refused, "code" | "details">) {
  const t = words().review;
  if (!details?.cause) return <p class="refused">{explain(code)}</p>;
  const tables: Record<string, string>[] = [
    t.faults,
    ...allGames.map((game) => game.words().importFaults),
  ];
  const key = details.cause;
  const cause = tables.map((table) => table[key]).find(Boolean) ?? explain(key);
  return (
    <>
      <p class="refused">{details.move ? t.faultAt(details.move, cause) : cause}</p>
      <small lang="en">{details.message}</small>
    </>
  );
}

function Import() {
  const t = words().review;
  const backend = useBackend();
  const [options, setOptions] = useState<Record<string, Options>>({});
  const [fault, setFault] = useState<Refused>();

  async function open(record: Blob | undefined) {
    if (!record) return;
    try {
      if (record.size > MAX_RECORD_BYTES) throw new Refused("too_large");
      const id = await backend.importGame(record, Object.assign({}, ...Object.values(options)));
      go(`/g/${id}`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setFault(error);
    }
  }

  async function chosen(input: HTMLInputElement) {
    await open(input.files?.[0]);
    // Cleared, so that choosing the same file again fires another change event.
    input.value = "";
  }

  return (
    <Form class="card" onSubmit={(read) => open(new Blob([read("record")]))}>
      <h2>{t.importTitle}</h2>
      <textarea name="record" rows={3} aria-label={t.paste} placeholder={t.importHelp} />
      <div role="alert">{fault && <Fault {...fault} />}</div>
      <div class="actions">
        {allGames.map(
          ({ name, review }) =>
            review.ImportOptions && (
              <review.ImportOptions
                key={name}
                onChange={(own) => setOptions({ ...options, [name]: own })}
              />
            ),
        )}
        <label class="button file">
          {t.file}
          <input type="file" onChange={(event) => chosen(event.currentTarget)} />
        </label>
        <Button primary>{t.open}</Button>
      </div>
    </Form>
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
