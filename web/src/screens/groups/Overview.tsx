import { useState } from "preact/hooks";
import { classes } from "../../classes";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import * as flow from "../../ui/flow.module.css";
import { Icon, type IconName } from "../../ui/Icon";
import * as prose from "../../ui/prose.module.css";
import { useWakeLock } from "../table/wakeLock";
import { EventControls, EventStatus, Ranking, Rules } from "./events/Event";
import { EventSetup } from "./events/EventSetup";
import { type InGroup, nameOf, tell } from "./inGroup";
import { GroupInvite } from "./joining/GroupInvite";
import { JoinGroup } from "./joining/JoinGroup";
import { AddNames } from "./members/AddNames";
import { MemberDialog } from "./members/MemberDialog";
import { Results } from "./results/Results";
import { Standings } from "./results/Standings";
import { Settings } from "./Settings";
import { GameSetup } from "./tables/GameSetup";
import { TableList } from "./tables/Tables";
import { TaskPicker, TaskProgress } from "./tasks/Task";
import { groupWords } from "./words";

/** The dialog that is open. A number is a member's id, for their dialog. */
type Part =
  "game" | "event" | "names" | "task" | "invite" | "join" | "results" | "settings" | number;

/** Who plays on this device, and the table or task that waits for it. */
function Me({ onPick, ...group }: InGroup & { onPick(member: number): void }) {
  const { view } = group;
  const { mine, members, call, event, paused } = view;
  const t = groupWords();
  const sittingOut = members.filter(({ id, absent }) => absent && mine.includes(id));
  const comeBack = () => tell(group, { type: "set_absent", members: mine, absent: false });
  const waits = event && event.round < event.rounds && !call.room && !sittingOut.length;
  const latest = mine.at(-1);
  if (!mine.length && !call.room) return null;
  return (
    <>
      {latest && (
        <div class={flow.row}>
          <h2 class={flow.grow}>{t.playingAs(mine.map((id) => nameOf(view, id)))}</h2>
          <IconButton icon="pen" label={t.wrongName} onClick={() => onPick(latest)} />
        </div>
      )}
      <p role="status" class={classes(prose.aside, prose.optional)}>
        {paused
          ? t.pausedByOrganiser
          : waits
            ? t.waitForRound
            : !event && !view.is_organiser && t.stayHere}
      </p>
      {sittingOut.length > 0 && <Button onClick={comeBack}>{t.comeBack}</Button>}
      {call.room && (
        <LinkButton primary to={`/r/${call.room}`}>
          {t.toTable}
        </LinkButton>
      )}
    </>
  );
}

/** A group's page, for its members and organisers. */
export function Overview(group: InGroup) {
  const { view } = group;
  const { is_organiser, members, event, code } = view;
  const t = groupWords();
  const [part, open] = useState<Part | null>(null);
  const dialog = { ...group, onClose: () => open(null) };
  useWakeLock(event !== null);
  const ranked = event ?? view.last_event;
  // Until someone has played, the code is what an organiser needs most.
  const isNew = is_organiser && !ranked && !view.recent.length;
  const tile = (icon: IconName, label: string, opens: Part) => (
    <Button onClick={() => open(opens)}>
      <Icon name={icon} />
      {label}
    </Button>
  );
  const common = (
    <>
      {!isNew && tile("share", t.invite, "invite")}
      {tile("here", view.me === null ? t.join.self : t.join.share, "join")}
    </>
  );

  return (
    <div class={flow.columns}>
      <div class={flow.stack}>
        <section class={flow.card}>
          <Me {...group} onPick={open} />
          {isNew && <GroupInvite {...group} />}
          <div class={classes(buttons.menu, buttons.tiled)}>
            {!event && members.length > 1 && tile("classic", t.game.title, "game")}
            {is_organiser && !event && tile("trophy", t.event.start, "event")}
            {is_organiser && tile("add", t.names.title, "names")}
            {is_organiser && (
              <LinkButton to={`/group/${code}/wall`}>
                <Icon name="wall" />
                {t.wall.title}
              </LinkButton>
            )}
            {!is_organiser && common}
          </div>
          {is_organiser && (
            <Fold
              title={t.more}
              summary={[
                view.me === null ? t.join.self : t.invite,
                t.results.title,
                t.settings.title,
              ].join(" · ")}
            >
              <div class={classes(buttons.menu, buttons.tiled)}>
                {common}
                {tile("book", t.task.title, "task")}
                {tile("download", t.results.title, "results")}
                {tile("menu", t.settings.title, "settings")}
              </div>
            </Fold>
          )}
        </section>
        <TaskProgress {...group} />
        {ranked && (
          <section class={flow.card}>
            <EventStatus {...group} event={ranked} />
            {is_organiser && event && <EventControls {...group} />}
            <Ranking {...group} event={ranked} onPick={open} />
            <Rules event={ranked} />
          </section>
        )}
        <TableList {...group} title={t.thisRound} tables={event?.tables ?? []} />
        <TableList {...group} title={t.beingPlayed} tables={view.games} />
        {view.paused && is_organiser && !event && <EventControls {...group} />}
      </div>
      <div class={flow.stack}>
        <Standings {...group} onPick={open} />
        <TableList {...group} title={t.recent} tables={view.recent} />
      </div>
      {part === "game" && <GameSetup {...dialog} />}
      {part === "event" && <EventSetup {...dialog} />}
      {part === "names" && <AddNames {...dialog} />}
      {part === "task" && <TaskPicker {...dialog} />}
      {part === "results" && <Results {...dialog} />}
      {part === "settings" && is_organiser && <Settings {...dialog} />}
      {part === "invite" && (
        <Dialog title={t.invite} onClose={dialog.onClose}>
          <GroupInvite {...group} />
        </Dialog>
      )}
      {part === "join" && (
        <Dialog title={view.me === null ? t.join.self : t.join.share} onClose={dialog.onClose}>
          {view.me !== null && <p class={prose.aside}>{t.join.shareHelp}</p>}
          <JoinGroup {...group} onJoined={dialog.onClose} />
        </Dialog>
      )}
      {typeof part === "number" && <MemberDialog {...dialog} id={part} />}
    </div>
  );
}
