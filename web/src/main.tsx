// The shared styles come first, so that each game's own can override them.
import "./style/index.css";
import { render } from "preact";
import { BackendContext } from "./backend";
import { serverBackend } from "./backend/server";
import { Paints } from "./board/Paints";
import { keepProgressWith } from "./progress";
import { Follower } from "./screens/groups/Follower";
import { Screen } from "./screens/Screen";
import { language, showLanguage } from "./text/catalogue";
import { TapShield } from "./ui/taps";
import { Toast } from "./ui/toast";

/** Replaces what `root` holds with the page, once its words have loaded. */
export async function run(root: HTMLElement): Promise<void> {
  await showLanguage(language.peek());
  root.replaceChildren();
  render(
    <BackendContext.Provider value={serverBackend}>
      <Screen />
      <Follower />
      <Paints />
      <Toast />
      <TapShield />
    </BackendContext.Provider>,
    root,
  );
  keepProgressWith(serverBackend);
}
