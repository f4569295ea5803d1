/** The table itself, for players and spectators alike. */

/** @import { Update } from "dicehall" */
/** @import { Call } from "../api/request.js" */
/** @import { Screen } from "../page/screen.js" */

import { getGame, listEvents, listRulesets } from "../api/routes.js";
import { h } from "../page/dom.js";
import { goToGame } from "../page/links.js";
import { announce, focusHome, redraw } from "../page/screen.js";
import { frame, placeholder } from "../parts/frame.js";
import { gameMenu } from "../parts/game-menu.js";
import { log } from "../parts/log.js";
import { HURRY_SECONDS, secondsLeft } from "../parts/player.js";
import { tray, turnHeadline } from "../parts/tray.js";
import { boardOf } from "../play/boards.js";
import { release } from "../play/seats.js";
import { Table } from "../play/table.js";
import { explain, local, t } from "../texts/words.js";
import { Loading } from "./loading.js";

const LOG_VERSIONS = 80;

/** @type {Update | undefined} */
let arriving;

/**
 * Goes to a game that was just created or joined, and shows it from there: a bot may already be moving.
 * @param {Update} update
 * @param {{ replace: boolean }} [options]
 */
export function sitDown(update, options) {
  arriving = update;
  goToGame(update.game.id, options);
}

/** @type {(gameId: string, call: Call) => Promise<Update>} */
async function load(gameId, call) {
  const known = arriving;
  arriving = undefined;
  if (known?.game.id === gameId) return known;
  const { version } = await getGame(gameId, call);
  return listEvents(gameId, Math.max(0, version - LOG_VERSIONS), call);
}

/** @type {(gameId: string) => Screen} */
export function gameScreen(gameId) {
  const loading = new Loading();
  /** @type {Table | undefined} */
  let table;

  /** @param {unknown} error */
  function onGone(error) {
    table = undefined;
    loading.failure = explain(error);
    redraw();
  }

  /** @param {AbortSignal} signal */
  async function open(signal) {
    await loading.run(signal, async (call) => {
      const [{ game, events }, { rulesets }] = await Promise.all([load(gameId, call), listRulesets(call)]);
      const info = rulesets.find(({ id }) => id === game.ruleset);
      const board = boardOf(game.ruleset);
      if (info && board) table = new Table({ game, info, board, log: events }, onGone, signal);
      else loading.failure = t().unknownRuleset;
    });
    if (loading.failure === t().refusals.game_not_found) release(gameId);
    if (!table || signal.aborted) return;
    focusHome();
    void table.advise();
    if (table.game.options.turn_seconds) runClock(table, signal);
  }

  function view() {
    if (!table) return placeholder(loading);
    const shown = table;
    const { game, info, board, seats, connectionLost } = table;
    const heading = [h("h1", {}, local(info.name)), !seats.length && h("span.tag", {}, t().watching)];
    return frame(
      { heading, menu: () => gameMenu(shown), connectionLost },
      h(
        "main.game",
        { class: game.ruleset, "data-version": game.version, "data-busy": table.busy },
        h("div.play", {}, board.view(table), tray(table)),
        log(table),
      ),
    );
  }

  return { open, view, title: () => (table?.game.turn ? turnHeadline(table) : "") };
}

/** @type {(table: Table, signal: AbortSignal) => void} */
function runClock(table, signal) {
  let shown = secondsLeft(table);
  const ticking = setInterval(() => {
    const left = secondsLeft(table);
    if (left === shown) return;
    shown = left;
    if (left === HURRY_SECONDS && table.holds(table.game.turn?.seat)) announce(t().hurry);
    redraw();
  }, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
}
