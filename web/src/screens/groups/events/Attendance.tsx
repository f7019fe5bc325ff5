import type { MemberView } from "../../../backend/schema";
import { classes } from "../../../classes";
import { Button } from "../../../ui/Button";
import * as flow from "../../../ui/flow.module.css";
import * as prose from "../../../ui/prose.module.css";
import { type InGroup, nameOf, playsInEvents, tell } from "../inGroup";
import { groupWords } from "../words";

/** Before a round: who is away and would be given a table, and who is here and would not. */
export function Attendance(group: InGroup) {
  const { view } = group;
  const t = groupWords().event;

  function line(people: MemberView[], absent: boolean) {
    const members = people.map(({ id }) => id);
    const names = members.map((id) => nameOf(view, id));
    if (!members.length) return null;
    return (
      <div class={flow.row}>
        <p class={classes(prose.aside, flow.grow)}>
          {absent ? t.away(names) : t.sittingOut(names)}
        </p>
        <Button onClick={() => tell(group, { type: "set_absent", members, absent })}>
          {absent ? t.leaveOut : t.takeBack}
        </Button>
      </div>
    );
  }

  return (
    <>
      {line(
        view.members.filter((one) => playsInEvents(one) && one.away),
        true,
      )}
      {line(
        view.members.filter(({ absent, away, device }) => absent && device && !away),
        false,
      )}
    </>
  );
}
