import { allGames, findGame } from "../games";
import { path } from "../router";
import { Home } from "./Home";
import { Lost } from "./Lost";
import { Learn } from "./learn/Learn";
import { Lesson } from "./learn/Lesson";
import { Room } from "./Room";
import { MyGames } from "./review/MyGames";
import { Review } from "./review/Review";
import { Setup } from "./setup/Setup";

/** The screen for the current address. */
export function Screen() {
  const parts = path.value.split("/").slice(1);
  const [section, name = "", part = ""] = parts;
  if (!section) return <Home />;
  const game = findGame(name);
  if (section === "new" && game) return <Setup key={name} game={game} />;
  if (section === "learn")
    return game ? <Lesson key={name + part} game={game} name={part} /> : <Learn />;
  if (section === "games") return <MyGames />;
  if (section === "g" && name) return <Review key={name} id={name} />;
  if (section === "r") return <Room key={name} address={name} />;
  const gamesOwn = allGames.map((each) => each.screenAt(parts)).find(Boolean);
  return gamesOwn ?? <Lost error="no_such_page" />;
}
