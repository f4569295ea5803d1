/** The Duel, as the table needs to know it. */

/** @import { Board } from "../play/boards.js" */
/** @import { Table } from "../play/table.js" */

import { local, t } from "../texts/words.js";
import { board, cover } from "./board.js";
import { jokerButton, jokerDecision } from "./joker.js";

/** @type {(table: Table, target: string | undefined) => string} */
const areaName = ({ info }, target) => local(info.duel?.areas.find(({ area }) => area === target)?.name);

/** @type {Board} */
export const duel = {
  view: board,
  cover,
  targetName: areaName,
  extraAction: jokerButton,
  decision: jokerDecision,
  howToPlay: (info) => [local(info.summary), ...t().duel.howToPlay],

  advance({ duel: pieces }, { type, seat = 0, target, disc }) {
    if (!pieces) return;
    if (type === "joker_gained") pieces.jokers[seat]++;
    if (type === "joker_used") pieces.jokers[seat]--;
    if (disc)
      pieces.areas = pieces.areas.map((area) => (area.area === target ? { ...area, disc, seat } : area));
  },

  tell(table, { type, seat, target, disc, value = 0 }) {
    const words = t().duel;
    const name = table.nameOf(seat);
    if (type === "claimed")
      return (disc === "hole" ? words.secures : words.pulls)(name, areaName(table, target));
    if (type === "joker_used") return words.usesJoker(name, value);
    return type === "joker_gained" ? words.gainsJoker(name) : undefined;
  },
};
