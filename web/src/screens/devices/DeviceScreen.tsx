import { useState } from "preact/hooks";
import { type Backend, type DeviceLinks, useBackend, useCapability } from "../../backend";
import { setFirstLearnerApart } from "../../backend/learnerChanges";
import { syncProgress } from "../../backend/marksKept";
import { hash, readdress } from "../../router";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { CardPage } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { attempt } from "../../ui/toast";
import { Lost } from "../Lost";
import { Waiting } from "../Waiting";
import { Devices } from "./Devices";

async function offerOf(backend: Backend, devices: DeviceLinks, key: string) {
  const owner = await devices.preview(key);
  const own = await Promise.all([backend.myRooms(), backend.games.list(0)]);
  return { ...owner, hasGames: own.some((list) => list.length > 0) };
}

function Done({ name }: { name: string }) {
  const t = words();
  return (
    <CardPage centred title={t.devices.title}>
      <p role="status">{t.devices.done(name)}</p>
      <LinkButton primary to="/">
        {t.devices.toGames}
      </LinkButton>
    </CardPage>
  );
}

/** Opening a link does nothing by itself: a chat's preview or a curious friend may open it too. */
function Offer({ linkKey, onDone }: { linkKey: string; onDone(name: string): void }) {
  const t = words();
  const [backend, devices] = [useBackend(), useCapability("devices")];
  const [error, setError] = useState<string>();
  const offer = useAnswer(() => offerOf(backend, devices, linkKey), linkKey, setError);
  if (error) return <Lost error={error === "malformed" ? "wrong_link" : error} />;
  if (!offer) return <Waiting />;

  async function accept(name: string) {
    await devices.accept(linkKey);
    setFirstLearnerApart();
    onDone(name);
    await syncProgress();
  }

  return (
    <CardPage title={t.devices.title}>
      <h2>{offer.isMe ? t.devices.already : t.devices.ask(offer.name)}</h2>
      {!offer.isMe && <p>{t.devices.askHelp}</p>}
      {!offer.isMe && offer.hasGames && <p class={prose.refused}>{t.devices.ownGames}</p>}
      <div class={buttons.actions}>
        <LinkButton to="/">{offer.isMe ? t.common.home : t.common.cancel}</LinkButton>
        {!offer.isMe && (
          <Button primary onClick={() => attempt(accept(offer.name))}>
            {t.devices.accept}
          </Button>
        )}
      </div>
    </CardPage>
  );
}

/** With a link's key after the `#`, it offers to add this device. Otherwise it makes such links. */
export function DeviceScreen() {
  const key = /^#([\w-]+)/.exec(hash.value)?.[1];
  const [linkedAs, setLinkedAs] = useState<string>();

  function done(name: string) {
    setLinkedAs(name);
    readdress("/device");
  }

  if (key) return <Offer key={key} linkKey={key} onDone={done} />;
  if (linkedAs !== undefined) return <Done name={linkedAs} />;
  return (
    <CardPage title={words().devices.title}>
      <Devices />
    </CardPage>
  );
}
