/** The felt tray: whose turn it is, the dice, and the moves that are not made on the board. */

/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { redraw } from "../page/screen.js";
import { tell } from "../play/story.js";
import { dieName, t } from "../texts/words.js";
import { adviceButtons, tip } from "./advice.js";
import { button, warning } from "./controls.js";
import { die } from "./die.js";
import { invitations } from "./invitations.js";
import { result } from "./result.js";

/** @param {Table} table */
export function tray(table) {
  const { status } = table.game;
  const content =
    status === "waiting" ? invitations(table) : status === "finished" ? result(table) : turn(table);
  const props = { class: status, "aria-label": t().tray, onkeydown: shortcuts(table) };
  return h("section.tray", props, warning(table.notice), content);
}

/** @param {Table} table */
export function turnHeadline(table) {
  const seat = table.game.turn?.seat;
  return table.holds(seat) && table.seats.length === 1 ? t().yourTurn : t().turnOf(table.nameOf(seat));
}

/** @param {Table} table */
function turn(table) {
  const decision = table.board.decision(table);
  const headline = h("h2", {}, turnHeadline(table));
  return [
    h(
      "div.status",
      {},
      h("div.words", {}, headline, h("p", {}, decision?.prompt || prompt(table))),
      adviceButtons(table),
    ),
    tip(table),
    decision?.view || dice(table),
    table.seats.length > 0 && !decision?.alone && actions(table),
  ];
}

/** @param {Table} table */
function prompt(table) {
  const { actions } = table.legal;
  const { prompts } = t();
  if (actions.includes("roll")) return prompts.roll;
  if (actions.includes("claim")) return actions.includes("reroll") ? prompts.claimOrRoll : prompts.claim;
  if (actions.includes("reroll")) return prompts.keep;
  if (actions.includes("pass")) return prompts.nothing;
  const last = table.log.findLast((event) => event.type === "turn_started" || tell(table, event));
  return last && last.type !== "turn_started" && last.type !== "rolled" ? tell(table, last) : "";
}

/**
 * What a tap on a die does now, if anything.
 * @param {Table} table
 * @returns {((position: number) => void) | undefined}
 */
function dieTap(table) {
  if (table.joker) return (position) => (table.joker = { position });
  return table.legal.actions.includes("reroll") ? (position) => table.toggleKept(position) : undefined;
}

/** @param {Table} table */
function dice(table) {
  const { dice: values = [], colors } = table.game.turn ?? {};
  const tap = dieTap(table);
  const slots = Array.from({ length: table.info.dice_count }, (_, position) => {
    const value = values[position];
    const kept = table.kept.has(position) && !table.joker;
    const props = {
      class: `slot ${kept ? "kept" : value ? "" : "unrolled"}`,
      "aria-label": t().die(position + 1) + (value ? `: ${dieName(value, colors?.[position])}` : ""),
      "aria-pressed": tap && !table.joker ? kept : undefined,
      "data-kept": t().kept,
      "data-home": table.joker && position === 0,
      tabindex: value ? undefined : -1,
    };
    return button(props, tap && (() => tap(position)), die(value ?? position + 1, colors?.[position]));
  });
  return h("div.dice", { class: table.joker && "picking" }, slots);
}

/** @param {Table} table */
function canRoll({ legal, loose, joker }) {
  return !joker && (legal.actions.includes("roll") || (legal.actions.includes("reroll") && loose.length > 0));
}

/** @param {Table} table */
function actions(table) {
  const { legal, game } = table;
  const left = table.holds(game.turn?.seat) ? game.turn?.rolls_left : undefined;
  const canPass = legal.actions.includes("pass") && !table.joker;
  return h(
    "div.actions",
    {},
    table.board.extraAction(table),
    button(
      { class: "primary roll", "data-home": true },
      canRoll(table) && (() => table.roll()),
      t().roll,
      left !== undefined && h("small", {}, " ", t().rollsLeft(left)),
    ),
    button(
      { class: canPass && !legal.actions.includes("reroll") ? "primary pass" : "pass" },
      canPass && (() => table.move("pass", {})),
      t().pass,
    ),
  );
}

/** @type {(table: Table) => (event: KeyboardEvent) => void} */
const shortcuts = (table) => (event) => {
  if (event.key === "Escape" && table.joker) {
    table.joker = undefined;
    redraw();
  }
  if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || table.joker) return;
  const position = Number(event.key) - 1;
  if (event.key.toLowerCase() === "r" && canRoll(table)) table.roll();
  else if (position >= 0 && position < table.info.dice_count) dieTap(table)?.(position);
};
