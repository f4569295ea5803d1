/** A die's face, at any size. Each color has pips of its own shape. */

/** @import { DieColor } from "dicehall" */

import { h } from "../page/dom.js";

/** For each number, its places on a 3 × 3 grid. */
const PLACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PIPS = {
  plain: "m0-9.5a9.5 9.5 0 1 0 .01 0z",
  red: "m0 10.5c-17-11-9-25 0-16.5 9-8.5 17 5.5 0 16.5z",
  green: "m0-11 11.5 20.5h-23z",
  blue: "m0-12 11 12-11 12-11-12z",
};

/** @type {(color: string, ...marks: import("../page/dom.js").Child[]) => import("../page/dom.js").View} */
const face = (color, ...marks) =>
  h("span.die", { class: color, "aria-hidden": true }, h("svg", { viewBox: "0 0 100 100" }, marks));

/**
 * @param {number} value
 * @param {DieColor | "plain"} [color]
 */
export function die(value, color = "plain") {
  const pips = PLACES[value].map((place) => `M${25 + 25 * (place % 3)} ${25 + 25 * Math.floor(place / 3)}`);
  return face(color, h("path", { d: pips.map((start) => start + PIPS[color]).join("") }));
}

/**
 * Any number, in this color.
 * @param {DieColor} color
 */
export const colorDie = (color) =>
  face(color, h("path", { d: `M0 0${PIPS[color]}`, transform: "translate(50 50) scale(2.6)" }));

/**
 * A die that stands for several faces.
 * @param {string} sign
 * @param {string} [look]
 */
export const signDie = (sign, look = "plain") => face(look, h("text", { x: 50, y: 73 }, sign));
