import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { explain, words } from "../text";
import { Page } from "../ui/Page";

export function Lost({ error, children }: { error: string; children?: ComponentChildren }) {
  return (
    <Page title="">
      <section class="card centred">
        <p role="alert">{explain(error)}</p>
        <Link to="/" class="button primary">
          {words().common.home}
        </Link>
        {children}
      </section>
    </Page>
  );
}
