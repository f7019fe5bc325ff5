import { useCapability } from "../../../backend";
import { Invitation } from "../../lobby/Invite";
import type { InGroup } from "../inGroup";
import { groupWords } from "../words";

export function GroupInvite({ connection, view: { code, name, locked } }: InGroup) {
  const t = groupWords();
  const groups = useCapability("groups");
  return (
    <Invitation
      {...{ code, connection }}
      label={locked ? t.lockedCode : t.code}
      text={name}
      ask={() => groups.invitation(code)}
    />
  );
}
