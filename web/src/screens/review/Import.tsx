import { useRef, useState } from "preact/hooks";
import { type Options, useBackend } from "../../backend";
import { Refused } from "../../backend/refused";
import type { NewGame } from "../../backend/schema";
import { allGames } from "../../games";
import { go, watchScreen } from "../../router";
import { explain, words } from "../../text";
import { Button, FileButton, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Form } from "../../ui/Form";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { Refusal } from "../../ui/Refusal";
import { gameAddress } from "../analysis/addresses";
import * as css from "./Import.module.css";
import { reviewWords } from "./words";

const MAX_RECORD_BYTES = 100_000;
const TOO_LARGE = { error: "bad_record", message: "", cause: "too_large" };

/** The cause in the page's language, and under it the text that is at fault. */
function Fault({ code, details }: Pick<Refused, "code" | "details">) {
  const t = reviewWords();
  if (!details?.cause) return <p class={prose.refused}>{explain(code)}</p>;
  const tables: Record<string, string>[] = [
    t.faults,
    ...allGames.map((game) => game.words().importFaults),
  ];
  const key = details.detail ?? details.cause;
  const cause = tables.map((table) => table[key]).find(Boolean) ?? explain(key);
  return (
    <>
      <p class={prose.refused}>{details.move ? t.faultAt(details.move, cause) : cause}</p>
      {details.value && (
        <small>
          <q>{details.value}</q>
        </small>
      )}
    </>
  );
}

/** What was guessed or left out, with the way on to the game. */
function Imported({ id, notices }: NewGame) {
  const t = reviewWords();
  return (
    <Refusal>
      <h3>{t.importedWithNotes}</h3>
      <ul class={css.notes}>
        {notices.map(({ kind, value, message }) => (
          // A kept page may be older than its server, and lack words for a kind.
          <li key={kind}>{t.notices[kind]?.(value) ?? message}</li>
        ))}
      </ul>
      <div class={buttons.actions}>
        {notices.some(({ kind }) => kind === "variations") && (
          <LinkButton to={gameAddress(id, 0)}>{words().analysis.title}</LinkButton>
        )}
        <LinkButton primary to={`/g/${id}`}>
          {t.openImported}
        </LinkButton>
      </div>
    </Refusal>
  );
}

/** A game opens at once, unless there is something to say about how it was read. */
export function Import({ onImported }: { onImported(id: string): void }) {
  const t = reviewWords();
  const backend = useBackend();
  /** By game. */
  const [options, setOptions] = useState<Record<string, Options>>({});
  const [fault, setFault] = useState<Refused>();
  const [imported, setImported] = useState<NewGame>();
  const last = useRef<{ text: string; id: string }>(undefined);

  async function open(record: Blob) {
    setFault(undefined);
    setImported(undefined);
    const isStillHere = watchScreen();
    try {
      if (record.size > MAX_RECORD_BYTES) throw new Refused("bad_record", TOO_LARGE);
      const game = await backend.games.import(record, Object.assign({}, ...Object.values(options)));
      // The same record again, as with another size, takes the place of its first reading.
      const text = await record.text();
      if (last.current?.text === text) await backend.games.delete(last.current.id);
      last.current = { text, id: game.id };
      if (!game.notices.length && isStillHere()) return go(`/g/${game.id}`);
      setImported(game);
      onImported(game.id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setFault(error);
    }
  }

  return (
    <Form class={flow.card} onSubmit={(read) => open(new Blob([read("record")]))}>
      <h2>{t.importTitle}</h2>
      <textarea name="record" rows={3} aria-label={t.paste} placeholder={t.importHelp} />
      {fault && (
        <Refusal>
          <Fault {...fault} />
        </Refusal>
      )}
      <div class={buttons.actions}>
        {allGames.map(
          ({ name, review }) =>
            review.ImportOptions && (
              <review.ImportOptions
                key={name}
                onChange={(own) => setOptions({ ...options, [name]: own })}
              />
            ),
        )}
        <FileButton onFile={open}>{t.file}</FileButton>
        <Button primary>{t.open}</Button>
      </div>
      {imported && <Imported {...imported} />}
    </Form>
  );
}
