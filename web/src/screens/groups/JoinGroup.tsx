import { useBackend } from "../../backend";
import { explain, words } from "../../text";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import { type InGroup, namesIn, tell } from "./inGroup";

/** Picking or typing a name. On a device that has a member already, it adds one more. */
export function JoinGroup({ onJoined, ...group }: InGroup & { onJoined?(): void }) {
  const { view } = group;
  const t = words().groups.join;
  const myName = useBackend().myName();
  const share = view.me !== null;
  const [free, canType] = [[...namesIn(view.free_names)], !view.locked || view.is_organiser];

  async function join(as: { name: string } | { member: number }) {
    if (await tell(group, { type: "join", share, ...as })) onJoined?.();
  }

  return (
    <>
      {free.length > 0 && <h2>{t.pick}</h2>}
      {free.length > 0 && (
        <div class="names">
          {free.map(([member, name]) => (
            <Button key={member} onClick={() => join({ member })}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {canType && (
        <Form class="stack" onSubmit={(read) => join({ name: read("name") })}>
          <h2>{free.length ? t.notListed : t.type}</h2>
          <div class="row">
            <NameInput name="name" label={t.name} initial={share || free.length ? "" : myName} />
            <Button primary={!free.length}>{t.join}</Button>
          </div>
        </Form>
      )}
      {!canType && <p role="status">{explain("group_locked")}</p>}
    </>
  );
}
