import { useBackend } from "../../../backend";
import { words } from "../../../text";
import { Invitation } from "../../lobby/Invite";
import type { InGroup } from "../inGroup";

export function GroupInvite({ connection, view: { code, name, locked } }: InGroup) {
  const t = words().groups;
  const { groups } = useBackend();
  return (
    <Invitation
      {...{ code, connection }}
      label={locked ? t.lockedCode : t.code}
      text={name}
      ask={() => groups.invitation(code)}
    />
  );
}
