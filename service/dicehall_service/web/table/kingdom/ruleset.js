/** The kingdom, as the table needs to know it. */

/** @import { Event, Game } from "dicehall" */
/** @import { Board } from "../play/boards.js" */
/** @import { Table } from "../play/table.js" */

import { local, t } from "../texts/words.js";
import { board } from "./board.js";
import { cover } from "./card.js";
import { decision, elfButton } from "./decisions.js";
import { cardName, cardText, choiceName, colorName, locationName } from "./names.js";

/** @type {Board} */
export const kingdom = {
  view: board,
  cover,
  extraAction: elfButton,
  decision,
  advance,
  tell,
  howToPlay: (info) => [local(info.summary), ...t().kingdom.howToPlay],

  targetName({ game, info }, target) {
    const card = game.kingdom?.row.find(({ id }) => id === target);
    return card ? cardText(info, card) : target;
  },

  choiceName(table, choiceId) {
    const choice = table.legal.choices.find(({ id }) => id === choiceId);
    return choice ? choiceName(table, choice) : choiceId;
  },
};

/**
 * Scores, and what a card covers, are not in the events. They follow with the game itself.
 * @type {(game: Game, event: Event) => void}
 */
function advance({ kingdom: pieces }, { type, seat = 0, card, color, points, face_down = false }) {
  if (!pieces) return;
  const realm = pieces.realms[seat];
  if (type === "last_round_started") pieces.last_round = true;
  if (card && type === "card_drawn" && card.kind === "penalty") {
    pieces.pending_card = card;
    pieces.penalties_left--;
  } else if (card && type === "card_drawn") {
    pieces.row.unshift(card);
    pieces.deck_left--;
  } else if (card && (type === "card_placed" || type === "card_discarded")) {
    pieces.row = pieces.row.filter(({ id }) => id !== card.id);
    pieces.pending_card = undefined;
    if (type === "card_discarded") return;
    const pile = realm.piles.find((each) => each.color === color);
    (pile?.cards ?? realm.loose).push(card);
    if (pile) pile.open++;
  } else if (color && points && (type === "location_taken" || type === "location_turned_over")) {
    pieces.free_locations = pieces.free_locations.filter(
      (free) => free.color !== color || free.points !== points,
    );
    if (type === "location_taken") realm.locations.push({ color, points, face_down });
  }
}

/** @type {(table: Table, event: Event) => string | undefined} */
function tell(table, { type, seat, card, color, points = 0, choice }) {
  const words = t().kingdom;
  const name = table.nameOf(seat);
  const what = card ? cardName(table.info, card) : color ? locationName(table.info, { color, points }) : "";
  switch (type) {
    case "card_placed":
      return words.gets(name, color && !card?.color ? `${what} → ${colorName(table.info, color)}` : what);
    case "location_taken":
      return words.gets(name, what);
    case "card_hypnotized":
      return words.hypnotized(what);
    case "card_discarded":
      return words.discarded(what);
    case "location_turned_over":
      return words.turnedOver(what);
    case "extra_turn_gained":
      return words.extraTurn(name);
    case "last_round_started":
      return words.lastRoundBegins;
    default:
      return choice?.kind === "use_elf" ? words.spendsElf(name) : undefined;
  }
}
