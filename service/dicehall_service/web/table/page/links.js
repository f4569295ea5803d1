/** The table's addresses. All of it is in the fragment, which a browser sends to no server. */

export function currentPlace() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  return { gameId: fragment.get("game"), invite: fragment.get("invite") };
}

/** @type {(gameId: string, invite?: string) => string} */
export function linkTo(gameId, invite) {
  const fragment = new URLSearchParams({ game: gameId, ...(invite && { invite }) });
  return `${location.origin}${location.pathname}#${fragment}`;
}

/** @type {(gameId: string, options?: { replace: boolean }) => void} */
export function goToGame(gameId, options) {
  const fragment = `#${new URLSearchParams({ game: gameId })}`;
  if (options?.replace) location.replace(fragment);
  else location.assign(fragment);
}
