import { delay } from "../backend/retry";
import { explain, words } from "../text";
import { Page } from "../ui/Page";

/** A placeholder whose message fades in after a second, so that a short wait shows none. */
export function Waiting({ trouble }: { trouble?: string | null }) {
  return (
    <Page title="">
      {!delay.value && (
        <p class="card centred late" role="status">
          {trouble ? explain(trouble) : words().common.connecting}
        </p>
      )}
    </Page>
  );
}
