/** Shows events one after another. The service plays a bot's whole turn at once; people need time to see it. */

/** @import { Event, Game } from "dicehall" */

import { preferences } from "../page/preferences.js";

/** How long an event stays before the next, in milliseconds. @type {Partial<Record<Event["type"], number>>} */
const STAY_MS = {
  rolled: 950,
  joker_used: 850,
  claimed: 650,
  passed: 550,
  card_drawn: 300,
  card_placed: 600,
  card_discarded: 400,
  location_taken: 650,
  location_turned_over: 450,
  last_round_started: 900,
  player_left: 600,
  turn_started: 250,
};
const KEEPING_MS = 450;
const OWN_SHARE = 0.45;
const PACE = { calm: 1, brisk: 0.45, instant: 0 };
/** With more events waiting than a round of four players makes, the viewer was away: skip ahead. */
const LONGEST_BACKLOG = 70;

/**
 * @typedef {object} Stage
 * @property {(event: Event) => boolean} isOwn Whether it was done on this device.
 * @property {(event: Event) => void} showKept Before another player's reroll.
 * @property {(event: Event, seen: boolean) => void} showEvent Not `seen`: there is no time to draw it.
 * @property {(game: Game) => void} showGame The game itself, once its events have been shown.
 * @property {() => void} onIdle
 */

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function playback(stage, signal) {
  /** @type {Event[]} */
  let queue = [];
  /** @type {Map<number, Game>} */
  const games = new Map();
  let running = false;
  let clocked = false;

  function pace() {
    if (document.hidden || queue.length > LONGEST_BACKLOG) return 0;
    // The next player's clock is already running.
    return Math.min(PACE[preferences.pace], clocked ? PACE.brisk : 1);
  }

  /** @param {number} ms */
  const stay = (ms) => new Promise((resolve) => setTimeout(resolve, ms * pace()));

  async function run() {
    running = true;
    while (queue.length && !signal.aborted) {
      const [event] = queue;
      const own = stage.isOwn(event);
      if (pace() && !own && event.type === "rolled" && event.positions?.length !== event.dice?.length) {
        stage.showKept(event);
        await stay(KEEPING_MS);
        if (queue[0] !== event || signal.aborted) continue;
      }
      queue.shift();
      stage.showEvent(event, pace() > 0);
      const game = queue[0]?.version !== event.version && games.get(event.version);
      if (game) stage.showGame(game);
      for (const version of games.keys()) if (version < event.version) games.delete(version);
      if (pace()) await stay((STAY_MS[event.type] ?? 0) * (own ? OWN_SHARE : 1));
    }
    running = false;
    if (!signal.aborted) stage.onIdle();
  }

  return {
    isRunning: () => running,
    /** @type {(events: Event[], game: Game) => void} */
    add(events, game) {
      queue.push(...events);
      games.set(game.version, game);
      clocked = Boolean(game.options.turn_seconds);
      if (!running) void run();
    },
    clear() {
      queue = [];
      games.clear();
    },
  };
}
