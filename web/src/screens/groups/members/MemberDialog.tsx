import { useState } from "preact/hooks";
import { useCapability } from "../../../backend";
import type { MemberView } from "../../../backend/schema";
import { words } from "../../../text";
import { usePolled } from "../../../ui/answer";
import { Button } from "../../../ui/Button";
import * as buttons from "../../../ui/Button.module.css";
import { useChanged } from "../../../ui/change";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Fold } from "../../../ui/Fold";
import { Form } from "../../../ui/Form";
import { NameInput, Switch } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import * as prose from "../../../ui/prose.module.css";
import { type Closing, gameName, type InGroup, nameOf, tell } from "../inGroup";
import { Ledger } from "../results/Ledger";
import { ratingText } from "../results/Standings";
import { TableRows } from "../tables/Tables";
import { groupWords } from "../words";

const POLL_MS = 30_000;

type OfMember = InGroup & { member: MemberView };
type Parting = "release" | "remove";

function Season({ member, ...group }: OfMember) {
  const { view } = group;
  const t = groupWords();
  const groups = useCapability("groups");
  const { answer, refresh } = usePolled(() => groups.member(view.code, member.id), POLL_MS);
  useChanged(member.games, refresh);
  return (
    <>
      {Object.entries(member.records).map(([game, record]) => (
        <p key={game}>
          <strong>{gameName(game)}</strong> {t.member.record(record.games, record.wins)}
          {record.rating !== null && ` · ${t.rating} ${ratingText(record)}`}
        </p>
      ))}
      {!member.games && <p class={prose.aside}>{t.member.noGames}</p>}
      {answer?.rivals[0] && (
        <>
          <h3>{t.member.headToHead}</h3>
          <Ledger
            {...group}
            label={t.member.headToHead}
            headings={t.member.outcomes}
            lines={answer.rivals.map(({ member, ahead, level, behind }) => ({
              member,
              figures: [ahead, level, behind],
            }))}
          />
        </>
      )}
      {answer?.games[0] && <h3>{t.recent}</h3>}
      {answer && <TableRows {...group} tables={answer.games} />}
    </>
  );
}

function Tools({
  member,
  onPart,
  onClose,
  ...group
}: OfMember & Closing & { onPart(how: Parting): void }) {
  const { is_organiser, mine } = group.view;
  const [groups, { lobby }, { id, name, device }] = [groupWords(), words(), member];
  const t = groups.member;

  async function rename(name: string) {
    if (await tell(group, { type: "rename", member: id, name })) onClose();
  }

  return (
    <>
      {is_organiser && (
        <Form class={flow.row} onSubmit={(read) => rename(read("name"))}>
          <NameInput name="name" label={groups.name} initial={name} />
          <Button>{lobby.rename}</Button>
        </Form>
      )}
      {is_organiser && device !== null && (
        <Switch
          label={t.sitOut}
          help={t.sitOutHelp}
          value={member.absent}
          onChange={(absent) => tell(group, { type: "set_absent", members: [id], absent })}
        />
      )}
      {is_organiser && device !== null && !mine.includes(id) && (
        <Switch
          label={t.organises}
          help={t.organisesHelp}
          value={member.organiser}
          onChange={(organiser) => tell(group, { type: "set_organiser", member: id, organiser })}
        />
      )}
      <div class={buttons.actions}>
        {(device !== null || !member.offered || group.view.locked) && (
          <Button onClick={() => onPart("release")}>{is_organiser ? t.release : t.notMe}</Button>
        )}
        <Button onClick={() => onPart("remove")}>{is_organiser ? t.remove : t.leave}</Button>
      </div>
    </>
  );
}

/** One member's season, and the buttons that manage that member. */
export function MemberDialog({ id, onClose, ...group }: InGroup & Closing & { id: number }) {
  const t = groupWords().member;
  const [parting, setParting] = useState<Parting | null>(null);
  const member = group.view.members.find((one) => one.id === id);
  const [isUnfolded] = useState(!member?.games || group.view.event !== null);
  if (!member) return null;
  const title = nameOf(group.view, id);
  if (parting) {
    const { is_organiser, locked } = group.view;
    const erases = parting === "remove" && (is_organiser || member.typed);
    const own = parting === "remove" || locked ? [t.leave, t.leaveAsk] : [t.notMeDo, t.notMeAsk];
    const [action = "", question] = erases
      ? [t.removeDo, t.removeAsk]
      : is_organiser
        ? [t.releaseDo, t.releaseAsk]
        : own;
    return (
      <Confirm
        final={erases}
        {...{ title, action, onClose }}
        onConfirm={() => tell(group, { type: parting, member: id })}
      >
        {question} {locked && !is_organiser && t.lockedAsk}
      </Confirm>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {(group.view.is_organiser || group.view.mine.includes(id)) && (
        <Fold boxed open={isUnfolded} title={group.view.is_organiser ? t.manage : t.manageOwn}>
          <div class={flow.stack}>
            <Tools {...group} member={member} onPart={setParting} onClose={onClose} />
          </div>
        </Fold>
      )}
      <Season {...group} member={member} />
    </Dialog>
  );
}
