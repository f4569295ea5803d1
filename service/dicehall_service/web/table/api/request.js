/** Calls to the service. A POST is safe to repeat, so it is repeated until the service answers. */

/** @import { Problem } from "dicehall" */

/** Relative to the page, so that the table works under any path prefix. */
export const API = "v1/";

const ATTEMPT_MS = 10_000;
const LONGEST_PAUSE_MS = 5_000;

/** The service said no. */
export class Refused extends Error {
  /** @param {Pick<Problem, "status" | "code" | "detail" | "errors">} problem */
  constructor(problem) {
    super(problem.errors?.[0]?.detail ?? problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

let clockErrorMs = 0;

/** The service's time, since a device's own clock may be minutes off. */
export const serviceNow = () => Date.now() + clockErrorMs;

/** A random UUID. `crypto.randomUUID` is missing on plain HTTP, as on a home network. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

/**
 * @typedef {object} Call
 * @property {object} [body] Makes it a POST.
 * @property {string} [token] A seat's token.
 * @property {string} [key] The idempotency key, if it must outlive this page.
 * @property {AbortSignal} [signal] Stops the repeats.
 * @property {(failing: boolean) => void} [onTrouble] Told whether the last attempt failed.
 */

/**
 * Resolves with the reply, or rejects with `Refused`, or with the signal's reason.
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, key = uuid(), signal, onTrouble } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) {
    headers.set("Content-Type", "application/json");
    headers.set("Idempotency-Key", key);
  }
  const init = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  for (let failures = 0; ; failures++) {
    const reply = await attempt(API + path, init);
    signal?.throwIfAborted();
    // 500 is the service's last word. Any other 5xx is passing, and may be a proxy's.
    const settled = reply && reply.status !== 429 && reply.status <= 500;
    onTrouble?.(!settled);
    if (settled) {
      if (reply.status < 300) return reply.content;
      throw new Refused({ status: reply.status, detail: `HTTP ${reply.status}`, ...reply.content });
    }
    const backOffMs = Math.min(LONGEST_PAUSE_MS, 300 * 2 ** failures) * (0.5 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, Math.max(backOffMs, reply?.retryAfterMs ?? 0)));
    signal?.throwIfAborted();
  }
}

/**
 * One try. Gives nothing if no whole reply came.
 * @param {string} url
 * @param {RequestInit} init
 */
async function attempt(url, init) {
  try {
    const reply = await fetch(url, { ...init, cache: "no-store", signal: AbortSignal.timeout(ATTEMPT_MS) });
    const content = reply.ok ? await reply.json() : await reply.json().catch(() => ({}));
    // The header counts whole seconds, so a small difference says nothing.
    const difference = Date.parse(reply.headers.get("Date") ?? "") - Date.now();
    clockErrorMs = Math.abs(difference) > 3000 ? difference : 0;
    return {
      status: reply.status,
      content,
      retryAfterMs: 1000 * Number(reply.headers.get("Retry-After")) || 0,
    };
  } catch {
    return undefined;
  }
}
