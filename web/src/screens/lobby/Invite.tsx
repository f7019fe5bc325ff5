import type { Link } from "../../backend/schema";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Copyable } from "../../ui/Copyable";
import { spaced } from "../codes";
import type { InRoom } from "../inRoom";

export function Qr({ link }: { link?: Link }) {
  return link?.qr ? <img class="qr" src={link.qr} alt={words().invite.qr} /> : null;
}

export function Loopback() {
  return (
    <p class="aside">
      {words().invite.loopback} <code>./run --lan</code>
    </p>
  );
}

export function Invite({ connection, view, game }: InRoom) {
  const t = words();
  // Asked again after each reconnection, since a restarted server may have a new address.
  const connected = connection.trouble.value === null;
  const answer = useAnswer(
    async () => (connected ? connection.invitation() : undefined),
    connected,
  );
  const url = answer?.link;
  const text = t.invite.text(game.words().name);
  return (
    <div class="invite">
      <div class="row code-row">
        <p>
          <small>{t.invite.code}</small>
          <strong class="code">{spaced(view.code)}</strong>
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
