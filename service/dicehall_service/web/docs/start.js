/** Starts Swagger UI, with a kingdom beside each example of a Duel, and one game for all operations. */

import { currentGame } from "./current-game.js";

/** A spec can have one `example`, which generators read, or several named `examples`, which this page offers. */
function offerBoth(content, kingdom) {
  const json = content?.["application/json"];
  if (!json || !kingdom) return;
  json.examples = {
    duel: { summary: "A duel", value: json.example },
    kingdom: { summary: "A kingdom", value: kingdom },
  };
  delete json.example;
}

/** To open one operation, Swagger UI reads the whole spec again, which takes seconds. So it gets only that path. */
const resolveOnePath = ({ fn: { resolveSubtree } }) => ({
  fn: {
    resolveSubtree(whole, place, options) {
      const [section, path] = place;
      const paths = section === "paths" ? { [path]: whole.paths[path] } : {};
      return resolveSubtree({ ...whole, paths }, place, options);
    },
  },
});

const read = async (url) => (await fetch(url)).json();
const [spec, kingdom] = await Promise.all([read("openapi.json"), read("docs/kingdom-examples.json")]);

for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
  const { request, reply } = kingdom[operation.operationId] ?? {};
  offerBoth(operation.requestBody?.content, request);
  offerBoth((operation.responses[200] ?? operation.responses[201])?.content, reply);
}

// Only a game in which a profile has a seat is among its games.
spec.paths["/v1/games"].post.requestBody.content["application/json"].examples.mine = {
  summary: "A duel of my profile",
  description: "First make a profile, with `POST /v1/profiles`. `GET /v1/me/games` then lists this game.",
  value: { ruleset: "duel", players: [{ me: true }, { name: "Ben" }] },
};

const game = currentGame(document.getElementById("current-game"), () => ui);
const ui = SwaggerUIBundle({
  spec,
  dom_id: "#docs",
  tryItOutEnabled: true,
  deepLinking: true,
  validatorUrl: null,
  plugins: [game.plugin, resolveOnePath],
  responseInterceptor: game.learnFrom,
});
ui.specActions.updateUrl("openapi.json");
