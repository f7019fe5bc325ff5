import { useState } from "preact/hooks";
import { type KeepingState, useBackend } from "../backend";
import { appStartsEmpty, isInstalled } from "../backend/browser";
import { classes } from "../classes";
import { isSite } from "../place";
import { words } from "../text";
import { Button } from "../ui/Button";
import * as buttons from "../ui/Button.module.css";
import { Confirm } from "../ui/Dialog";
import * as flow from "../ui/flow.module.css";
import { Icon } from "../ui/Icon";
import * as prose from "../ui/prose.module.css";
import { BackupButton } from "./Backup";
import * as css from "./Keep.module.css";

const UNDER_WAY: KeepingState[] = ["fetching", "interrupted", "preparing"];
const CANNOT: KeepingState[] = ["insecure", "too_old", "unsupported"];

/** Not by `Intl`, whose first use would take a tenth of the home page's opening. */
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function adviceOf({ mayBeCleared, install }: ReturnType<typeof words>["offline"]): string {
  if (isInstalled) return mayBeCleared;
  return `${mayBeCleared} ${appStartsEmpty ? install.startsEmpty : install.shares}`;
}

/** Keeps the page on this device, and says how far that has come, or why it cannot. */
export function Keep() {
  const t = words().offline;
  const { keeping, device } = useBackend();
  const [state, progress] = [keeping.state.value, keeping.progress.value];
  const [asking, setAsking] = useState(false);
  const isUnderWay = UNDER_WAY.includes(state);
  const isWanted = isUnderWay || state === "ready";
  const size = megabytes(keeping.bytes);

  return (
    <section class={classes(flow.card, css.keep)} data-state={state}>
      <h2>
        <Icon name={state === "ready" ? "check" : "download"} />
        {t.title}
      </h2>
      <p aria-live="polite">{t.states[state]}</p>
      {isUnderWay && (
        <div class={flow.row}>
          <progress class={flow.grow} value={progress} aria-label={t.fetching} />
          <small>{`${megabytes(progress * keeping.bytes)} / ${size}`}</small>
        </div>
      )}
      {state === "ready" && !keeping.isPersistent.value && <p class={prose.aside}>{adviceOf(t)}</p>}
      <div class={classes(buttons.actions, css.actions)}>
        {/* It stays one button, so that the focus stays on it. */}
        {!CANNOT.includes(state) && (
          <Button onClick={isWanted ? () => setAsking(true) : () => void keeping.keep()}>
            {state === "ready" ? t.remove : isUnderWay ? t.stop : `${t.keep} (${size})`}
          </Button>
        )}
        {!isWanted && keeping.hasFiles.value && (
          <Button onClick={() => setAsking(true)}>{t.remove}</Button>
        )}
        {!isSite && device.mayHoldGames() && <BackupButton />}
      </div>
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
