/** The rulesets that the table can draw. */

/** @import { Event, Game, RulesetInfo } from "dicehall" */
/** @import { Child } from "../page/dom.js" */
/** @import { Table } from "./table.js" */

import { duel } from "../duel/ruleset.js";
import { kingdom } from "../kingdom/ruleset.js";

/**
 * @typedef {object} Decision What the tray asks, in place of the usual turn.
 * @property {string} [prompt]
 * @property {Child} [view] It takes the dice's place.
 * @property {boolean} [alone] It takes the buttons' place too.
 */

/**
 * @typedef {object} Board
 * @property {(table: Table) => Child} view The players and all that lies between them.
 * @property {() => Child} cover The picture in the lobby.
 * @property {(game: Game, event: Event) => void} advance Moves the pieces as the event says.
 * @property {(table: Table, event: Event) => string | undefined} tell The line in the log.
 * @property {(table: Table, target: string) => string} targetName
 * @property {(table: Table) => Child} extraAction The button beside Roll.
 * @property {(table: Table) => Decision | undefined} decision
 * @property {(table: Table, choiceId: string) => string} [choiceName]
 * @property {(info: RulesetInfo) => string[]} howToPlay
 */

/** @type {Record<string, Board>} */
const BOARDS = { duel, kingdom };

/** @type {(ruleset: string) => Board | undefined} */
export const boardOf = (ruleset) => BOARDS[ruleset];
