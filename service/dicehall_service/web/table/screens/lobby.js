/** The first screen. As it opens, one press of Play starts a Duel against a bot. */

/** @import { RulesetInfo } from "dicehall" */
/** @import { Screen } from "../page/screen.js" */

import { createGame, listRulesets } from "../api/routes.js";
import { h } from "../page/dom.js";
import { linkTo } from "../page/links.js";
import { form, radio, warning } from "../parts/controls.js";
import { frame, placeholder } from "../parts/frame.js";
import { boardOf } from "../play/boards.js";
import { hold, holdings } from "../play/seats.js";
import { listOf, local, playerName, t } from "../texts/words.js";
import { sitDown } from "./game.js";
import { Loading } from "./loading.js";
import { NewGame } from "./new-game.js";

const GAMES_LISTED = 8;

/** @returns {Screen} */
export function lobbyScreen() {
  const loading = new Loading();
  /** @type {{ rulesets: RulesetInfo[], draft: NewGame, signal: AbortSignal } | undefined} */
  let loaded;

  /** @param {AbortSignal} signal */
  const open = (signal) =>
    loading.run(signal, async (call) => {
      const rulesets = (await listRulesets(call)).rulesets.filter(({ id }) => boardOf(id));
      loaded = { rulesets, draft: new NewGame(rulesets[0]), signal };
    });

  /** @type {(draft: NewGame, signal: AbortSignal) => Promise<void>} */
  const start = (draft, signal) =>
    loading.run(
      signal,
      async (call) => {
        const created = await createGame(draft.request(), call);
        hold(created.game, created.seats);
        sitDown(created);
      },
      { unauthenticated: t().creationClosed },
    );

  function view() {
    if (!loaded) return placeholder(loading);
    const { rulesets, draft, signal } = loaded;
    return frame(
      loading,
      h(
        "main.lobby",
        {},
        h("h1", {}, t().tagline),
        form(
          { class: "new-game" },
          () => start(draft, signal),
          h(
            "div.boxes",
            { role: "radiogroup", "aria-label": t().game },
            rulesets.map((info) => box(info, draft)),
          ),
          h(
            "div.panel",
            {},
            draft.view(),
            warning(loading.failure),
            h("button.button.primary.large", { "aria-disabled": loading.busy }, t().play),
          ),
        ),
        yourGames(rulesets),
        h("a.quiet", { href: "docs" }, t().forDevelopers),
      ),
    );
  }

  return { open, view };
}

/** @type {(info: RulesetInfo, draft: NewGame) => import("../page/dom.js").View} */
function box(info, draft) {
  const range = [...new Set([info.min_players, info.max_players])].join("–");
  return h(
    "label.box",
    {},
    radio("ruleset", draft.info === info, () => draft.choose(info)),
    h("span.cover-art", { "aria-hidden": true }, boardOf(info.id)?.cover()),
    h("strong", {}, local(info.name)),
    h("span.summary", {}, local(info.summary)),
    h("small", {}, t().playerRange(range)),
  );
}

/** @param {RulesetInfo[]} rulesets */
function yourGames(rulesets) {
  const games = holdings().map(({ game }) => game);
  const finished = games.filter(({ status }) => status === "finished");
  const listed = [...games.filter((game) => !finished.includes(game)), ...finished].slice(0, GAMES_LISTED);
  const entries = listed.map(({ id, ruleset, players, status }) => {
    const title = h("strong", {}, local(rulesets.find((info) => info.id === ruleset)?.name));
    const names = h("small", {}, listOf(players.map(({ seat }) => playerName(players, seat))));
    return h(
      "li",
      {},
      h("a", { href: linkTo(id) }, h("span", {}, title, names), h("span.tag", {}, t().statuses[status])),
    );
  });
  return (
    entries.length > 0 && h("section.your-games.panel", {}, h("h2", {}, t().yourGames), h("ul", {}, entries))
  );
}
