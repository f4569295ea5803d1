/** Odds and the best move, where the game allows hints. */

/** @import { GetHintResponse } from "dicehall" */
/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { prefer, preferences } from "../page/preferences.js";
import { dieName, percent, t } from "../texts/words.js";
import { button, unseen } from "./controls.js";

/** @param {Table} table */
export function adviceButtons(table) {
  if (!table.game.options.hints || !table.seats.length) return undefined;
  const asked = table.tipVersion === table.game.version;
  function toggleOdds() {
    prefer({ odds: !preferences.odds });
    void table.advise();
  }
  function toggleTip() {
    table.tipVersion = asked ? 0 : table.game.version;
    void table.advise();
  }
  return [
    button({ class: "small", "aria-pressed": preferences.odds }, toggleOdds, t().odds),
    button({ class: "small", "aria-pressed": asked }, table.legal.actions.length > 0 && toggleTip, t().tip),
  ];
}

/**
 * @param {Table} table
 * @param {string} target
 */
export function chanceBadge(table, target) {
  const chance = table.chanceOf(target);
  if (chance === undefined) return undefined;
  const shown = h("span", { "aria-hidden": true }, percent(chance));
  return h("span.chance", {}, shown, unseen(t().chance(percent(chance))));
}

/** @param {Table} table */
export function tip(table) {
  const best = table.tipVersion === table.game.version && table.hint?.moves[0];
  if (!best) return undefined;
  const words = [
    h("strong", {}, describe(table, best)),
    h("small", {}, t().winEstimate(percent(best.estimated_win_chance))),
  ];
  return h(
    "div.tip",
    {},
    h("p", { role: "status" }, words),
    button({ class: "small" }, () => table.move(best.action, best.body), t().playTip),
  );
}

/** @type {(table: Table, move: GetHintResponse["moves"][number]) => string | undefined} */
function describe(table, { action, body }) {
  const { dice = [], colors } = table.game.turn ?? {};
  switch (action) {
    case "reroll": {
      const kept = [...dice.keys()].filter((position) => !body.positions?.includes(position));
      const names = kept.map((position) => dieName(dice[position], colors?.[position]));
      return kept.length ? t().tipKeep(names.join(", ")) : t().tipRollAll;
    }
    case "joker":
      return t().tipJoker(dice[body.position ?? 0], body.value ?? 0);
    case "claim":
      return t().claim(table.board.targetName(table, body.target ?? ""));
    case "choose":
      return table.board.choiceName?.(table, body.choice ?? "");
    default:
      return t()[action];
  }
}
