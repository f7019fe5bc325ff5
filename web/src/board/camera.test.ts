import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Browser } from "../../testing/browser";
import { pass } from "../../testing/time";
import { Camera, UNIT } from "./camera";
import type { Box, Point } from "./layout";

const BOARD = { left: -10, top: 5, width: 60, height: 40 };
const MIDDLE = { x: 20, y: 25 };
const SPOT = { left: 9, top: 19, width: 2, height: 2 };
const [PHONE, SIDEWAYS, PROJECTOR] = [
  [360, 480],
  [480, 300],
  [1200, 900],
];

let browser: Browser;
beforeEach(() => {
  browser = new Browser().use();
});

const near = ({ x, y }: Point) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const cornersOf = ({ left, top, width, height }: Box) => [
  { x: left, y: top },
  { x: left + width, y: top + height },
];

/** A camera on a frame that lies 30 px from the screen's left and 50 px from its top. */
function mounted(size = PHONE, closeUp = false) {
  const { document, window } = browser;
  const [frame, picture] = [document.createElement("div"), document.createElement("div")];
  let observer = () => {};
  vi.stubGlobal(
    "ResizeObserver",
    class {
      constructor(private readonly resized: () => void) {}
      observe() {
        observer = this.resized;
      }
      disconnect() {
        observer = () => {};
      }
    },
  );
  Object.defineProperties(frame, {
    clientWidth: { get: () => size[0] },
    clientHeight: { get: () => size[1] },
    getBoundingClientRect: { value: () => ({ left: 30, top: 50 }) },
    clientLeft: { value: 0 },
    clientTop: { value: 0 },
  });
  const camera = new Camera(closeUp);
  const detach = camera.attach(frame, picture, BOARD);
  const under = (x: number, y: number) => camera.pointOf({ clientX: 30 + x, clientY: 50 + y });
  const mouse = (type: string, clientX: number, button: number) =>
    new window.MouseEvent(type, { view: window, clientX, clientY: 200, button });
  return {
    ...{ camera, picture, detach, under },
    scale: () => camera.transform.value.k,
    centre: () => under(size[0] / 2, size[1] / 2),
    resize(to: number[]) {
      size = to;
      observer();
    },
    dragRight(pixels: number, button = 0) {
      frame.dispatchEvent(mouse("mousedown", 100, button));
      for (const type of ["mousemove", "mouseup"])
        window.dispatchEvent(mouse(type, 100 + pixels, button));
    },
  };
}

test.for([
  { size: PHONE, fit: 6 },
  { size: SIDEWAYS, fit: 7.5 },
])("it opens with the whole board in the middle of $size", ({ size, fit }) => {
  const { camera, scale, centre } = mounted(size);
  expect([scale(), centre(), camera.showsWhole.value]).toEqual([fit, near(MIDDLE), true]);
});

test("the picture is put where the camera takes the board to be", () => {
  const { camera, picture, under, scale } = mounted();
  camera.show(SPOT);
  const [x, y, drawn] = picture.style.transform.match(/-?[\d.]+/g).map(Number);
  expect(under(x, y)).toEqual(near({ x: BOARD.left, y: BOARD.top }));
  expect(drawn * UNIT).toBeCloseTo(scale());
});

test("a small area is shown with its surroundings, and closer in a close-up", () => {
  const [usual, close] = [mounted(), mounted(PHONE, true)];
  for (const { camera, centre } of [usual, close]) {
    camera.show(SPOT);
    expect([centre(), camera.showsWhole.value]).toEqual([near({ x: 10, y: 20 }), false]);
  }
  expect([usual.scale(), close.scale()]).toEqual([19, 28]);
});

test("an area in a corner is shown without the emptiness beyond the rim", () => {
  const { camera, under } = mounted();
  camera.show({ ...BOARD, width: 2, height: 2 });
  expect(under(0, 0)).toEqual(near({ x: BOARD.left, y: BOARD.top }));
});

test("revealing leaves a board whole if it is large enough to play on, except in a close-up", () => {
  const cameras = [mounted(PHONE), mounted(PROJECTOR), mounted(PROJECTOR, true)];
  for (const { camera } of cameras) camera.reveal(SPOT);
  expect(cameras.map(({ camera }) => camera.showsWhole.value)).toEqual([false, true, false]);
});

test("following pans only to a point that is out of sight or at the edge", () => {
  const { camera, centre, under, scale } = mounted();
  camera.show(SPOT);
  camera.follow(under(100, 100));
  expect(centre()).toEqual(near({ x: 10, y: 20 }));
  const atEdge = under(355, 240);
  camera.follow(atEdge);
  expect([centre(), scale()]).toEqual([near(atEdge), 19]);
});

test("containing pans just far enough to show every cell whole", () => {
  const { camera, centre, under, scale } = mounted();
  camera.show(SPOT);
  camera.contain([under(30, 30), under(330, 450)]);
  expect(centre()).toEqual(near({ x: 10, y: 20 }));
  camera.contain([under(100, 400), under(-19, 480)]);
  expect([centre(), scale()]).toEqual([near({ x: 7.8, y: 21.2 }), 19]);
});

test("zooming and panning start from the middle of what is shown", () => {
  const { camera, centre, scale } = mounted();
  camera.show(SPOT);
  camera.zoomBy(2);
  camera.panBy({ x: 3, y: -1 });
  expect([centre(), scale()]).toEqual([near({ x: 13, y: 19 }), 38]);
});

test("a drag pans, unless something on the board is held or it is by another button", () => {
  const { camera, centre, dragRight } = mounted();
  camera.show(SPOT);
  dragRight(38, 2);
  camera.held = true;
  dragRight(38);
  expect(centre()).toEqual(near({ x: 10, y: 20 }));
  camera.held = false;
  dragRight(38);
  expect(centre()).toEqual(near({ x: 8, y: 20 }));
});

describe("when the frame changes size", () => {
  test("what was asked for is framed again", () => {
    const { camera, resize, scale } = mounted();
    camera.show({ ...SPOT, width: 30, height: 10 });
    expect(scale()).toBe(12);
    resize(SIDEWAYS);
    expect(scale()).toBe(16);
  });

  test("where the user has gone is kept", () => {
    const { camera, resize, scale, centre, dragRight } = mounted();
    camera.show(SPOT);
    dragRight(38);
    resize(SIDEWAYS);
    expect([centre(), scale()]).toEqual([near({ x: 8, y: 20 }), 19]);
  });

  test("being hidden changes nothing", () => {
    const { camera, resize } = mounted();
    const before = camera.transform.value;
    resize([0, 0]);
    expect(camera.transform.value).toBe(before);
  });
});

describe("a glide", () => {
  async function halfWay() {
    browser.reducesMotion = false;
    const made = mounted();
    made.camera.show(SPOT);
    await pass(100);
    return made;
  }

  test("passes between its ends, and leaves no frame due", async () => {
    const { scale, centre } = await halfWay();
    expect(scale()).toBeGreaterThan(6);
    expect(scale()).toBeLessThan(19);
    await pass(400);
    expect([centre(), scale(), vi.getTimerCount()]).toEqual([near({ x: 10, y: 20 }), 19, 0]);
  });

  test("gives way to the next", async () => {
    const { camera, scale } = await halfWay();
    camera.show("whole");
    await pass(200);
    expect(scale()).toBeLessThan(8);
    expect(vi.getTimerCount()).toBe(1);
  });

  test.for(["dragRight", "detach"])("stops at %s", async (act) => {
    const made = await halfWay();
    made[act](20);
    const left = made.camera.transform.value;
    await pass(400);
    expect(made.camera.transform.value).toBe(left);
  });

  test("is a jump in a page that is out of sight", () => {
    browser.reducesMotion = false;
    browser.setHidden(true);
    const { camera, scale } = mounted();
    camera.show(SPOT);
    expect(scale()).toBe(19);
  });
});

describe("on any screen", () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const sizes = fc.tuple(between(200, 2000), between(200, 2000));
  const areas = fc.record({
    ...{ left: between(-10, 25), top: between(5, 30) },
    ...{ width: between(1, 25), height: between(1, 15) },
  });

  test("an area that is shown is all in sight", () => {
    fc.assert(
      fc.property(sizes, areas, fc.boolean(), (size, area, closeUp) => {
        const { camera } = mounted(size, closeUp);
        camera.show(area);
        expect(cornersOf(area).map((corner) => camera.sees(corner, -1e-6))).toEqual([true, true]);
      }),
    );
  });

  test("nothing loses the board, or makes it smaller than its frame or too large", () => {
    const acts = fc.oneof(
      fc.tuple(fc.constant("zoomBy"), fc.constantFrom(0.1, 0.7, 1.4, 10)),
      fc.tuple(
        fc.constantFrom("panBy", "follow"),
        fc.record({ x: between(-99, 99), y: between(-99, 99) }),
      ),
      fc.tuple(fc.constantFrom("show", "reveal"), areas),
      fc.tuple(fc.constant("resize"), sizes),
    );
    fc.assert(
      fc.property(sizes, fc.array(acts, { minLength: 1 }), (size, done) => {
        const { camera, resize, scale, centre } = mounted(size);
        for (const [name, given] of done) {
          if (name === "resize") {
            size = given;
            resize(size);
          } else camera[name](given);
          const fit = Math.min(size[0] / BOARD.width, size[1] / BOARD.height);
          expect(scale()).toBeGreaterThanOrEqual(fit);
          expect(scale()).toBeLessThanOrEqual(Math.max(48, 1.5 * fit));
          expect(Math.abs(centre().x - MIDDLE.x)).toBeLessThan(BOARD.width / 2 + 4);
          expect(Math.abs(centre().y - MIDDLE.y)).toBeLessThan(BOARD.height / 2 + 4);
        }
      }),
    );
  });
});
