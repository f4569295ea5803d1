/** The seats that this browser holds, so that a reload goes on where it was. */

/** @import { Game } from "dicehall" */

import { recall, remember } from "../page/storage.js";

/**
 * @typedef {object} Holding
 * @property {Record<number, string>} tokens By seat.
 * @property {Record<number, string>} invites By seat: those that this browser can hand out.
 * @property {Pick<Game, "id" | "ruleset" | "status" | "players" | "expires_at">} game As last seen.
 */

/** @returns {Holding[]} The one played last comes first. */
export const holdings = () => recall("seats") ?? [];

/** @param {string | undefined} gameId */
export const holdingIn = (gameId) => holdings().find((holding) => holding.game.id === gameId);

/**
 * Adds to what is held in the game. A rematch takes over the tokens of the game before it.
 * @param {Game} game
 * @param {{ seat: number, token?: string, invite?: string }[]} [seats]
 * @returns {Holding}
 */
export function hold(game, seats = []) {
  const known = holdingIn(game.id);
  const tokens = { ...(known ?? holdingIn(game.previous_game_id))?.tokens };
  const invites = { ...known?.invites };
  for (const { seat, token, invite } of seats) {
    if (token) tokens[seat] = token;
    if (invite) invites[seat] = invite;
  }
  const { id, ruleset, status, players, expires_at } = game;
  const holding = { tokens, invites, game: { id, ruleset, status, players, expires_at } };
  if (Object.keys(tokens).length) remember("seats", [holding, ...others(id)]);
  return holding;
}

/** @param {string} gameId */
export const release = (gameId) => remember("seats", others(gameId));

/**
 * Others' moves put off a game's expiry unseen, so only a finished game is dropped for its age.
 * @param {string} gameId
 */
function others(gameId) {
  const expired = (/** @type {Holding} */ { game }) =>
    game.status === "finished" && Date.parse(game.expires_at) < Date.now();
  return holdings().filter((holding) => holding.game.id !== gameId && !expired(holding));
}
