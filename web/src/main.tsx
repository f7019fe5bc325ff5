import { render } from "preact";
import { BackendContext } from "./backend";
import { serverBackend } from "./backend/server";
import { path } from "./router";
import { Home } from "./screens/Home";
import { Lost } from "./screens/Lost";
import { Lab } from "./screens/lab/Lab";
import { Learn } from "./screens/learn/Learn";
import { Lesson } from "./screens/learn/Lesson";
import { Puzzle } from "./screens/learn/Puzzle";
import { Room } from "./screens/Room";
import { MyGames } from "./screens/review/MyGames";
import { Review } from "./screens/review/Review";
import { Setup } from "./screens/setup/Setup";
import "./style/index.css";
import { Toast } from "./ui/toast";

function Screen() {
  const [, section, name = "", part = ""] = path.value.split("/");
  if (!section) return <Home />;
  const game = name === "hex" || name === "prism" ? name : null;
  if (section === "new" && game) return <Setup key={game} game={game} />;
  if (section === "learn")
    return game ? <Lesson key={game + part} game={game} name={part} /> : <Learn />;
  if (section === "puzzle" && /^\d{1,4}$/.test(name))
    return <Puzzle key={name} number={Number(name)} />;
  if (section === "lab") return <Lab />;
  if (section === "games") return <MyGames />;
  if (section === "g" && name) return <Review key={name} id={name} />;
  if (section === "r") return <Room key={name} address={name} />;
  return <Lost error="no_such_page" />;
}

render(
  <BackendContext.Provider value={serverBackend}>
    <Screen />
    <Toast />
  </BackendContext.Provider>,
  document.getElementById("app") ?? document.body,
);
