/** A game that waits: the invite links that this device can hand out. */

/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { linkTo } from "../page/links.js";
import { t } from "../texts/words.js";
import { button, linkToShare } from "./controls.js";

/** @param {Table} table */
export function invitations(table) {
  const { game, holding, seats } = table;
  const open = game.players.filter(({ seat, status }) => status === "invited" && holding.invites[seat]);
  return h(
    "div.invitations",
    {},
    h("h2", {}, t().waiting),
    open.map(({ seat }) =>
      linkToShare(t().inviteLink(table.nameOf(seat)), linkTo(game.id, holding.invites[seat])),
    ),
    seats.length > 0 && button({}, !table.busy && (() => table.resign(seats[0])), t().cancelGame),
  );
}
