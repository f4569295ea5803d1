/** The menu's part about the game on the table. */

/** @import { Table } from "../play/table.js" */

import { recordUrl } from "../api/routes.js";
import { h } from "../page/dom.js";
import { linkTo } from "../page/links.js";
import { t } from "../texts/words.js";
import { button, linkToShare } from "./controls.js";
import { closeMenu } from "./frame.js";

/** @type {(summary: string, ...children: import("../page/dom.js").Child[]) => import("../page/dom.js").View} */
const fold = (summary, ...children) => h("details", {}, h("summary", {}, summary), children);

/** @param {Table} table */
export function gameMenu(table) {
  const { id, fairness, status, players } = table.game;
  const playing = table.seats.filter((seat) => status === "active" && players[seat].status === "playing");
  /** @param {number} seat */
  const resign = (seat) => () => {
    closeMenu();
    table.resign(seat);
  };
  return [
    h(
      "div.folds",
      {},
      fold(
        t().howToPlay,
        [...table.board.howToPlay(table.info), t().keys].map((text) => h("p", {}, text)),
      ),
      fold(
        t().fairness,
        h("p", {}, t().commitment, h("code", {}, fairness.commitment)),
        fairness.seed && h("p", {}, t().revealedSeed, h("code", {}, fairness.seed)),
        fairness.seed && h("a.button", { href: recordUrl(id), download: `dicehall-${id}.json` }, t().record),
      ),
      playing.map((seat) =>
        fold(t().resign(table.nameOf(seat)), button({ class: "danger" }, resign(seat), t().reallyResign)),
      ),
    ),
    linkToShare(t().watchLink, linkTo(id)),
  ];
}
