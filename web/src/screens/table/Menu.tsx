import { useState } from "preact/hooks";
import { classes } from "../../classes";
import { isSite } from "../../place";
import { noteAnalysed } from "../../progress/results";
import { go } from "../../router";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Button, IconButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Icon, type IconName } from "../../ui/Icon";
import { LanguageButton } from "../../ui/LanguageButton";
import { setSound, soundOn } from "../../ui/sound";
import { boardAddress, lineAgainstBots } from "../analysis/addresses";
import { Devices } from "../devices/Devices";
import { HowTo } from "../HowTo";
import { type InRoom, send } from "../inRoom";
import { Invite } from "../lobby/Invite";
import { Names } from "../lobby/Names";
import { OnlineOptions, People } from "../lobby/People";
import { TimeField } from "../time/TimeField";
import { FacingOptions } from "./Facing";
import { useHold } from "./hold";
import * as css from "./Menu.module.css";
import { type ProposalKind, proposalsIn } from "./proposals";
import { ReactionsSwitch } from "./Reactions";

/** A part of the menu, a proposal to confirm, or the number of a seat that is about to resign. */
type Part =
  | "list"
  | "howTo"
  | "invite"
  | "people"
  | "names"
  | "devices"
  | ProposalKind
  | "whoResigns"
  | number
  | null;

export function Menu(room: InRoom) {
  const { connection, view, game } = room;
  const t = words();
  const [part, open] = useState<Part>(null);
  const onClose = () => open(null);
  const configures = view.is_host && !view.group;
  useHold(room, part !== null);
  const playing = view.seats.flatMap(({ mine, resigned, finished }, index) =>
    mine && !resigned && !finished && view.phase === "playing" ? index + 1 : [],
  );
  const line = lineAgainstBots(view);
  const resignation = (seat: number) =>
    playing.length > 1 ? t.table.resignAs(seatName(view, seat)) : t.table.resign;
  const proposals = proposalsIn(room).filter(({ inBar }) => !inBar);
  const proposal = proposals.find(({ kind }) => kind === part);
  const confirmation = proposal?.confirmation?.(view);
  const tile = (icon: IconName, label: string, opens: Part, act?: () => unknown) => (
    <Button
      key={label}
      onClick={() => {
        open(opens);
        return act?.();
      }}
    >
      <Icon name={icon} />
      {label}
    </Button>
  );

  return (
    <>
      <IconButton icon="menu" label={t.table.menu} onClick={() => open("list")} />
      {part === "list" && (
        <Dialog title={t.table.menu} onClose={onClose}>
          <div class={classes(buttons.menu, buttons.tiled)}>
            {tile("help", t.howTo.title, "howTo")}
            {!view.group && (
              <>
                {view.online && tile("share", t.invite.title, "invite")}
                {tile("here", t.table.people, "people")}
                {view.seats.some(({ mine }) => mine) && tile("pen", t.lobby.rename, "names")}
              </>
            )}
            {!isSite && tile("friends", t.devices.title, "devices")}
            {line && (
              <Button
                onClick={() => {
                  noteAnalysed(view);
                  go(boardAddress(line), "replaceState");
                }}
              >
                <Icon name="tree" />
                {t.analysis.title}
              </Button>
            )}
            <LanguageButton />
          </div>
          {configures && !view.clock && (
            <TimeField
              inPlay
              game={game}
              value={view}
              online={view.online}
              onChange={(time) => send(connection, { type: "configure", ...time })}
            />
          )}
          <Switch label={t.table.sound} value={soundOn.value} onChange={setSound} />
          {view.online && <ReactionsSwitch />}
          {configures && (
            <Switch
              label={t.table.guided}
              value={view.guided}
              onChange={(guided) => send(connection, { type: "configure", guided })}
            />
          )}
          <FacingOptions {...room} />
          <div class={classes(buttons.menu, buttons.tiled, css.endings)}>
            {proposals.map(
              ({ kind, icon, label, canAsk, confirmation, ask }) =>
                canAsk && (confirmation ? tile(icon, label, kind) : tile(icon, label, null, ask)),
            )}
            {playing[0] && tile("flag", t.table.resign, playing[1] ? "whoResigns" : playing[0])}
          </div>
        </Dialog>
      )}
      {part === "howTo" && <HowTo game={game} onClose={onClose} />}
      {part === "invite" && (
        <Dialog title={t.invite.title} onClose={onClose}>
          <Invite {...room} />
        </Dialog>
      )}
      {part === "people" && (
        <Dialog title={t.table.people} onClose={onClose}>
          <People {...room} />
          {view.online && <OnlineOptions {...room} />}
        </Dialog>
      )}
      {part === "names" && <Names {...room} onClose={onClose} />}
      {part === "devices" && (
        <Dialog title={t.devices.title} onClose={onClose}>
          <Devices />
        </Dialog>
      )}
      {proposal && confirmation && (
        <Confirm
          title={proposal.label}
          action={confirmation.action}
          decline={t.table.keepPlaying}
          onConfirm={proposal.ask}
          onClose={onClose}
        >
          {confirmation.text}
        </Confirm>
      )}
      {part === "whoResigns" && (
        <Dialog title={t.table.resign} onClose={onClose}>
          <div class={buttons.menu}>
            {playing.map((seat) => (
              <Button key={seat} onClick={() => open(seat)}>
                {resignation(seat)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {typeof part === "number" && (
        <Confirm
          title={resignation(part)}
          action={t.table.resign}
          decline={t.table.keepPlaying}
          onConfirm={() => send(connection, { type: "resign", seat: part })}
          onClose={onClose}
        >
          {game.words().resignAsk}
        </Confirm>
      )}
    </>
  );
}
