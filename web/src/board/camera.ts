import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { mayMove } from "../ui/motion";
import type { Box, Point } from "./layout";

// A scale is the length of a cell's side in pixels.
/** The scale at which the picture is laid out, before it is transformed. */
export const UNIT = 20;
const MAX_SCALE = 48;
/** Zooming to an area stops at this scale, or a little past the whole board's if that is larger. */
const AREA_SCALE = 19;
const CLOSE_UP_SCALE = 28;
/** A board that fits at this scale is large enough to play on without zooming. */
const PLAYABLE_SCALE = 15;
/** How far past its rim the board can be dragged, so that no button hides a corner. */
const PAN_MARGIN = 4;
/** From a cell's centre to just past its outline. */
const CELL_REACH = 1.2;
const GLIDE_MS = 380;

/** Which part of a board is in sight. It moves the picture without drawing it again. */
export class Camera {
  /** Maps board coordinates to the frame's pixels. */
  readonly transform = signal(zoomIdentity);
  readonly showsWhole = signal(true);
  /** Set while a finger drags something on the board, so that the board does not pan. */
  held = false;

  private readonly zoom = zoom<HTMLElement, unknown>();
  private frame: HTMLElement | null = null;
  private size = { width: 1, height: 1 };
  private bounds: Box = { left: 0, top: 0, width: 1, height: 1 };
  /** What to keep in sight when the frame changes size, until the user moves the board. */
  private goal: Box | "whole" | null = "whole";
  private glide = 0;

  constructor(private readonly closeUp = false) {}

  attach(frame: HTMLElement, picture: HTMLElement, bounds: Box): () => void {
    this.frame = frame;
    this.bounds = bounds;
    this.goal = "whole";
    const { left, top, width, height } = bounds;
    this.zoom
      .extent(() => this.extent())
      .translateExtent([
        [left - PAN_MARGIN, top - PAN_MARGIN],
        [left + width + PAN_MARGIN, top + height + PAN_MARGIN],
      ])
      .filter((event: MouseEvent) => !this.held && !event.button)
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.yieldToUser();
        const [x, y] = transform.apply([left, top]);
        picture.style.transform = `translate(${x}px,${y}px) scale(${transform.k / UNIT})`;
        this.transform.value = transform;
        this.showsWhole.value = this.isAllInSight();
      })
      .on("end", ({ sourceEvent }) => sourceEvent && frame.removeAttribute("data-moving"));
    select<HTMLElement, unknown>(frame).call(this.zoom).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => this.resized());
    observer.observe(frame);
    this.resized();
    return () => {
      observer.disconnect();
      this.stop();
      select(frame).on(".zoom", null);
      this.frame = null;
    };
  }

  show(goal: Box | "whole"): void {
    this.goal = goal;
    this.glideTo(this.framing(goal));
  }

  /** Zooms to the area, unless the whole board is large enough: others may share the screen. */
  reveal(area: Box | "whole"): void {
    this.show(!this.closeUp && this.fit(this.bounds) >= PLAYABLE_SCALE ? "whole" : area);
  }

  zoomBy(factor: number): void {
    const { k } = this.transform.peek();
    const centre = this.toBoard({ x: this.size.width / 2, y: this.size.height / 2 });
    this.goal = null;
    this.glideTo(this.centred(centre, k * factor));
  }

  panBy({ x, y }: Point): void {
    this.goal = null;
    this.glideTo(this.limited(this.transform.peek().translate(-x, -y)));
  }

  /** Pans just enough to show the cells with these centres whole, and says whether it had to. */
  contain(centres: Point[]): boolean {
    if (centres.every((centre) => this.sees(centre, CELL_REACH))) return false;
    const [from, to] = [
      this.toBoard({ x: 0, y: 0 }),
      this.toBoard({ x: this.size.width, y: this.size.height }),
    ];
    const beyond = (axis: "x" | "y") => {
      const places = centres.map((centre) => centre[axis]);
      const before = Math.min(0, Math.min(...places) - CELL_REACH - from[axis]);
      return before + Math.max(0, Math.max(...places) + CELL_REACH - to[axis]);
    };
    this.panBy({ x: beyond("x"), y: beyond("y") });
    return true;
  }

  /** Pans to the point, if it is out of sight. */
  follow(point: Point): void {
    if (this.sees(point, 1.5)) return;
    this.goal = null;
    this.glideTo(this.centred(point, this.transform.peek().k));
  }

  sees({ x, y }: Point, margin = 0): boolean {
    const transform = this.transform.peek();
    const [across, down] = transform.apply([x, y]);
    const { width, height } = this.size;
    return Math.min(across, down, width - across, height - down) >= margin * transform.k;
  }

  pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.frame?.getBoundingClientRect() ?? { left: 0, top: 0 };
    return this.toBoard({ x: clientX - left, y: clientY - top });
  }

  private isAllInSight(): boolean {
    const { left, top, width, height } = this.bounds;
    const ends = [
      { x: left, y: top },
      { x: left + width, y: top + height },
    ];
    return ends.every((corner) => this.sees(corner, -0.5));
  }

  private toBoard(pixel: Point): Point {
    const [x, y] = this.transform.peek().invert([pixel.x, pixel.y]);
    return { x, y };
  }

  private extent(): [[number, number], [number, number]] {
    return [
      [0, 0],
      [this.size.width, this.size.height],
    ];
  }

  private fit({ width, height }: Box): number {
    return Math.min(this.size.width / width, this.size.height / height);
  }

  private framing(goal: Box | "whole"): ZoomTransform {
    const whole = this.fit(this.bounds);
    const box = goal === "whole" ? this.bounds : goal;
    const nearest = this.closeUp
      ? Math.max(CLOSE_UP_SCALE, whole * 1.5)
      : Math.max(AREA_SCALE, whole * 1.15);
    const k = Math.max(whole, Math.min(this.fit(box), nearest));
    const { left, top, width, height } = this.bounds;
    const within = (wanted: number, from: number, length: number, seen: number) =>
      seen >= length
        ? from + length / 2
        : Math.min(Math.max(wanted, from + seen / 2), from + length - seen / 2);
    const x = within(box.left + box.width / 2, left, width, this.size.width / k);
    const y = within(box.top + box.height / 2, top, height, this.size.height / k);
    return this.centred({ x, y }, k);
  }

  private centred({ x, y }: Point, scale: number): ZoomTransform {
    const [furthest, closest] = this.zoom.scaleExtent();
    const k = Math.min(Math.max(scale, furthest), closest);
    const { width, height } = this.size;
    return this.limited(zoomIdentity.translate(width / 2 - k * x, height / 2 - k * y).scale(k));
  }

  private limited(transform: ZoomTransform): ZoomTransform {
    return this.zoom.constrain()(transform, this.extent(), this.zoom.translateExtent());
  }

  private resized(): void {
    if (!this.frame?.clientWidth || !this.frame.clientHeight) return;
    const centre = this.toBoard({ x: this.size.width / 2, y: this.size.height / 2 });
    this.size = { width: this.frame.clientWidth, height: this.frame.clientHeight };
    const whole = this.fit(this.bounds);
    this.zoom.scaleExtent([whole, Math.max(MAX_SCALE, whole * 1.5)]);
    this.stop();
    this.set(this.goal ? this.framing(this.goal) : this.centred(centre, this.transform.peek().k));
  }

  private yieldToUser(): void {
    cancelAnimationFrame(this.glide);
    this.goal = null;
    this.frame?.setAttribute("data-moving", "");
  }

  private stop(): void {
    cancelAnimationFrame(this.glide);
    this.frame?.removeAttribute("data-moving");
  }

  private set(transform: ZoomTransform): void {
    if (this.frame) this.zoom.transform(select<HTMLElement, unknown>(this.frame), transform);
  }

  private glideTo(to: ZoomTransform): void {
    this.stop();
    const from = this.transform.peek();
    const still = Math.hypot(to.x - from.x, to.y - from.y, (to.k - from.k) * 50) < 1;
    if (still || !mayMove()) {
      this.set(to);
      return;
    }
    const began = performance.now();
    const step = () => {
      const done = Math.min(1, (performance.now() - began) / GLIDE_MS);
      const mix = (a: number, b: number) => b + (a - b) * (1 - done) ** 3;
      this.set(
        zoomIdentity.translate(mix(from.x, to.x), mix(from.y, to.y)).scale(mix(from.k, to.k)),
      );
      if (done < 1) this.glide = requestAnimationFrame(step);
      else this.stop();
    };
    this.frame?.setAttribute("data-moving", "");
    this.glide = requestAnimationFrame(step);
  }
}
