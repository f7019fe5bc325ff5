import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Browser } from "../../testing/browser";
import { pass } from "../../testing/time";

const dayOf = (date: string) => Date.parse(date) / 86_400_000;
const DAY = dayOf("2028-02-28");

async function opened(instant = "2028-02-28T12:00Z", zone = "UTC") {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(instant);
  const browser = new Browser().newTab();
  return { browser, ...(await import("./daily")), ...(await import("../backend/marks")) };
}

describe("the day", () => {
  test.for([
    ["Pacific/Kiritimati", "2028-02-29"],
    ["Asia/Seoul", "2028-02-28"],
    ["Pacific/Pago_Pago", "2028-02-27"],
  ])("at one instant is, in %s, %s", async ([zone, date]) => {
    const { today, dateOf } = await opened("2028-02-28T10:30Z", zone);
    expect(dateOf(today.value)).toBe(date);
  });

  test("turns at my own midnight, even on a day of 25 hours", async () => {
    const { today, dateOf } = await opened("2028-10-29T23:59:00Z", "Europe/London");
    await pass(30_000);
    expect(dateOf(today.value)).toBe("2028-10-29");
    await pass(30_000);
    expect(dateOf(today.value)).toBe("2028-10-30");
  });

  test("is right as soon as a device wakes", async () => {
    const { browser, today } = await opened();
    vi.setSystemTime("2028-03-02T12:00Z");
    browser.setHidden(false);
    expect(today.value).toBe(DAY + 3);
  });

  test("stays open for an hour past midnight, only for a puzzle that is under way", async () => {
    const { noteOpened, noteSolved, dayInPlay, dailyState } = await opened("2028-02-28T23:59Z");
    for (const game of ["begun", "solved"]) noteOpened(game, DAY);
    noteSolved("solved", DAY);
    expect(dailyState("solved")).toEqual({ isSolved: true, days: 1, state: "solvedToday" });
    await pass(60 * 60_000);
    expect(["begun", "solved", "unseen"].map(dayInPlay)).toEqual([DAY, DAY + 1, DAY + 1]);
    expect(dailyState("begun").state).toBe("stillOpen");
    expect(dailyState("solved")).toEqual({ isSolved: false, days: 1, state: "newToday" });
    await pass(60_000);
    expect(dayInPlay("begun")).toBe(DAY + 1);
  });
});

describe("a streak", () => {
  test("is one mark, lasts through the next day, and ends with a missed one", async () => {
    const { noteSolved, streakOf, marks } = await opened();
    for (const day of [DAY, DAY + 1, DAY + 2]) noteSolved("one", day);
    expect(marks.value).toEqual(["daily one 2028-02-28 2028-03-01"]);
    expect([2, 3, 4].map((later) => streakOf("one", DAY + later))).toEqual([
      { isSolved: true, days: 3, longest: 3 },
      { isSolved: false, days: 3, longest: 3 },
      { isSolved: false, days: 0, longest: 3 },
    ]);
    expect(streakOf("other", DAY)).toEqual({ isSolved: false, days: 0, longest: 0 });
  });

  test("is what counting the days gives, however several devices' runs overlap", async () => {
    const { noteSolved, streakOf, marks, changeProgress, dateOf } = await opened();
    const days = fc.integer({ min: DAY, max: DAY + 20 });
    const runs = fc.array(fc.tuple(days, fc.nat(4)), { maxLength: 4 });
    fc.assert(
      fc.property(runs, fc.array(days, { minLength: 1 }), (elsewhere, here) => {
        changeProgress({ remove: marks.value });
        const solved = new Set(here);
        for (const [first, more] of elsewhere) {
          changeProgress({ add: [`daily one ${dateOf(first)} ${dateOf(first + more)}`] });
          for (let day = first; day <= first + more; day++) solved.add(day);
        }
        for (const day of here) noteSolved("one", day);
        const upTo = (day: number): number => (solved.has(day) ? 1 + upTo(day - 1) : 0);
        const [last, longest] = [Math.max(...solved), Math.max(...[...solved].map(upTo))];
        expect([0, 1, 2].map((later) => streakOf("one", last + later))).toEqual([
          { isSolved: true, days: upTo(last), longest },
          { isSolved: false, days: upTo(last), longest },
          { isSolved: false, days: 0, longest },
        ]);
        expect(marks.value).toHaveLength([...solved].filter((day) => upTo(day) === 1).length);
      }),
    );
  });

  test("passes over marks that make no sense", async () => {
    const { changeProgress, streakOf, noteSolved } = await opened();
    changeProgress({ add: ["daily one x y", "daily one 2028-03-09 2028-02-01", "daily one 7"] });
    noteSolved("one", DAY);
    expect(streakOf("one", DAY)).toEqual({ isSolved: true, days: 1, longest: 1 });
  });
});

describe("tries", () => {
  test("are counted until the puzzle is solved", async () => {
    const { noteOpened, noteTry, noteSolved, triesOf } = await opened();
    noteOpened("one", DAY);
    expect(triesOf("one", DAY)).toEqual({ slips: 0, helped: false });
    for (const what of ["slip", "shown", "slip"]) noteTry("one", DAY, what);
    noteSolved("one", DAY);
    noteTry("one", DAY, "slip");
    expect(triesOf("one", DAY)).toEqual({ slips: 2, helped: true });
  });

  test("are kept only for today and yesterday", async () => {
    const { noteOpened, noteTry, marks } = await opened();
    for (const day of [DAY, DAY + 1, DAY + 2]) {
      noteOpened("one", day);
      for (let slips = 0; slips < 3; slips++) noteTry("one", day, "slip");
    }
    expect(marks.value).toEqual([
      ...["try one 2028-02-29 opened", "try one 2028-02-29 3"],
      ...["try one 2028-03-01 opened", "try one 2028-03-01 3"],
    ]);
  });
});
