/** Words in the viewer's language. The games' own names come from the service's catalog. */

/** @import { DieColor, Player, Translations } from "dicehall" */

import { Refused } from "../api/request.js";
import { preferences } from "../page/preferences.js";
import { de } from "./de.js";
import { en } from "./en.js";

export const t = () => (preferences.language === "de" ? de : en);

/** @param {Translations | undefined} text */
export const local = (text) => text?.[preferences.language] ?? "";

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(preferences.language).format(items);

/** @param {number} points */
export const signed = (points) => String(points).replace("-", "−");

/** @type {(value: number, color?: DieColor) => string} */
export const dieName = (value, color) => (color ? `${value} ${t().dieColors[color]}` : String(value));

/**
 * Rounding must not make a chance look certain or impossible.
 * @param {number} chance
 */
export function percent(chance) {
  const { format } = new Intl.NumberFormat(preferences.language, { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${format(0.01)}`;
  return chance > 0.99 && chance < 1 - 1e-9 ? `>${format(0.99)}` : format(chance);
}

/** @type {(players: readonly Player[], seat: number) => string} */
export function playerName(players, seat) {
  const { name, bot } = players[seat];
  // The service's own name for a bot is English, and the same for two of one level.
  if (!bot || (name && name.toLowerCase() !== `${bot} bot`)) return name ?? t().player(seat + 1);
  const bots = players.filter((player) => player.bot);
  return bots.length > 1 ? `Bot ${bots.indexOf(players[seat]) + 1}` : "Bot";
}

/**
 * @param {unknown} error
 * @param {Record<string, string>} [special] What some codes mean here.
 */
export function explain(error, special) {
  /** @type {Record<string, string | undefined>} */
  const known = { ...t().refusals, ...special };
  return error instanceof Refused ? (known[error.code] ?? error.message) : String(error);
}
