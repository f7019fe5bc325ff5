import { useState } from "preact/hooks";
import { classes } from "../../../classes";
import { go, watchScreen } from "../../../router";
import { words } from "../../../text";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import * as fields from "../../../ui/fields.module.css";
import * as prose from "../../../ui/prose.module.css";
import { HeadStart, MoreOptions } from "../../setup/MoreOptions";
import { kindOf } from "../../time/kinds";
import { TimeField } from "../../time/TimeField";
import { type Closing, type InGroup, nameOf, tell } from "../inGroup";
import * as picks from "../members/names.module.css";
import { groupWords } from "../words";
import { useTerms } from "./terms";

/** One game that counts for the group. People sit in the order in which they are picked. */
export function GameSetup({ onClose, ...group }: InGroup & Closing) {
  const { view, connection } = group;
  const t = groupWords().game;
  const { game, settings, onChange, fieldsFor } = useTerms("game");
  const [picked, setPicked] = useState(view.is_organiser ? [] : view.mine.slice(0, 1));
  const [apart, setApart] = useState(true);
  /** The handicap that each member carries, by id. */
  const [given, setGiven] = useState<Record<number, number>>({});
  const { seatCounts, handicaps: possible } = game.setup;
  const [fewest = 2, most = 2] = [seatCounts[0], seatCounts.at(-1)];
  const largest = possible(settings.options).at(-1) ?? 0;
  const handicaps = picked.map((id) => Math.min(given[id] ?? 0, largest));
  const isElsewhere = (id: number) =>
    !view.mine.includes(id) && view.members.some((one) => one.id === id && one.device !== null);
  const { isCorrespondence } = kindOf(settings);
  const hasChoice = view.is_organiser && picked.some(isElsewhere);
  const online = view.is_organiser
    ? hasChoice && (isCorrespondence || apart)
    : picked.some((id) => !view.mine.includes(id));
  const people = view.members.filter(({ offered }) => view.is_organiser || !offered);

  function toggle(id: number) {
    setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  }

  async function start() {
    const isStillHere = watchScreen();
    const terms = { ...settings, game: game.name, handicaps, online, hints: !online };
    if (!(await tell(group, { type: "play", members: picked, ...terms }))) return;
    onClose();
    const room = connection.view.peek()?.call.room;
    if (room && room !== view.call.room && isStillHere()) go(`/r/${room}`, "replaceState");
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      {fieldsFor(Math.max(fewest, Math.min(picked.length, most)))}
      <fieldset class={picks.names}>
        <legend class={fields.title}>{most > fewest ? t.whoOf(fewest, most) : t.who(most)}</legend>
        {people.map(({ id }) => (
          <Button key={id} pressed={picked.includes(id)} onClick={() => toggle(id)}>
            {picked.includes(id) && <small>{picked.indexOf(id) + 1}</small>}
            <bdi>{nameOf(view, id)}</bdi>
          </Button>
        ))}
      </fieldset>
      {hasChoice && !isCorrespondence && (
        <Choice
          label={t.where}
          value={apart}
          options={[
            [true, t.apart],
            [false, t.here],
          ]}
          onChange={setApart}
        />
      )}
      <TimeField {...{ game, online, onChange }} value={settings} />
      <MoreOptions {...{ game, settings, handicaps, onChange }}>
        {seatCounts.includes(picked.length) && (
          <HeadStart
            {...{ game, handicaps }}
            options={settings.options}
            names={picked.map((id) => nameOf(view, id))}
            onChange={(seat, size) => setGiven({ ...given, [picked[seat - 1] ?? 0]: size })}
          />
        )}
        <p class={prose.aside}>{t.unrated}</p>
      </MoreOptions>
      <p class={classes(prose.refused, prose.optional)} role="status">
        {picked.length > most && t.tooMany(most)}
      </p>
      <Button primary disabled={!seatCounts.includes(picked.length)} onClick={start}>
        {words().setup.start}
      </Button>
    </Dialog>
  );
}
