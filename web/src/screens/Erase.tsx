import { useRef, useState } from "preact/hooks";
import { useBackend } from "../backend";
import { isSite } from "../place";
import { words } from "../text";
import { useAnswer } from "../ui/answer";
import { Button, LinkButton } from "../ui/Button";
import * as buttons from "../ui/Button.module.css";
import { Confirm } from "../ui/Dialog";
import { NeedsServer } from "../ui/NeedsServer";
import { CardPage } from "../ui/Page";
import { attempt } from "../ui/toast";
import { follow } from "./groups/following/following";
import { forgetAttempt } from "./learn/attempt";
import { Waiting } from "./Waiting";

/** Erases the guest from the backend, and all that this browser keeps of them. */
export function Erase() {
  const t = words().erase;
  const backend = useBackend();
  const isAway = backend.server.value === "away";
  const me = useAnswer(async () => (isAway ? undefined : backend.me()), isAway);
  const [stage, setStage] = useState<"told" | "asked" | "erasing" | "done">("told");
  const home = useRef<HTMLDivElement>(null);
  if (isAway) {
    return (
      <CardPage title={t.title}>
        <NeedsServer to="erase" />
      </CardPage>
    );
  }
  if (me === undefined) return <Waiting />;

  async function erase() {
    setStage("erasing");
    follow(null);
    forgetAttempt();
    setStage((await attempt(backend.erase(me?.id))) ? "done" : "told");
    home.current?.querySelector("a")?.focus();
  }

  return (
    <CardPage title={t.title}>
      <div role="status">{stage === "done" && <h2>{t.done}</h2>}</div>
      {stage !== "done" && (
        <>
          <h2>{t.who(me?.name ?? "")}</h2>
          {(isSite ? [words().site.erased] : t.consequences).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </>
      )}
      <div class={buttons.actions} ref={home}>
        <LinkButton primary to="/">
          {stage === "done" ? words().common.home : t.keep}
        </LinkButton>
        {stage !== "done" && (
          <Button disabled={stage === "erasing"} onClick={() => setStage("asked")}>
            {t.title}
          </Button>
        )}
      </div>
      {stage === "asked" && (
        <Confirm
          final
          title={t.title}
          action={t.eraseDo}
          onConfirm={erase}
          onClose={() => setStage("told")}
        >
          {t.ask}
        </Confirm>
      )}
    </CardPage>
  );
}
