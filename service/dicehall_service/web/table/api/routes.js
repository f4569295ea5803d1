/** The routes that the table uses, with their types. */

/** @import * as api from "dicehall" */
/** @import { Call } from "./request.js" */

import { API, request } from "./request.js";

/**
 * @typedef {object} Bodies What each move sends.
 * @property {api.RollData["body"]} roll
 * @property {api.RerollData["body"]} reroll
 * @property {api.UseJokerData["body"]} joker
 * @property {api.ClaimData["body"]} claim
 * @property {api.PassTurnData["body"]} pass
 * @property {api.ChooseData["body"]} choose
 * @property {api.ResignData["body"]} resign
 * @property {api.VoteRematchData["body"]} rematch
 */

/** @param {string} id */
const game = (id) => `games/${encodeURIComponent(id)}`;

/** @type {(id: string, after: number) => string} */
export const streamUrl = (id, after) => `${API}${game(id)}/stream?after=${after}`;

/** @type {(id: string) => string} */
export const recordUrl = (id) => `${API}${game(id)}/record`;

/** @type {(call: Call) => Promise<api.ListRulesetsResponse>} */
export const listRulesets = (call) => request("rulesets", call);

/** @type {(body: api.CreateGameData["body"], call: Call) => Promise<api.CreateGameResponse>} */
export const createGame = (body, call) => request("games", { ...call, body });

/** @type {(id: string, call: Call) => Promise<api.Game>} */
export const getGame = (id, call) => request(game(id), call);

/** @type {(id: string, after: number, call: Call) => Promise<api.Update>} */
export const listEvents = (id, after, call) => request(`${game(id)}/events?after=${after}`, call);

/** @type {(id: string, body: api.JoinGameData["body"], call: Call) => Promise<api.JoinGameResponse>} */
export const joinGame = (id, body, call) => request(`${game(id)}/join`, { ...call, body });

/** @type {(id: string, call: Call) => Promise<api.GetHintResponse>} */
export const getHint = (id, call) => request(`${game(id)}/hint`, call);

/** @type {<A extends keyof Bodies>(id: string, action: A, body: Bodies[A], call: Call) => Promise<api.Update>} */
export const sendMove = (id, action, body, call) =>
  request(`${game(id)}/${action}`, { ...call, body: body ?? {} });
