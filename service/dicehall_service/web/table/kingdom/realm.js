/** A player's realm: five piles, fanned so that every card shows, and the locations won. */

/** @import { KingdomCard, KingdomRealm, RealmLocation, RealmPile } from "dicehall" */
/** @import { View } from "../page/dom.js" */
/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { button, unseen } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { emblem } from "../parts/player.js";
import { t } from "../texts/words.js";
import { portrait, worth } from "./card.js";
import { cardName, choiceName, colorName, locationName } from "./names.js";

/** @type {(table: Table, realm: KingdomRealm) => View} */
export function realm(table, { seat, piles, loose, locations }) {
  const name = table.nameOf(seat);
  const looseCards = loose.map((card) => fanned(table, card, false));
  return h(
    "section.realm",
    { key: seat, "data-seat": seat, "aria-label": `${t().kingdom.realm(name)} (${seat + 1})` },
    h(
      "div.realm-head",
      {},
      h("h2", {}, emblem(seat), h("bdi", {}, name)),
      loose.length > 0 && h("ul.loose", { "aria-label": t().kingdom.loose }, looseCards),
      locations.map((each) => location(table, each)),
    ),
    h(
      "div.piles",
      {},
      piles.map((each) => pile(table, seat, each)),
    ),
  );
}

/** @type {(table: Table, seat: number, pile: RealmPile) => View} */
function pile(table, seat, { color, cards, open }) {
  const choice = table.legal.choices.find(
    (option) =>
      option.color === color && !option.points && (option.to_seat ?? table.game.turn?.seat) === seat,
  );
  const cover = cards.length - open - 1;
  const label = `${colorName(table.info, color)}, ${t().kingdom.open(open)}`;
  return h(
    "div.pile",
    { "data-color": color, class: choice && "claimable" },
    h("span.base", {}, icon(color)),
    cards.length > 0 &&
      h(
        "ol",
        { "aria-label": label },
        cards.map((card, index) => fanned(table, card, index < cover && card.points >= 0)),
      ),
    choice &&
      button({ class: "overlay", "aria-label": choiceName(table, choice) }, () =>
        table.move("choose", { choice: choice.id }),
      ),
  );
}

/** @type {(table: Table, card: KingdomCard, covered: boolean) => View} */
function fanned({ info }, card, covered) {
  const name = cardName(info, card) + (covered ? `, ${t().kingdom.covered}` : "");
  const piece = { "data-piece": `card ${card.id}`, "data-from": "penalties" };
  return h(
    "li.fanned",
    {
      key: card.id,
      class: covered && "covered",
      "data-color": card.color ?? card.kind,
      title: name,
      ...piece,
    },
    h("span.scene", { "aria-hidden": true }, portrait(card), worth(card)),
    unseen(name),
  );
}

/** @type {(table: Table, location: RealmLocation) => View} */
function location({ info }, { color, points, face_down }) {
  const name = locationName(info, { color, points }) + (face_down ? `, ${t().kingdom.faceDown}` : "");
  const props = { role: "img", "aria-label": name, title: name, "data-piece": `location ${color} ${points}` };
  return h(
    "span.location",
    { ...props, "data-color": color, class: face_down && "face-down" },
    icon(color),
    points,
  );
}
