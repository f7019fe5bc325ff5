import { Link } from "../router";
import { explain, words } from "../text";
import { Page } from "../ui/Page";

export function Lost({ error }: { error: string }) {
  return (
    <Page title="">
      <section class="card centred">
        <p role="alert">{explain(error)}</p>
        <Link to="/" class="button primary">
          {words().common.home}
        </Link>
      </section>
    </Page>
  );
}

/** It shows only if the wait is long. */
export function Waiting({ trouble }: { trouble?: string | null }) {
  return (
    <Page title="">
      <p class="card centred late" role="status">
        {trouble ? explain(trouble) : words().common.connecting}
      </p>
    </Page>
  );
}
