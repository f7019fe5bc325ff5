import { classes } from "../classes";
import { coordinates, type Point } from "./layout";
import * as css from "./Pointer.module.css";

/** A hand whose fingertip is at the origin. */
const HAND =
  "M-.24 .2a.24 .24 0 0 1 .48 0V.78a.22 .22 0 0 1 .43 .06a.21 .21 0 0 1 .41 .09" +
  "a.2 .2 0 0 1 .39 .1V1.6Q1.47 2.25 .85 2.25H.45Q.1 2.25-.15 1.92L-.72 1.2" +
  "Q-.5 .86-.24 1.25Z";

/** Shows a child where to tap. If it is `patient`, it first leaves them a while to think. */
export function Pointer({ at, patient = false }: { at: Point; patient?: boolean }) {
  return (
    <g
      key={coordinates(at)}
      class={classes(css.pointer, patient && css.patient)}
      transform={`translate(${coordinates(at)})`}
    >
      <circle r="0.55" />
      <path d={HAND} />
    </g>
  );
}

/** The same hand, over a button. */
export function ButtonPointer({ patient }: { patient?: boolean }) {
  return (
    <svg class={css.overButton} viewBox="-1 -1 2 2" aria-hidden="true">
      <Pointer at={{ x: 0, y: 0 }} patient={patient} />
    </svg>
  );
}
