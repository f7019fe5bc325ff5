import { useBackend } from "../backend";
import { words } from "../text";
import * as prose from "./prose.module.css";
import * as css from "./Starting.module.css";

/** Says that Python is loading. It fades in late, and lets every tap through. */
export function Starting() {
  const part = useBackend().keeping.starting.value;
  const t = words().offline;
  return (
    <div class={css.starting} aria-live="polite">
      {part !== null && (
        <p class={prose.late}>
          {t.starting}
          {part < 1 && <progress value={part} aria-label={t.fetching} />}
        </p>
      )}
    </div>
  );
}

/** The engines' download, as a line along the top edge. The screen that waits for it has the words. */
export function EnginesStarting() {
  const { starting, failure } = useBackend().ownEngines;
  const part = starting.value;
  // After a failure, a try that fails at once shows nothing.
  if (part === null || (failure.value && !part)) return null;
  return (
    <progress class={css.engines} value={part} aria-label={words().offline.engines.starting} />
  );
}
