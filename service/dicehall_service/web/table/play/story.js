/** An event in words, for the log and for screen readers. */

/** @import { Event } from "dicehall" */
/** @import { Table } from "./table.js" */

import { dieName, listOf, t } from "../texts/words.js";

/** @type {(table: Table, event: Event) => string | undefined} */
export function tell(table, event) {
  const { story } = t();
  const name = table.nameOf(event.seat);
  const dice = (event.dice ?? []).map((value, position) => dieName(value, event.colors?.[position]));
  switch (event.type) {
    case "player_joined":
      return story.joined(name);
    case "turn_started":
      return story.turn(name);
    case "rolled":
      return `${story.rolls(name)} ${dice.join(", ")}.`;
    case "passed":
      return story.passed(name);
    case "player_left":
      return event.reason === "timeout" ? story.timedOut(name) : story.resigned(name);
    case "game_finished":
      return `${verdict(table, event.winners ?? [])}.`;
    case "rematch_voted":
      return story.wantsRematch(name);
    default:
      return table.board.tell(table, event);
  }
}

/** @type {(table: Table, winners: readonly number[]) => string} */
export function verdict(table, winners) {
  const names = listOf(winners.map((seat) => table.nameOf(seat)));
  return winners.length > 1 ? t().shareWin(names) : winners.length ? t().wins(names) : t().noWinner;
}
