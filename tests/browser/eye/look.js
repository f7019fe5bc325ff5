// Puts a page to all the rules, and shows where its faults are.

const { area, bookmark, boxOf, bringIntoView, inSight, survey } = sight;

/** After a tap, and when buttons appear unasked, the page ignores taps for less than this. */
const GUARD_MS = 700;

const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

let latest = { faults: [], scrollBack() {} };

async function judge() {
  await document.fonts.ready;
  await frame();
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const page = survey();
  const faults = Object.entries(rules).flatMap(([rule, find]) =>
    [...find(page)].map((found) => ({ ...found, rule, origin: boxOf(found.element) })),
  );
  latest = { faults, scrollBack: bookmark(page) };
}

/** Every fault of the page, once it has come to rest. */
async function look() {
  await judge();
  if (latest.faults.some(({ rule }) => rule === "missedTarget")) {
    await new Promise((done) => setTimeout(done, GUARD_MS));
    await judge();
  }
  return latest.faults.map(({ rule, says }) => `${rule}: ${says}`);
}

/** Where each of the latest faults is on the screen, or null, after scrolling to one of them. */
function show(index) {
  if (index !== null) bringIntoView(latest.faults[index].element);
  return latest.faults.map(({ element, box, origin }) => {
    const now = boxOf(element);
    const [x, y] = [now.left - origin.left, now.top - origin.top];
    const isSeen = area(inSight(element, now)) > 0;
    return isSeen ? [box.left + x, box.top + y, box.right + x, box.bottom + y] : null;
  });
}

globalThis.eye = { look, show, scrollBack: () => latest.scrollBack() };
