import { useState } from "preact/hooks";
import { useBackend } from "../backend";
import { words } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

/** Not by `Intl`, whose first use would take a tenth of the home page's opening. */
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Keeps the page on this device, and says how far that has come, or why it cannot. */
export function Keep() {
  const t = words().offline;
  const { keeping } = useBackend();
  const [state, progress] = [keeping.state.value, keeping.progress.value];
  const [asking, setAsking] = useState(false);
  const isUnderWay = state === "fetching" || state === "interrupted";
  const size = megabytes(keeping.bytes);

  return (
    <section class={`card keep ${state}`}>
      <h2>
        <Icon name={state === "ready" ? "check" : "download"} />
        {t.title}
      </h2>
      <p aria-live="polite">{t.states[state]}</p>
      {isUnderWay && (
        <div class="row">
          <progress class="grow" value={progress} aria-label={t.fetching} />
          <small>{`${megabytes(progress * keeping.bytes)} / ${size}`}</small>
        </div>
      )}
      {state === "ready" && !keeping.isPersistent.value && <p class="aside">{t.mayBeCleared}</p>}
      {state !== "insecure" && state !== "unsupported" && (
        <div class="actions">
          {/* It stays one button, so that the focus stays on it. */}
          <Button
            onClick={
              isUnderWay || state === "ready" ? () => setAsking(true) : () => void keeping.keep()
            }
          >
            {state === "ready" ? t.remove : isUnderWay ? t.stop : `${t.keep} (${size})`}
          </Button>
        </div>
      )}
      {asking && (
        <Confirm
          title={t.remove}
          action={t.removeDo}
          onConfirm={keeping.remove}
          onClose={() => setAsking(false)}
        >
          {t.removeAsk}
        </Confirm>
      )}
    </section>
  );
}
