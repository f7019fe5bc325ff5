import { useState } from "preact/hooks";
import { type Backend, useBackend } from "../backend";
import { watchScreen } from "../router";
import { explain, words } from "../text";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import * as flow from "../ui/flow.module.css";
import { NeedsServer, useHasServer } from "../ui/NeedsServer";
import * as prose from "../ui/prose.module.css";
import { Refusal } from "../ui/Refusal";
import { findCode, findDeviceKey } from "./codes";

/** Why the room would not let me in, if it would not. A room's own screen waits for the network. */
function knock(backend: Backend, code: string): Promise<string | null> {
  const connection = backend.connect(code);
  return new Promise<string | null>((resolve) => {
    connection.view.subscribe((view) => view && resolve(null));
    connection.trouble.subscribe((why) => why && resolve(why === "offline" ? null : why));
  }).finally(() => connection.close());
}

interface Props {
  /** What was typed before, and why it was refused. */
  initial?: { code: string; refusal: string };
  onFound(address: string): void;
}

/** The field for the code or link of a room or a group. A wrong one stays there, to be corrected. */
export function Join({ initial, onFound }: Props) {
  const t = words().home;
  const backend = useBackend();
  const hasServer = useHasServer();
  const [refusal, setRefusal] = useState(initial?.refusal ?? null);

  async function join(typed: string) {
    const [code, device] = [findCode(typed), findDeviceKey(typed)];
    if (device) return onFound(`/device#${device}`);
    setRefusal(null);
    const isStillHere = watchScreen();
    const why = code ? await knock(backend, code) : "no_code";
    if (why && why !== "is_group") setRefusal(why);
    else if (isStillHere()) onFound(why ? `/group/${code}` : `/r/${code}`);
  }

  return (
    <Form class={flow.card} onSubmit={(read) => join(read("code"))}>
      <h2>{t.joinTitle}</h2>
      <NeedsServer to="friends" />
      <div class={flow.row} hidden={!hasServer}>
        <input
          type="text"
          name="code"
          inputMode="numeric"
          autoComplete="off"
          aria-label={t.code}
          aria-invalid={refusal !== null}
          placeholder={t.code}
          defaultValue={initial?.code}
        />
        <Button>{t.join}</Button>
      </div>
      {refusal && (
        <Refusal>
          <p class={prose.refused}>{explain(refusal)}</p>
        </Refusal>
      )}
    </Form>
  );
}
