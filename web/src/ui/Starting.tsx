import { useBackend } from "../backend";
import { words } from "../text";

/** Says that Python is on its way. It fades in late, and lets every tap through. */
export function Starting() {
  const part = useBackend().keeping.starting.value;
  const t = words().offline;
  return (
    <div class="starting" aria-live="polite">
      {part !== null && (
        <p class="notice late">
          {t.starting}
          {part < 1 && <progress value={part} aria-label={t.fetching} />}
        </p>
      )}
    </div>
  );
}
