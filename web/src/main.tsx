import "./style/tokens.css";
import "./style/reset.css";
import { render } from "preact";
import { BackendContext } from "./backend";
import { followServer, joinedBackend } from "./backend/joined";
import { localBackend } from "./backend/local";
import { startKeeping } from "./backend/local/keeping";
import { keepProgressWith } from "./backend/marksKept";
import { removals } from "./backend/server/guest";
import { Paints } from "./board/Paints";
import { drawn } from "./frame";
import { isSite } from "./place";
import { Follower } from "./screens/groups/following/Follower";
import { Screen } from "./screens/Screen";
import { explain } from "./text";
import { language, showLanguage } from "./text/catalogue";
import { EnginesStarting, Starting } from "./ui/Starting";
import { TapShield } from "./ui/taps";
import { Toast, toast } from "./ui/toast";
import { watchWaiting } from "./ui/waiting";

const backend = isSite ? localBackend : joinedBackend;

/** It begins afresh on a device that has been removed, so that no field keeps the owner's name. */
function OwnScreen() {
  return <Screen key={removals.value} />;
}

/** Replaces what `root` holds with the page, once its words have loaded. */
export async function run(root: HTMLElement): Promise<void> {
  await showLanguage(language.peek());
  root.replaceChildren();
  render(
    <BackendContext.Provider value={backend}>
      <OwnScreen />
      <Follower />
      <Paints />
      <Starting />
      <EnginesStarting />
      <Toast />
      <TapShield />
    </BackendContext.Provider>,
    root,
  );
  keepProgressWith(backend);
  watchWaiting(backend);
  removals.subscribe((count) => count && toast(explain("device_removed")));
  void drawn().then(() => {
    startKeeping();
    if (!isSite) followServer();
  });
}
