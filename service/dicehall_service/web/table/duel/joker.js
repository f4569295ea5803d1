/** Placing a joker takes two taps: the die, then its new number. */

/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { focusHome } from "../page/screen.js";
import { button } from "../parts/controls.js";
import { die } from "../parts/die.js";
import { icon } from "../parts/icons.js";
import { t } from "../texts/words.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {Table} table */
export function jokerButton(table) {
  if (table.joker) return button({ class: "joker" }, () => (table.joker = undefined), t().cancel);
  function begin() {
    table.joker = {};
    queueMicrotask(focusHome);
  }
  return button(
    { class: "joker" },
    table.legal.actions.includes("joker") && begin,
    icon("spark"),
    t().duel.joker,
  );
}

/** @param {Table} table */
export function jokerDecision(table) {
  if (!table.joker) return undefined;
  const { position } = table.joker;
  if (position === undefined) return { prompt: t().duel.pickDie };
  const others = FACES.filter((value) => value !== table.game.turn?.dice[position]);
  const faces = others.map((value) =>
    button(
      { class: "slot", "aria-label": t().duel.turnTo(value), "data-home": true },
      () => table.move("joker", { position, value }),
      die(value),
    ),
  );
  return { prompt: t().duel.pickValue, view: h("div.dice.faces", {}, faces) };
}
