import { isLocalCode, useBackend } from "../backend";
import { learner } from "../backend/learners";
import { allGames, findGame } from "../games";
import { path } from "../router";
import { codeInAddress } from "./codes";
import { wayBackFromTask } from "./groups/following/following";
import { FinishButton } from "./groups/tasks/FinishButton";
import { Home } from "./Home";
import { Lost } from "./Lost";
import { lazy } from "./lazy";
import { wayToLearn } from "./learn/syllabus";
import { LearnerButton } from "./learners/LearnerButton";
import { Room } from "./Room";
import { Setup } from "./setup/Setup";

const Analysis = lazy(async () => (await import("./analysis/Analysis")).Analysis);
const DeviceScreen = lazy(async () => (await import("./devices/DeviceScreen")).DeviceScreen);
const Erase = lazy(async () => (await import("./Erase")).Erase);
const Group = lazy(async () => (await import("./groups/Group")).Group);
const MyGroups = lazy(async () => (await import("./groups/MyGroups")).MyGroups);
const Learn = lazy(async () => (await import("./learn/Learn")).Learn);
const Learners = lazy(async () => (await import("./learners/Learners")).Learners);
const Lesson = lazy(async () => (await import("./learn/Lesson")).Lesson);
const Rating = lazy(async () => (await import("./rating/Rating")).Rating);
const Daily = lazy(async () => (await import("./puzzles/Daily")).Daily);
const Puzzle = lazy(async () => (await import("./puzzles/Puzzle")).Puzzle);
const Puzzles = lazy(async () => (await import("./puzzles/Puzzles")).Puzzles);
const Retry = lazy(async () => (await import("./review/Retry")).Retry);
const MyGames = lazy(async () => (await import("./review/MyGames")).MyGames);
const Review = lazy(async () => (await import("./review/Review")).Review);
const GAMES_OWN = new Map(
  allGames.flatMap((game) =>
    Object.entries(game.screens).map(
      ([section, load]) => [section, { game, Own: lazy(load) }] as const,
    ),
  ),
);

/** The screen for the current address. */
export function Screen() {
  const [, section, name = "", part = ""] = path.value.split("/");
  const { groups, devices, server } = useBackend();
  const needsServer = <Lost error="needs_server" />;
  if (!section) return <Home />;
  if (section === "learners") return <Learners />;
  const game = findGame(name);
  if (section === "new" && game) return <Setup key={name} game={game} />;
  // What one learner has begun is not left for the next to finish.
  const own = () => `${learner.value} ${path.value}`;
  if (section === "learn")
    return game && part ? <Lesson key={own()} game={game} name={part} /> : <Learn name={name} />;
  if (section === "rating" && game) return <Rating key={own()} game={game} />;
  if (section === "daily" && game) return <Daily key={own()} game={game} />;
  if (section === "puzzles" && game) return <Puzzles key={name} game={game} />;
  const [, stem, number] = /^(.+)\/(\d{1,4})$/.exec(path.value) ?? [];
  const puzzled = allGames.find(({ learn }) => learn.puzzlePath === stem);
  if (puzzled) return <Puzzle key={own()} game={puzzled} number={Number(number)} />;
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
  const found = GAMES_OWN.get(section);
  if (!found) return <Lost error="no_such_page" />;
  const up = wayBackFromTask() ?? wayToLearn(found.game);
  return (
    <found.Own key={own()} up={up} sheets={allGames.flatMap((each) => each.sheets?.() ?? [])}>
      <LearnerButton />
      <FinishButton />
    </found.Own>
  );
}
