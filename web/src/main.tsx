import { render } from "preact";
import { path } from "./router";
import { Home } from "./screens/Home";
import { Lost } from "./screens/Lost";
import { Room } from "./screens/Room";
import { Setup } from "./screens/setup/Setup";
import "./style/index.css";
import { Toast } from "./ui/toast";

function Screen() {
  const [, section, name = ""] = path.value.split("/");
  if (!section) return <Home />;
  if (section === "new" && (name === "hex" || name === "prism")) {
    return <Setup key={name} game={name} />;
  }
  if (section === "r") return <Room key={name} address={name} />;
  return <Lost error="no_such_page" />;
}

render(
  <>
    <Screen />
    <Toast />
  </>,
  document.getElementById("app") ?? document.body,
);
