import { useState } from "preact/hooks";
import { range } from "../../../lists";
import { words } from "../../../text";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { SelectField, Switch } from "../../../ui/fields";
import { PlayerCount } from "../../setup/options";
import { TimeField } from "../../time/TimeField";
import { type Closing, type InGroup, playsInEvents, tell } from "../inGroup";
import { useTerms } from "../tables/terms";
import { groupWords } from "../words";
import { Attendance } from "./Attendance";

const MOST_ROUNDS = 20;

export function EventSetup({ onClose, ...group }: InGroup & Closing) {
  const [groups, { setup, hint }] = [groupWords(), words()];
  const t = groups.event;
  const { game, settings, onChange, fieldsFor } = useTerms("event");
  const [[rounds, setRounds], [hints, setHints]] = [useState(3), useState(false)];
  const [size, setSize] = useState(4);
  const { options, turn_seconds, clock } = settings;
  const { Options, optionsFor } = game.setup;
  const playing = group.view.members.filter(playsInEvents).length;

  async function start() {
    const terms = {
      game: game.name,
      options: { ...options, ...optionsFor(size) },
      turn_seconds,
      clock,
    };
    if (await tell(group, { type: "start_event", rounds, hints, ...terms })) onClose();
  }

  return (
    <Dialog title={t.start} onClose={onClose}>
      {fieldsFor(size)}
      <PlayerCount game={game} label={t.tableSize} value={size} onChange={setSize} />
      <SelectField
        label={t.rounds}
        value={rounds}
        options={range(MOST_ROUNDS).map((n) => [n + 1, String(n + 1)] as const)}
        onChange={setRounds}
      />
      <TimeField online game={game} value={settings} onChange={onChange} />
      {Options && <Options options={options} onChange={(options) => onChange({ options })} />}
      <Switch
        label={setup.undo}
        value={Boolean(options.undo)}
        onChange={(undo) => onChange({ options: { undo } })}
      />
      <Switch label={hint.allow} value={hints} onChange={setHints} />
      <p role="status">{playing < 2 ? t.tooFew : t.willPlay(playing)}</p>
      <Attendance {...group} />
      <Button primary disabled={playing < 2} onClick={start}>
        {setup.start}
      </Button>
    </Dialog>
  );
}
