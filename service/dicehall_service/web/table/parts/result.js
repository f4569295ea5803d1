/** A finished game: who won and why, and the way to the next one. */

/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { linkTo } from "../page/links.js";
import { verdict } from "../play/story.js";
import { listOf, t } from "../texts/words.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

/** @param {Table} table */
export function result(table) {
  const { result: outcome, series, rematch_votes: votes = [] } = table.game;
  if (!outcome) return undefined;
  const names = (/** @type {readonly number[]} */ seats) => listOf(seats.map((seat) => table.nameOf(seat)));
  const askers = votes.filter((seat) => !table.holds(seat) && !table.game.next_game_id);
  const notes = [
    t().reasons[outcome.reason],
    series?.winners && t().seriesWon(names(series.winners)),
    ...askers.map((seat) => t().story.wantsRematch(table.nameOf(seat))),
  ];
  // The focus lands on the heading: on Rematch, one key too many would leave the result unseen.
  const heading = h("h2", { tabindex: -1, "data-home": true }, verdict(table, outcome.winners));
  return [
    h(
      "div.verdict",
      {},
      outcome.winners.length > 0 && h("span.laurel", {}, icon("crown")),
      h("div", {}, heading, h("p", {}, notes.filter(Boolean).join(" "))),
    ),
    h("div.actions", { key: "result" }, h("a.button", { href: "#" }, t().newGame), rematch(table)),
  ];
}

/** @param {Table} table */
function rematch(table) {
  const { next_game_id: next, rematch_votes: votes = [], result: outcome } = table.game;
  if (next) return h("a.button.primary", { href: linkTo(next) }, t().toRematch);
  if (!table.seats.length || outcome?.reason === "cancelled") return undefined;
  const voted = table.seats.every((seat) => votes.includes(seat));
  const press = !voted && !table.busy && (() => table.rematch());
  return button({ class: "primary" }, press, voted ? t().rematchAsked : t().rematch);
}
