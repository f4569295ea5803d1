/** One game on this device: what is shown of it, and the moves that are sent from here. */

/** @import { Event, Game, GetHintResponse, Legal, RulesetInfo } from "dicehall" */
/** @import { Bodies } from "../api/routes.js" */
/** @import { Board } from "./boards.js" */

import { follow } from "../api/follow.js";
import { Refused, uuid } from "../api/request.js";
import { getGame, getHint, sendMove } from "../api/routes.js";
import { goToGame } from "../page/links.js";
import { glide, tumble } from "../page/motion.js";
import { preferences } from "../page/preferences.js";
import { announce, redraw } from "../page/screen.js";
import { explain, playerName, t } from "../texts/words.js";
import { playback } from "./playback.js";
import { advance } from "./scene.js";
import { hold } from "./seats.js";
import { tell } from "./story.js";

/** @type {Legal} */
const NOTHING = { actions: [], claims: [], choices: [] };
const LOG_EVENTS = 400;

export class Table {
  /** The positions of the dice that stay on the next roll. @type {Set<number>} */
  kept = new Set();
  /** Set while a joker is being placed. @type {{ position?: number } | undefined} */
  joker;
  /** The version for which the best move was asked. */
  tipVersion = 0;
  /** Why the last request was refused. */
  notice = "";
  connectionLost = false;
  #sending = false;
  #hintAsked = 0;
  /** @type {GetHintResponse | undefined} */
  #hint;

  /**
   * @param {{ game: Game, info: RulesetInfo, board: Board, log: Event[] }} start
   * @param {(error: unknown) => void} onGone
   * @param {AbortSignal} signal
   */
  constructor({ game, info, board, log }, onGone, signal) {
    /** The game as it is shown, which may lag behind the service's. */
    this.game = game;
    this.info = info;
    this.board = board;
    this.log = log;
    this.holding = hold(game);
    this.signal = signal;
    this.latestVersion = game.version;
    for (const event of log) this.#noteKept(event);
    this.playback = playback(
      {
        isOwn: (event) => this.holds(event.seat ?? this.game.turn?.seat),
        showKept: (event) => {
          this.#keepAllBut(event.positions);
          redraw();
        },
        showEvent: (event, seen) => this.#showEvent(event, seen),
        showGame: (next) => (this.game = next),
        onIdle: () => this.#settle(),
      },
      signal,
    );
    this.follower = follow(
      game,
      {
        onChange: (events, next) => {
          this.latestVersion = next.version;
          this.playback.add(events, next);
        },
        onReset: (next) => this.#reset(next),
        onTrouble: this.#onTrouble,
        onGone,
      },
      signal,
    );
  }

  /** The seats that are played from this device. */
  get seats() {
    return Object.keys(this.holding.tokens).map(Number);
  }

  /** @param {number | undefined} seat */
  holds(seat) {
    return seat !== undefined && seat in this.holding.tokens;
  }

  /** @param {number | undefined} seat */
  nameOf(seat) {
    return playerName(this.game.players, seat ?? 0);
  }

  /** Whether what is shown is about to change. */
  get busy() {
    return this.#sending || this.playback.isRunning() || this.game.version < this.latestVersion;
  }

  /** What may be done from this device, right now. */
  get legal() {
    return !this.busy && this.holds(this.game.turn?.seat) ? this.game.legal : NOTHING;
  }

  get hint() {
    return this.legal !== NOTHING && this.#hint?.version === this.game.version ? this.#hint : undefined;
  }

  /** @param {string} target */
  chanceOf(target) {
    return preferences.odds ? this.hint?.odds?.find((odds) => odds.target === target)?.chance : undefined;
  }

  /** The positions that the next reroll throws. */
  get loose() {
    return [...(this.game.turn?.dice ?? []).keys()].filter((position) => !this.kept.has(position));
  }

  /** @param {number} position */
  toggleKept(position) {
    if (!this.kept.delete(position)) this.kept.add(position);
    redraw();
  }

  roll() {
    // With the player's own entropy in each roll, the service cannot have picked a seed to suit itself.
    const entropy = this.game.fairness.dice_mode === "fair" ? { entropy: uuid().slice(0, 8) } : {};
    if (this.legal.actions.includes("roll")) this.move("roll", entropy);
    else if (this.loose.length) this.move("reroll", { positions: this.loose, ...entropy });
  }

  /**
   * A move of the seat on turn. It counts only for the version that the player was looking at.
   * @template {Legal["actions"][number]} A
   * @param {A} action
   * @param {Bodies[A]} body
   */
  move(action, body) {
    const { turn, version } = this.game;
    if (!turn || !this.legal.actions.includes(action)) return;
    void this.#send(turn.seat, action, { ...body, expected_version: version });
  }

  /** @param {number} seat */
  resign(seat) {
    void this.#send(seat, "resign", {});
  }

  async rematch() {
    for (const seat of this.seats) await this.#send(seat, "rematch", {});
  }

  /** Fetches the hint for this version, if the player wants any of it. */
  async advise() {
    const { id, turn, version, options } = this.game;
    const wanted = options.hints && (preferences.odds || this.tipVersion === version);
    if (!turn || !wanted || this.legal === NOTHING || this.#hintAsked === version) return;
    this.#hintAsked = version;
    try {
      const hint = await getHint(id, { token: this.holding.tokens[turn.seat], signal: this.signal });
      if (hint.version === this.game.version) this.#hint = hint;
    } catch (error) {
      if (this.signal.aborted) return;
      // 409: the turn ended meanwhile.
      if (!(error instanceof Refused && error.status === 409)) this.notice = explain(error);
    }
    redraw();
  }

  /** @type {<A extends keyof Bodies>(seat: number, action: A, body: Bodies[A]) => Promise<void>} */
  #send = async (seat, action, body) => {
    const call = { signal: this.signal, onTrouble: this.#onTrouble };
    const { id, version } = this.game;
    this.#sending = true;
    this.joker = undefined;
    this.notice = "";
    redraw();
    try {
      this.follower.take(await sendMove(id, action, body, { ...call, token: this.holding.tokens[seat] }));
    } catch (error) {
      this.notice = explain(error);
      if (error instanceof Refused && error.code === "stale_version") {
        // The game is either ahead, and the missed events can be shown, or it went back to a backup.
        const current = await getGame(id, call).catch(() => undefined);
        if (current && current.version <= version) this.follower.reset(current);
        else await this.follower.catchUp();
      }
    }
    this.#sending = false;
    if (!this.signal.aborted) this.#settle();
  };

  /** @param {boolean} failing */
  #onTrouble = (failing) => {
    if (this.connectionLost === failing) return;
    this.connectionLost = failing;
    redraw();
  };

  /** @param {readonly number[]} thrown */
  #keepAllBut(thrown = []) {
    this.kept = new Set(
      [...(this.game.turn?.dice ?? []).keys()].filter((position) => !thrown.includes(position)),
    );
  }

  /** @param {Event} event */
  #noteKept({ type, positions, position }) {
    if (type === "rolled") this.#keepAllBut(positions);
    if (type === "joker_used") this.kept.add(position ?? 0);
    if (type === "turn_started") this.kept.clear();
  }

  /**
   * @param {Event} event
   * @param {boolean} seen
   */
  #showEvent(event, seen) {
    this.game = advance(this.game, event);
    this.log = [...this.log.slice(-LOG_EVENTS), event];
    this.joker = undefined;
    this.#noteKept(event);
    if (event.next_game_id) goToGame(event.next_game_id, { replace: true });
    // After this task's other changes: the version's own game may follow, with the names and scores.
    queueMicrotask(() => {
      const line = tell(this, event);
      if (line) announce(line);
      if (!seen) return;
      glide(redraw);
      tumble(event.positions ?? (event.position === undefined ? [] : [event.position]));
    });
  }

  /** @param {Game} game */
  #reset(game) {
    this.playback.clear();
    this.game = game;
    this.latestVersion = game.version;
    this.log = this.log.filter((event) => event.version <= game.version);
    this.kept.clear();
    this.joker = this.#hint = undefined;
    this.#hintAsked = 0;
    this.#settle();
  }

  #settle() {
    if (this.game.status !== this.holding.game.status) this.holding = hold(this.game);
    redraw();
    void this.advise();
    const claims = this.legal.claims.map((target) => this.board.targetName(this, target));
    const question = this.board.decision(this)?.prompt;
    if (question || claims.length) announce(question ?? t().canClaim(claims.join("; ")));
  }
}
