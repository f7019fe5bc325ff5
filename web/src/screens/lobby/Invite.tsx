import type { Feed } from "../../backend";
import type { Link } from "../../backend/schema";
import { classes } from "../../classes";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Copyable } from "../../ui/Copyable";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { spaced } from "../codes";
import type { InRoom } from "../inRoom";
import * as css from "./Invite.module.css";

export function Qr({ link }: { link?: Link }) {
  return link?.qr ? <img class={css.qr} src={link.qr} alt={words().invite.qr} /> : null;
}

export function Loopback() {
  return (
    <p class={prose.aside}>
      {words().invite.loopback} <code>./run --lan</code>
    </p>
  );
}

interface Props {
  code: string;
  /** What the code is called, and the message that goes with a shared link. */
  label: string;
  text: string;
  connection: Feed<unknown>;
  ask(): Promise<Link>;
}

export function Invitation({ code, label, text, connection, ask }: Props) {
  const t = words();
  // Asked again after each reconnection, since a restarted server may have a new address.
  const connected = connection.trouble.value === null;
  const answer = useAnswer(async () => (connected ? ask() : undefined), connected);
  const url = answer?.link;
  return (
    <div class={classes(flow.stack, css.invite)}>
      <div class={classes(flow.row, css.codeRow)}>
        <p>
          <small>{label}</small>
          <strong class={css.code}>{spaced(code)}</strong>
        </p>
        <Qr link={answer} />
      </div>
      {url && <Copyable label={t.invite.link} text={url} />}
      {url && "share" in navigator && (
        <Button onClick={() => navigator.share({ text, url }).catch(() => {})}>
          {t.common.share}
        </Button>
      )}
      {url === null && <Loopback />}
    </div>
  );
}

export function Invite({ connection, view, game }: InRoom) {
  const t = words().invite;
  return (
    <Invitation
      code={view.code}
      label={t.code}
      text={t.text(game.words().name)}
      connection={connection}
      ask={() => connection.invitation()}
    />
  );
}
