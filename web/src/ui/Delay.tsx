import { delay } from "../backend/retry";
import { explain, words } from "../text";

/** Says why an answer is late. It fades in after a second, so that a short wait shows nothing. */
export function Delay() {
  const code = delay.value;
  if (!code) return null;
  const reasons: Record<string, string> = words().delays;
  return (
    <p class="notice trouble late" role="status">
      {reasons[code] ?? explain(code)}
    </p>
  );
}
