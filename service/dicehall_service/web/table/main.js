/** Picks the screen that the address names. */

import { currentPlace } from "./page/links.js";
import { show } from "./page/screen.js";
import { gameScreen } from "./screens/game.js";
import { joinScreen } from "./screens/join.js";
import { lobbyScreen } from "./screens/lobby.js";

function route() {
  const { gameId, invite } = currentPlace();
  if (!gameId) show(lobbyScreen());
  else if (invite) show(joinScreen(gameId, invite));
  else show(gameScreen(gameId));
}

addEventListener("hashchange", route);
route();
