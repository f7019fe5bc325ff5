import { useState } from "preact/hooks";
import { useBackend } from "../backend";
import { appStartsEmpty, isInstalled } from "../backend/browser";
import { codeOf } from "../backend/refused";
import { isSite } from "../place";
import { stored } from "../stored";
import { explain, words } from "../text";
import { useAnswer } from "../ui/answer";
import { Button, FileButton, SaveButton } from "../ui/Button";
import * as buttons from "../ui/Button.module.css";
import { Dialog } from "../ui/Dialog";
import * as flow from "../ui/flow.module.css";
import * as prose from "../ui/prose.module.css";

const wasOffered = stored<boolean>("offered-moving", false);

function MoveGames({ onClose }: { onClose(): void }) {
  const t = words().offline.moving;
  const { device } = useBackend();
  const [told, setTold] = useState({ text: "", isRefused: false });
  const file = useAnswer(device.pack, told);

  async function open(given: File) {
    setTold({ text: t.reading, isRefused: false });
    try {
      const { added, damaged } = await device.unpack(given);
      const text = damaged ? `${t.added(added)} ${t.damaged(damaged)}` : t.added(added);
      setTold({ text, isRefused: damaged > 0 });
    } catch (error) {
      setTold({ text: explain(codeOf(error)), isRefused: true });
    }
    // Cleared, so that choosing the same file again fires another change event.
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
      <p role="status" class={told.isRefused ? prose.refused : undefined}>
        {told.text}
      </p>
    </Dialog>
  );
}

export function MoveGamesButton({ onClosed }: { onClosed?(): void }) {
  const [isOpen, setOpen] = useState(false);
  function close() {
    setOpen(false);
    onClosed?.();
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words().offline.moving.title}</Button>
      {isOpen && <MoveGames onClose={close} />}
    </>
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
        <MoveGamesButton onClosed={done} />
      </div>
    </section>
  );
}
