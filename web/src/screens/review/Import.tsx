import { useState } from "preact/hooks";
import { type Options, useBackend } from "../../backend";
import { Refused } from "../../backend/refused";
import { allGames } from "../../games";
import { go } from "../../router";
import { explain, words } from "../../text";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Refusal } from "../../ui/Refusal";

const MAX_RECORD_BYTES = 100_000;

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

export function Import() {
  const t = words().review;
  const backend = useBackend();
  /** By game. */
  const [options, setOptions] = useState<Record<string, Options>>({});
  const [fault, setFault] = useState<Refused>();

  async function open(record: Blob | undefined) {
    if (!record) return;
    setFault(undefined);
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
      {fault && (
        <Refusal>
          <Fault {...fault} />
        </Refusal>
      )}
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
