import { useState } from "preact/hooks";
import { useCapability } from "../../backend";
import { go, watchScreen } from "../../router";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameInput, Switch } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { attempt } from "../../ui/toast";
import { type Closing, type InGroup, tell } from "./inGroup";
import { groupWords } from "./words";

export function Settings({ onClose, ...group }: InGroup & Closing) {
  const { code, name, locked, ratings_hidden, season, recent, event } = group.view;
  const [groups, { common }] = [groupWords(), words()];
  const t = groups.settings;
  const deleteGroup = useCapability("groups").delete;
  const [asked, ask] = useState<"season" | "delete" | null>(null);
  const hasRoundsLeft =
    event !== null && (event.round < event.rounds || event.tables.some(({ open }) => open));

  async function rename(name: string) {
    if (await tell(group, { type: "configure", name })) onClose();
  }

  async function erase() {
    const isStillHere = watchScreen();
    if ((await attempt(deleteGroup(code))) && isStillHere()) go("/groups", "replaceState");
  }

  if (asked) {
    const begin = () => tell(group, { type: "new_season", season });
    const { title, question, action } = t[asked];
    return (
      <Confirm final {...{ title, action, onClose }} onConfirm={asked === "delete" ? erase : begin}>
        {question}
      </Confirm>
    );
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Form class={flow.row} onSubmit={(read) => rename(read("name"))}>
        <NameInput name="name" label={groups.create.name} initial={name} />
        <Button>{common.save}</Button>
      </Form>
      <Switch
        label={t.lock}
        help={t.lockHelp}
        value={locked}
        onChange={(locked) => tell(group, { type: "configure", locked })}
      />
      <Switch
        label={t.hideRatings}
        value={ratings_hidden}
        onChange={(ratings_hidden) => tell(group, { type: "configure", ratings_hidden })}
      />
      <p class={prose.aside}>{t.membersHelp}</p>
      {hasRoundsLeft && <p class={prose.aside}>{t.season.notYet}</p>}
      <div class={buttons.actions}>
        <Button disabled={!recent.length || hasRoundsLeft} onClick={() => ask("season")}>
          {t.season.title}
        </Button>
        <Button onClick={() => ask("delete")}>{t.delete.title}</Button>
      </div>
    </Dialog>
  );
}
