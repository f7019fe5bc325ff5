import { useState } from "preact/hooks";
import { useBackend } from "../../../backend";
import { codeOf } from "../../../backend/refused";
import { explain } from "../../../text";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { NameInput } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import { Refusal } from "../../../ui/Refusal";
import { attempt } from "../../../ui/toast";
import { type InGroup, tell } from "../inGroup";
import * as picks from "../members/names.module.css";
import { groupWords } from "../words";

/** Picking or typing a name. On a device that has a member already, it adds one more. */
export function JoinGroup({ onJoined, ...group }: InGroup & { onJoined?(): void }) {
  const { view } = group;
  const t = groupWords().join;
  const myName = useBackend().myName();
  const share = view.me !== null;
  /** A typed name that a member has already. */
  const [inUse, setInUse] = useState<string>();
  const [free, canType] = [view.free_names, !view.locked || view.is_organiser];

  async function join(as: { name: string } | { member: number }) {
    if (await tell(group, { type: "join", share, ...as })) onJoined?.();
  }

  async function joinAs(name: string) {
    setInUse(undefined);
    const joining = group.connection.send({ type: "join", share, name, unique: true });
    const noted = joining.then(onJoined, (error) => {
      if (codeOf(error) !== "name_in_use") throw error;
      setInUse(name);
    });
    await attempt(noted);
  }

  return (
    <>
      {free.length > 0 && <h2>{t.pick}</h2>}
      {free.length > 0 && (
        <div class={picks.names}>
          {free.map(({ id: member, name }) => (
            <Button key={member} onClick={() => join({ member })}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {canType && (
        <Form class={flow.stack} onSubmit={(read) => joinAs(read("name"))}>
          <h2>{free.length ? t.notListed : t.type}</h2>
          <div class={flow.row}>
            <NameInput name="name" label={t.name} initial={share || free.length ? "" : myName} />
            <Button primary={!free.length}>{t.join}</Button>
          </div>
        </Form>
      )}
      {inUse && !free.some(({ name }) => name.toLowerCase() === inUse.toLowerCase()) && (
        <Refusal>
          <div class={flow.stack}>
            <p>{t.inUse(inUse)}</p>
            <Button onClick={() => join({ name: inUse })}>{t.namesake}</Button>
          </div>
        </Refusal>
      )}
      {!canType && !free.length && <p role="status">{explain("group_locked")}</p>}
    </>
  );
}
