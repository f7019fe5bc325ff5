import { useState } from "preact/hooks";
import { useCapability } from "../../backend";
import { syncProgress } from "../../backend/marksKept";
import type { KeyLink } from "../../backend/schema";
import { classes } from "../../classes";
import { absolute } from "../../router";
import { explain, words } from "../../text";
import { usePolled } from "../../ui/answer";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Copyable } from "../../ui/Copyable";
import { Confirm } from "../../ui/Dialog";
import * as flow from "../../ui/flow.module.css";
import { NeedsServer } from "../../ui/NeedsServer";
import * as prose from "../../ui/prose.module.css";
import { attempt } from "../../ui/toast";
import { Loopback, Qr } from "../lobby/Invite";
import * as invitation from "../lobby/Invite.module.css";

const POLL_MS = 1500;

export function Devices() {
  return (
    <NeedsServer to="devices">
      <Links />
    </NeedsServer>
  );
}

/** Makes the link that adds a device, says when it has been used, and revokes it. */
function Links() {
  const t = words().devices;
  const devices = useCapability("devices");
  const { answer: known, trouble, refresh } = usePolled(() => devices.list(), POLL_MS);
  /** The link on show, and how many devices were linked when it was made. */
  const [made, setMade] = useState<{ link: KeyLink; linked: number }>();
  const [unlinking, setUnlinking] = useState(false);
  const linked = known?.linked ?? 0;
  const hasWorked = made !== undefined && linked > made.linked;
  const link = hasWorked ? undefined : made?.link;

  async function change(work: Promise<unknown>) {
    if (await attempt(work)) setMade(undefined);
    refresh();
  }

  async function makeLink() {
    const before = await devices.list();
    setMade({ link: await devices.newLink(), linked: before.linked });
    refresh();
    await syncProgress();
  }

  return (
    <div class={classes(flow.stack, invitation.invite)}>
      <div class={flow.row}>
        <p class={flow.grow}>{link ? t.linkHelp : t.help}</p>
        <Qr link={link} />
      </div>
      {link && <Copyable label={t.link} text={link.link ?? absolute(`/device#${link.key}`)} />}
      {link?.link === null && <Loopback />}
      <div role="status">
        {hasWorked && <h2>{t.added}</h2>}
        {trouble && <p class={prose.refused}>{explain(trouble)}</p>}
        {linked > 0 && <p class={prose.aside}>{t.linked(linked, Boolean(known?.this_one))}</p>}
      </div>
      <div class={buttons.actions}>
        {!link && (
          <Button primary onClick={() => attempt(makeLink())}>
            {t.makeLink}
          </Button>
        )}
        {(link || known?.open_link) && (
          <Button onClick={() => change(devices.cancelLink())}>{t.cancelLink}</Button>
        )}
        {linked > 0 && <Button onClick={() => setUnlinking(true)}>{t.unlink}</Button>}
      </div>
      {unlinking && (
        <Confirm
          title={t.unlink}
          action={t.unlinkDo}
          onConfirm={() => change(devices.unlinkAll())}
          onClose={() => setUnlinking(false)}
        >
          {t.unlinkAsk}
        </Confirm>
      )}
    </div>
  );
}
