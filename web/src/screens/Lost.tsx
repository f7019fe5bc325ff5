import type { ComponentChildren } from "preact";
import { explain, words } from "../text";
import { LinkButton } from "../ui/Button";
import { CardPage } from "../ui/Page";

export function Lost({ error, children }: { error: string; children?: ComponentChildren }) {
  return (
    <CardPage centred title="">
      <p role="alert">{explain(error)}</p>
      <LinkButton primary to="/">
        {words().common.home}
      </LinkButton>
      {children}
    </CardPage>
  );
}
