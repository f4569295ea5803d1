/** The lobby's form: who plays, and on what terms. */

/** @import { BotLevel, CreateGameData, RulesetInfo } from "dicehall" */

import { h } from "../page/dom.js";
import { prefer, preferences } from "../page/preferences.js";
import { button, field, nameInput, segments, textInput } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { emblem } from "../parts/player.js";
import { t } from "../texts/words.js";

const KINDS = /** @type {const} */ (["bot", "here", "invite"]);
const LEVELS = /** @type {const} */ (["easy", "normal", "expert"]);
const CLOCKS = /** @type {const} */ ([
  [30, "second", 1],
  [1, "minute", 60],
  [5, "minute", 60],
  [1, "day", 86_400],
]);
const SERIES = [1, 2, 3, 5];

/** @typedef {{ kind: (typeof KINDS)[number], level: BotLevel, name: string }} Opponent */

export class NewGame {
  /** @type {Opponent[]} */
  opponents = [{ kind: "bot", level: "normal", name: "" }];
  terms = { turnSeconds: "", winsNeeded: "1", hints: "auto", seed: "", coveredScore: false };

  /** @param {RulesetInfo} info */
  constructor(info) {
    this.info = info;
  }

  /** @param {RulesetInfo} info */
  choose(info) {
    this.info = info;
    this.opponents.splice(info.max_players - 1);
  }

  /** @returns {CreateGameData["body"]} */
  request() {
    const { turnSeconds, winsNeeded, hints, seed, coveredScore } = this.terms;
    const person = (/** @type {string} */ name, /** @type {number} */ seat) => ({
      name: name.trim() || t().player(seat + 1),
    });
    const others = this.opponents.map(({ kind, level, name }, index) =>
      kind === "bot" ? { bot: level } : kind === "invite" ? { invite: true } : person(name, index + 1),
    );
    return {
      ruleset: this.info.id,
      players: [person(preferences.name, 0), ...others],
      wins_needed: Number(winsNeeded),
      ...(turnSeconds && { turn_seconds: Number(turnSeconds) }),
      ...(hints !== "auto" && { hints: hints === "on" }),
      ...(seed && { dice_mode: "seeded", seed }),
      ...(this.info.kingdom && { kingdom: { covered_citizens_score: coveredScore } }),
    };
  }

  view() {
    const { opponents, info } = this;
    const name = { value: preferences.name, placeholder: t().yourName, "aria-label": t().yourName };
    const add = () => opponents.push({ ...opponents[opponents.length - 1], name: "" });
    return [
      h(
        "div.seat",
        {},
        emblem(0),
        nameInput(name, (text) => prefer({ name: text })),
      ),
      opponents.map((opponent, index) => this.#opponent(opponent, index + 1)),
      opponents.length + 1 < info.max_players && button({ class: "add" }, add, icon("plus"), t().addPlayer),
      h("details", {}, h("summary", {}, t().moreOptions), this.#terms()),
    ];
  }

  /** @type {(opponent: Opponent, seat: number) => import("../page/dom.js").View} */
  #opponent = (opponent, seat) => {
    const label = t().player(seat + 1);
    const levels = { label: t().levelOf(label), options: LEVELS, names: t().levels, value: opponent.level };
    const name = { value: opponent.name, placeholder: label, "aria-label": t().nameOf(label) };
    const detail = {
      bot: segments(levels, (level) => (opponent.level = level)),
      here: nameInput(name, (text) => (opponent.name = text)),
      invite: h("p.note", {}, t().inviteNote),
    };
    const remove = () => this.opponents.splice(seat - 1, 1);
    return h(
      "div.seat",
      {},
      emblem(seat),
      segments(
        { label, options: KINDS, names: t().opponents, value: opponent.kind },
        (kind) => (opponent.kind = kind),
      ),
      seat >= this.info.min_players &&
        button({ class: "round", "aria-label": t().remove(label) }, remove, icon("close")),
      detail[opponent.kind],
    );
  };

  #terms() {
    const { terms } = this;
    /** @type {(name: "turnSeconds" | "winsNeeded" | "hints", options: (string | number)[][]) => import("../page/dom.js").View} */
    const select = (name, options) =>
      h(
        "select",
        { onchange: (/** @type {any} */ event) => (terms[name] = event.target.value) },
        options.map(([value, text]) =>
          h("option", { value: `${value}`, selected: terms[name] === `${value}` }, text),
        ),
      );
    const clocks = CLOCKS.map(([count, unit, seconds]) => [
      count * seconds,
      count.toLocaleString(preferences.language, { style: "unit", unit, unitDisplay: "long" }),
    ]);
    const onchange = () => (terms.coveredScore = !terms.coveredScore);
    return h(
      "div.terms",
      {},
      field(t().clock, select("turnSeconds", [["", t().noClock], ...clocks])),
      field(
        t().series,
        select(
          "winsNeeded",
          SERIES.map((wins) => [wins, wins]),
        ),
      ),
      field(t().hints, select("hints", Object.entries(t().hintOptions))),
      field(
        t().seed,
        textInput({ value: terms.seed, maxlength: 64 }, (seed) => (terms.seed = seed)),
      ),
      this.info.kingdom &&
        h(
          "label.check",
          {},
          h("input", { type: "checkbox", checked: terms.coveredScore, onchange }),
          t().coveredScore,
        ),
    );
  }
}
