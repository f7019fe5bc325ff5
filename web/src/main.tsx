// The shared styles come first, so that each game's own can override them.
import "./style/index.css";
import { render } from "preact";
import { BackendContext } from "./backend";
import { serverBackend } from "./backend/server";
import { Screen } from "./screens/Screen";
import { Toast } from "./ui/toast";

render(
  <BackendContext.Provider value={serverBackend}>
    <Screen />
    <Toast />
  </BackendContext.Provider>,
  document.getElementById("app") ?? document.body,
);
