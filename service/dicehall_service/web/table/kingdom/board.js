/** The middle of a kingdom's table: the scores, the stacks, the free locations and the row. */

/** @import { KingdomBoard, KingdomCard } from "dicehall" */
/** @import { Child, View } from "../page/dom.js" */
/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { chanceBadge } from "../parts/advice.js";
import { button, dialog, unseen } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { plaque, seatsInView } from "../parts/player.js";
import { local, signed, t } from "../texts/words.js";
import { cardFace, portrait } from "./card.js";
import { cardName, cardText, kindInfo, needsText, placeName } from "./names.js";
import { realm } from "./realm.js";

/** The card whose text is being read. @type {KingdomCard | undefined} */
let inspected;
addEventListener("hashchange", () => (inspected = undefined));

/** @param {Table} table */
export function board(table) {
  const pieces = table.game.kingdom;
  if (!pieces) return undefined;
  const realms = seatsInView(table).map((seat) => pieces.realms[seat]);
  const plaques = realms.map(({ seat, score, extra_rolls }) =>
    plaque(table, seat, [
      h("span.score", { role: "img", "aria-label": t().kingdom.points(signed(score)) }, signed(score)),
      extra_rolls > 0 &&
        h(
          "span.count",
          { role: "img", "aria-label": t().kingdom.elves(extra_rolls) },
          portrait({ kind: "elf" }),
          extra_rolls,
        ),
    ]),
  );
  const missing = (table.info.kingdom?.row_size ?? 0) - pieces.row.length;
  const gaps = Array.from({ length: missing }, () => h("li.gap", { "aria-hidden": true }));
  return h(
    "div.kingdom-table",
    { "data-players": realms.length },
    h("div.plaques", {}, plaques),
    h(
      "div.market",
      {},
      supply(table, pieces),
      h(
        "ol.row",
        { "aria-label": t().kingdom.row },
        gaps,
        pieces.row.map((card) => citizen(table, card)),
      ),
    ),
    h(
      "div.realms",
      {},
      realms.map((each) => realm(table, each)),
    ),
    inspected && details(table, inspected),
  );
}

/** @type {(table: Table, pieces: KingdomBoard) => View} */
function supply({ info, game }, { deck_left, penalties_left, free_locations, last_round }) {
  const words = t().kingdom;
  /** @type {(piece: string, count: number, label: string) => View} */
  const stack = (piece, count, label) =>
    h("p.stack", { class: piece }, h("b", { "data-piece": piece }, count), h("small", {}, label));
  const places = info.kingdom?.colors.map(({ color }) => {
    const free = free_locations.filter((location) => location.color === color).map(({ points }) => points);
    const tiles = info.kingdom?.locations
      .filter((location) => location.color === color)
      .map(({ points }) =>
        free.includes(points) ? h("b", { "data-piece": `location ${color} ${points}` }, points) : h("i"),
      );
    return h(
      "li",
      { "data-color": color, title: placeName(info, color) },
      icon(color),
      h("span.place-name", { "aria-hidden": true }, placeName(info, color)),
      h("span.tiles", { "aria-hidden": true }, tiles),
      unseen(`${placeName(info, color)}: ${free.join(", ") || words.noneFree}`),
    );
  });
  return h(
    "div.supply",
    {},
    stack("deck", deck_left, words.deck),
    h("ul.places", { "aria-label": words.freeLocations }, places),
    stack("penalties", penalties_left, words.penalties),
    last_round && game.status === "active" && h("p.last-round", {}, words.lastRound),
  );
}

/** @type {(table: Table, card: KingdomCard) => View} */
function citizen(table, card) {
  const claimable = table.legal.claims.includes(card.id);
  const text = cardText(table.info, card);
  const piece = { "data-piece": `card ${card.id}`, "data-from": "deck" };
  return h(
    "li",
    { key: card.id, class: claimable && "claimable" },
    cardFace(card, local(kindInfo(table.info, card)?.name), piece),
    chanceBadge(table, card.id),
    claimable
      ? button({ key: "claim", class: "overlay claim", "aria-label": t().claim(text), title: text }, () =>
          table.move("claim", { target: card.id }),
        )
      : button(
          { class: "overlay", "aria-label": t().kingdom.about(text), title: text },
          () => (inspected = card),
        ),
  );
}

/** @type {(table: Table, card: KingdomCard) => Child} */
function details({ info }, card) {
  const kind = kindInfo(info, card);
  const texts = [
    h("p", {}, h("strong", {}, needsText(info, card.needs ?? {}))),
    h("p", {}, local(kind?.effect_text)),
  ];
  return dialog(
    cardName(info, card),
    () => (inspected = undefined),
    h("div.card-details", {}, cardFace(card, local(kind?.name)), h("div", {}, texts)),
  );
}
