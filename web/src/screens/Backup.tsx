import { useState } from "preact/hooks";
import { useBackend } from "../backend";
import { appStartsEmpty, isInstalled } from "../backend/browser";
import { codeOf } from "../backend/refused";
import { classes } from "../classes";
import { isSite } from "../place";
import { stored } from "../stored";
import { explain, words } from "../text";
import { language, showLanguage } from "../text/catalogue";
import { firstLanguage } from "../text/languages";
import { useAnswer } from "../ui/answer";
import { Button, FileButton, SaveButton } from "../ui/Button";
import * as buttons from "../ui/Button.module.css";
import { Dialog } from "../ui/Dialog";
import * as flow from "../ui/flow.module.css";
import * as prose from "../ui/prose.module.css";
import * as css from "./Keep.module.css";

const wasOffered = stored<boolean>("offered-moving", false);

type Outcome = "reading" | { added: number; damaged: number } | { refusal: string };

function describe(outcome: Outcome): [text: string, isRefused: boolean] {
  const t = words().offline.moving;
  if (outcome === "reading") return [t.reading, false];
  if ("refusal" in outcome) return [explain(outcome.refusal), true];
  const { added, damaged } = outcome;
  return damaged ? [`${t.added(added)} ${t.damaged(damaged)}`, true] : [t.added(added), false];
}

function Backup({ onClose }: { onClose(): void }) {
  const t = words().offline.moving;
  const { device } = useBackend();
  const [outcome, setOutcome] = useState<Outcome>();
  const file = useAnswer(device.pack, outcome);
  const [told, isRefused] = outcome ? describe(outcome) : [];

  async function open(given: File) {
    setOutcome("reading");
    const unpacked = await device.unpack(given).catch((error) => ({ refusal: codeOf(error) }));
    // The file may have brought a language. If its words cannot be fetched, this one stays.
    await showLanguage(firstLanguage()).catch(() => showLanguage(language.peek()));
    setOutcome(unpacked);
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.help}</p>
      <div class={buttons.actions}>
        <SaveButton address={file?.address} name={file?.name}>
          {t.save}
        </SaveButton>
        <FileButton onFile={open}>{t.open}</FileButton>
      </div>
      <p role="status" class={isRefused ? prose.refused : undefined}>
        {told}
      </p>
    </Dialog>
  );
}

export function BackupButton({ onClosed }: { onClosed?(): void }) {
  const [isOpen, setOpen] = useState(false);
  function close() {
    setOpen(false);
    onClosed?.();
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words().offline.moving.title}</Button>
      {isOpen && <Backup onClose={close} />}
    </>
  );
}

/** On a static site nothing else has a copy, so the backup has a card of its own. */
export function BackupCard() {
  return (
    <section class={classes(flow.card, css.keep)}>
      <p>{words().offline.moving.pitch}</p>
      <div class={classes(buttons.actions, css.actions)}>
        <BackupButton />
      </div>
    </section>
  );
}

/** An app that has started empty offers, once, to fetch what the browser had. */
export function OfferToMove() {
  const t = words().offline.moving;
  if (!(appStartsEmpty && isInstalled) || wasOffered.value) return null;
  function done() {
    wasOffered.value = true;
  }
  return (
    <section class={flow.card}>
      <p>{`${isSite ? t.askedOnSite : t.asked} ${t.offer}`}</p>
      <div class={buttons.actions}>
        <Button onClick={done}>{t.decline}</Button>
        <BackupButton onClosed={done} />
      </div>
    </section>
  );
}
