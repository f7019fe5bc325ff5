import { useEffect, useRef, useState } from "preact/hooks";
import { useBackend } from "../../../backend";
import { codeOf } from "../../../backend/refused";
import type { ClassList } from "../../../backend/schema";
import { explain } from "../../../text";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import * as fields from "../../../ui/fields.module.css";
import * as prose from "../../../ui/prose.module.css";
import { type Closing, type InGroup, tell } from "../inGroup";
import { groupWords } from "../words";
import * as css from "./AddNames.module.css";
import * as picks from "./names.module.css";

const TYPING_MS = 250;
/** A list longer than this, or with columns or a header, is more likely a class than a family. */
const A_FAMILY = 6;

interface Pasted {
  text: string;
  columns?: number[];
}

/** The names that the backend finds in the text, and whether they are of its latest version. */
function useReading(pasted: Pasted) {
  const backend = useBackend();
  const [read, setRead] = useState<{ of?: Pasted; list?: ClassList; refusal?: string }>({});
  useEffect(() => {
    const ending = new AbortController();
    const timer = setTimeout(async () => {
      const news = await backend.call("class_list", pasted).then(
        (list) => ({ list }),
        (error) => ({ refusal: codeOf(error) }),
      );
      if (!ending.signal.aborted) setRead({ of: pasted, ...news });
    }, TYPING_MS);
    return () => {
      ending.abort();
      clearTimeout(timer);
    };
  }, [pasted]);
  return { ...read, isCurrent: read.of === pasted };
}

/** Typed or pasted names. What was understood is shown before anything is added. */
export function AddNames({ onClose, ...group }: InGroup & Closing) {
  const t = groupWords().names;
  const [pasted, setPasted] = useState<Pasted>({ text: "" });
  const [chosenOffer, setOffer] = useState<boolean>();
  const { list, refusal, isCurrent } = useReading(pasted);
  const { names = [], columns = [], left_out = [], too_long = [] } = list ?? {};
  const offered =
    chosenOffer ?? (names.length > A_FAMILY || columns.length > 1 || left_out.length > 0);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);

  function toggle(changed: number) {
    const wanted = columns.filter(({ number, chosen }) => chosen !== (number === changed));
    setPasted({ ...pasted, columns: wanted.map(({ number }) => number) });
  }

  async function add() {
    if (await tell(group, { type: "add_names", names, offered })) onClose();
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p class={prose.aside}>{t.help}</p>
      <textarea
        ref={field}
        rows={5}
        aria-label={t.field}
        onInput={({ currentTarget }) => setPasted({ text: currentTarget.value })}
      />
      {columns.length > 1 && (
        <fieldset class={picks.names}>
          <legend class={fields.title}>{t.columns}</legend>
          {columns.map(({ number, label, chosen }) => (
            <Button key={number} pressed={chosen} onClick={() => toggle(number)}>
              <bdi>{label}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
      <div role="status" class={css.reading}>
        {names.length > 0 && <p>{names.join(" · ")}</p>}
        {left_out.length > 0 && <p class={prose.aside}>{t.leftOut(left_out)}</p>}
        {too_long.length > 0 && <p class={prose.refused}>{t.tooLong(too_long)}</p>}
        {refusal && <p class={prose.refused}>{explain(refusal)}</p>}
      </div>
      <Choice
        label={t.offer}
        value={offered}
        options={[
          [true, t.ownDevices],
          [false, t.noDevices],
        ]}
        onChange={setOffer}
      />
      <p class={prose.aside}>
        {offered ? (group.view.locked ? t.lockedHelp : t.offerHelp) : t.noOfferHelp}
      </p>
      <Button primary disabled={!isCurrent || !names.length || too_long.length > 0} onClick={add}>
        {t.add(names.length)}
      </Button>
    </Dialog>
  );
}
