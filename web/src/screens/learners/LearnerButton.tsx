import { useState } from "preact/hooks";
import { learner, learners } from "../../backend/learners";
import { classes } from "../../classes";
import { words } from "../../text";
import { Button, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { areSeveral, choose, learnerName } from "./choice";
import * as css from "./LearnerButton.module.css";

/** A learner's name, which chooses them. */
export function NameButton({ id, onChosen }: { id: string; onChosen(): void }) {
  const isChosen = id === learner.value;
  function chosen() {
    const one = learners.peek().find((other) => other.id === id);
    if (one) choose(one);
    onChosen();
  }
  return (
    <span class={css.name}>
      <Button primary={isChosen} pressed={isChosen} onClick={chosen}>
        <Icon name={isChosen ? "check" : "child"} />
        <bdi>{learnerName(id)}</bdi>
      </Button>
    </span>
  );
}

/** Says whose progress is on the screen, and changes that. One learner alone never sees it. */
export function LearnerButton({ isInBar = false }) {
  const t = words().learners;
  const [isOpen, setOpen] = useState(false);
  if (!areSeveral()) return null;
  const name = learnerName(learner.value);
  return (
    <>
      <button
        type="button"
        class={classes(buttons.button, css.chosen, isInBar && css.inBar)}
        aria-label={t.now(name)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {!isInBar && <Icon name="child" />}
        <bdi>{name}</bdi>
      </button>
      {isOpen && (
        <Dialog title={t.who} onClose={() => setOpen(false)}>
          <div class={css.names}>
            {learners.value.map(({ id }) => (
              <NameButton key={id} id={id} onChosen={() => setOpen(false)} />
            ))}
          </div>
          <LinkButton quiet to="/learners">
            {t.manage}
          </LinkButton>
        </Dialog>
      )}
    </>
  );
}
