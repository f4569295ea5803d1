/** Where an invite link leads. Opening it takes no seat, so a chat's link preview cannot use it up. */

/** @import { Game, RulesetInfo } from "dicehall" */
/** @import { Screen } from "../page/screen.js" */

import { uuid } from "../api/request.js";
import { getGame, joinGame, listRulesets } from "../api/routes.js";
import { h } from "../page/dom.js";
import { goToGame, linkTo } from "../page/links.js";
import { prefer, preferences } from "../page/preferences.js";
import { recall, remember } from "../page/storage.js";
import { field, form, nameInput, warning } from "../parts/controls.js";
import { frame, placeholder } from "../parts/frame.js";
import { boardOf } from "../play/boards.js";
import { hold, holdingIn } from "../play/seats.js";
import { listOf, local, playerName, t } from "../texts/words.js";
import { sitDown } from "./game.js";
import { Loading } from "./loading.js";

/** @type {(gameId: string, invite: string) => Screen} */
export function joinScreen(gameId, invite) {
  const loading = new Loading();
  /** @type {{ game: Game, info?: RulesetInfo, signal: AbortSignal } | undefined} */
  let loaded;

  /** @param {AbortSignal} signal */
  async function open(signal) {
    await loading.run(signal, async (call) => {
      const [game, { rulesets }] = await Promise.all([getGame(gameId, call), listRulesets(call)]);
      const holding = holdingIn(gameId);
      // Those who have joined come back by the same link. Whoever made it may still sit down here.
      const mayJoin =
        !holding || (game.status === "waiting" && Object.values(holding.invites).includes(invite));
      if (mayJoin) loaded = { game, info: rulesets.find(({ id }) => id === game.ruleset), signal };
      else goToGame(gameId, { replace: true });
    });
    const unanswered = recall("joining");
    if (loaded && unanswered?.body.invite === invite)
      await join(unanswered.body.name, signal, unanswered.key);
  }

  /** @type {(name: string, signal: AbortSignal, key?: string) => Promise<void>} */
  async function join(name, signal, key = uuid()) {
    const body = { invite, name };
    await loading.run(
      signal,
      async (call) => {
        // If the reply is lost and the page reloaded, only the same key gets the token again.
        remember("joining", { body, key });
        const joined = await joinGame(gameId, body, { ...call, key });
        hold(joined.game, [joined]);
        sitDown(joined, { replace: true });
      },
      { unauthenticated: t().inviteUsed },
    );
    if (!signal.aborted && !loading.busy) remember("joining", null);
  }

  function view() {
    if (!loaded) return placeholder(loading);
    const { game, info, signal } = loaded;
    const seated = game.players.filter(({ status }) => status === "playing");
    const fallback = t().player((game.players.find(({ status }) => status === "invited")?.seat ?? 1) + 1);
    const card = form(
      { class: "panel" },
      () => join(preferences.name.trim() || fallback, signal),
      h("div.cover-art", { "aria-hidden": true }, boardOf(game.ruleset)?.cover()),
      h("h1", {}, t().invited),
      h("p", {}, h("strong", {}, local(info?.name)), h("br"), local(info?.summary)),
      seated.length > 0 &&
        h("p", {}, t().invitedBy(listOf(seated.map(({ seat }) => playerName(game.players, seat))))),
      field(
        t().yourName,
        nameInput({ value: preferences.name, placeholder: fallback }, (name) => prefer({ name })),
      ),
      warning(loading.failure),
      h("button.button.primary.large", { "aria-disabled": loading.busy }, t().join),
      h("a.quiet", { href: linkTo(gameId) }, t().watchInstead),
    );
    return frame(loading, h("main.narrow", {}, card));
  }

  return { open, view };
}
