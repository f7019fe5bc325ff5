import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import {
  addLearner,
  MOST_LEARNERS,
  nameFault,
  removeLearner,
  renameLearner,
  tidied,
} from "../../backend/learnerChanges";
import { findLearner, isSameName, type Learner, learner, learners } from "../../backend/learners";
import { go } from "../../router";
import { words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { recallNames, rememberName } from "../setup/plan";
import { areSeveral, choose, learnerName } from "./choice";
import { NameButton } from "./LearnerButton";
import { learnerWords } from "./words";

type Fault = ReturnType<typeof nameFault>;

function Refused({ fault }: { fault: Fault }) {
  if (!fault) return null;
  return (
    <p class={prose.refused} role="alert">
      {learnerWords().faults[fault]}
    </p>
  );
}

/** Changes a name wherever set-up remembers it. */
function reseat(old: string, name: string): void {
  recallNames().forEach((one, index) => {
    if (isSameName(one, old)) rememberName(index + 1, name);
  });
}

/** The first time, it also asks whose the progress so far is. */
function Add() {
  const t = learnerWords();
  const myName = useBackend().myName();
  const [fault, setFault] = useState<Fault>();
  const unnamed = areSeveral() ? undefined : learners.value.find(({ name }) => !name);

  function add(read: (field: string) => string) {
    const [first, name] = [tidied(read("first")), tidied(read("name"))];
    const isTwice = isSameName(first, name) ? "taken" : undefined;
    const found = (unnamed && nameFault(first, unnamed.id)) ?? nameFault(name) ?? isTwice;
    setFault(found);
    if (found) return;
    if (unnamed) renameLearner({ id: unnamed.id, name: first });
    choose({ id: addLearner(name), name });
  }

  return (
    <Form class={flow.card} onSubmit={add}>
      {unnamed && (
        <>
          <h2>{t.soFar}</h2>
          <NameInput
            isOneOfMany
            name="first"
            label={t.soFar}
            hint={t.name}
            initial={recallNames()[0] || myName}
          />
        </>
      )}
      <h2>{t.next}</h2>
      <div class={flow.row}>
        <NameInput name="name" label={t.next} hint={t.name} initial="" />
        <Button primary>{t.add}</Button>
      </div>
      <Refused fault={fault} />
    </Form>
  );
}

function Rename({ id, name: old, onClose }: Learner & { onClose(): void }) {
  const t = learnerWords();
  const [fault, setFault] = useState<Fault>();

  function save(read: (field: string) => string) {
    const name = tidied(read("name"));
    const found = nameFault(name, id);
    setFault(found);
    if (found) return;
    renameLearner({ id, name });
    reseat(old, name);
    onClose();
  }

  return (
    <Dialog title={t.renaming} onClose={onClose}>
      <Form class={flow.row} onSubmit={save}>
        <NameInput name="name" label={t.name} initial={old} />
        <Button primary>{words().common.save}</Button>
      </Form>
      <Refused fault={fault} />
    </Dialog>
  );
}

function remove({ id, name }: Learner): void {
  const wasChosen = id === learner.peek();
  removeLearner(id);
  reseat(name, "");
  const next = findLearner(learner.peek());
  if (wasChosen && next) choose(next);
}

/** Adds, renames and removes the children who learn as this guest. */
export function Learners() {
  const t = learnerWords();
  const [open, setOpen] = useState<{ id: string; to: "rename" | "remove" }>();
  const [all, close] = [learners.value, () => setOpen(undefined)];
  const subject = open && findLearner(open.id);
  return (
    <Page title={t.title} up={["/learn", words().learn.title]}>
      <div class={flow.columns}>
        <section class={flow.card}>
          <p>{t.help}</p>
          <ul class={lists.list}>
            {all
              .filter(({ name }) => name || areSeveral())
              .map(({ id }) => (
                <li key={id}>
                  <NameButton id={id} onChosen={() => go("/learn")} />
                  <IconButton
                    icon="pen"
                    label={t.rename(learnerName(id))}
                    onClick={() => setOpen({ id, to: "rename" })}
                  />
                  {areSeveral() && (
                    <IconButton
                      icon="bin"
                      label={t.remove(learnerName(id))}
                      onClick={() => setOpen({ id, to: "remove" })}
                    />
                  )}
                </li>
              ))}
          </ul>
        </section>
        {all.length < MOST_LEARNERS ? (
          <Add key={all.length} />
        ) : (
          <p class={prose.aside}>{t.full(MOST_LEARNERS)}</p>
        )}
      </div>
      {subject && open.to === "rename" && <Rename {...subject} onClose={close} />}
      {subject && open.to === "remove" && (
        <Confirm
          final
          title={t.removing}
          action={t.removeDo}
          onConfirm={() => remove(subject)}
          onClose={close}
        >
          {t.removeAsk(learnerName(subject.id))}
        </Confirm>
      )}
    </Page>
  );
}
