import { isLocalCode, useBackend } from "../backend";
import { allGames, findGame } from "../games";
import { path } from "../router";
import { codeInAddress } from "./codes";
import { wayBackFromTask } from "./groups/following/following";
import { FinishButton } from "./groups/tasks/FinishButton";
import { Home } from "./Home";
import { Lost } from "./Lost";
import { lazy } from "./lazy";
import { Room } from "./Room";
import { Setup } from "./setup/Setup";

const Analysis = lazy(async () => (await import("./analysis/Analysis")).Analysis);
const DeviceScreen = lazy(async () => (await import("./devices/DeviceScreen")).DeviceScreen);
const Erase = lazy(async () => (await import("./Erase")).Erase);
const Group = lazy(async () => (await import("./groups/Group")).Group);
const MyGroups = lazy(async () => (await import("./groups/MyGroups")).MyGroups);
const Learn = lazy(async () => (await import("./learn/Learn")).Learn);
const Lesson = lazy(async () => (await import("./learn/Lesson")).Lesson);
const Rating = lazy(async () => (await import("./rating/Rating")).Rating);
const Daily = lazy(async () => (await import("./puzzles/Daily")).Daily);
const Puzzle = lazy(async () => (await import("./puzzles/Puzzle")).Puzzle);
const Puzzles = lazy(async () => (await import("./puzzles/Puzzles")).Puzzles);
const Retry = lazy(async () => (await import("./review/Retry")).Retry);
const MyGames = lazy(async () => (await import("./review/MyGames")).MyGames);
const Review = lazy(async () => (await import("./review/Review")).Review);
const GAMES_OWN = new Map(
  allGames.flatMap(({ screens }) =>
    Object.entries(screens).map(([section, load]) => [section, lazy(load)] as const),
  ),
);

/** The screen for the current address. */
export function Screen() {
  const [, section, name = "", part = ""] = path.value.split("/");
  const { groups, devices, server } = useBackend();
  const needsServer = <Lost error="needs_server" />;
  if (!section) return <Home />;
  const game = findGame(name);
  if (section === "new" && game) return <Setup key={name} game={game} />;
  if (section === "learn")
    return game && part ? (
      <Lesson key={name + part} game={game} name={part} />
    ) : (
      <Learn name={name} />
    );
  if (section === "rating" && game) return <Rating key={name} game={game} />;
  if (section === "daily" && game) return <Daily key={name} game={game} />;
  if (section === "puzzles" && game) return <Puzzles key={name} game={game} />;
  const [, stem, number] = /^(.+)\/(\d{1,4})$/.exec(path.value) ?? [];
  const puzzled = allGames.find(({ learn }) => learn.puzzlePath === stem);
  if (puzzled) return <Puzzle key={path.value} game={puzzled} number={Number(number)} />;
  if (stem === `/g/${name}/retry`) return <Retry key={path.value} id={name} ply={Number(number)} />;
  if (section === "device") return devices ? <DeviceScreen /> : needsServer;
  if (section === "erase") return <Erase />;
  if (section === "games") return <MyGames />;
  if (section === "g" && name) return <Review key={name} id={name} />;
  if (section === "a" && name) return <Analysis name={name} part={part} />;
  if (section === "groups") return groups ? <MyGroups /> : needsServer;
  if (section === "group")
    return groups ? <Group key={name} address={name} part={part} /> : needsServer;
  if (section === "r") {
    const code = codeInAddress(name);
    const isOutOfReach = code && !isLocalCode(code) && server.peek() === "none";
    return isOutOfReach ? needsServer : <Room key={name} address={name} />;
  }
  const GamesOwn = GAMES_OWN.get(section);
  if (!GamesOwn) return <Lost error="no_such_page" />;
  return (
    <GamesOwn up={wayBackFromTask()} sheets={allGames.flatMap((each) => each.sheets?.() ?? [])}>
      <FinishButton />
    </GamesOwn>
  );
}
