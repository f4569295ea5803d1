// What every app needs beyond the generated calls: safe retries, following a game, typed errors.

import { type Client, createClient } from '../generated/client/index.js';
import { listEvents, type Problem, type ProblemCode, type Update } from '../generated/index.js';

const POLL_SECONDS = 25;

/** A request failed. `status` is the HTTP status, if there was a reply; `retryAfter` is in seconds. */
export class DicehallError extends Error {
  constructor(message: string, readonly status?: number, readonly retryAfter = 0, cause?: unknown) {
    super(message, { cause });
  }
}

/** The service answered with a problem. Branch on `code`. */
export class ProblemError extends DicehallError {
  override name = 'ProblemError';
  readonly code: ProblemCode;

  constructor(readonly problem: Problem, retryAfter = 0) {
    super(`${problem.code}: ${problem.detail}`, problem.status, retryAfter);
    this.code = problem.code;
  }
}

/** No answer came from the service itself, so the request may or may not have taken effect. */
export class UnreachableError extends DicehallError {
  override name = 'UnreachableError';
}

export interface DicehallOptions {
  /** A player's seat token. */
  token?: string;
  /** A host's key. It never goes into an app or a web page. */
  apiKey?: string;
  /** Seconds after which an attempt ends. Default: 15. */
  timeout?: number;
  /** Seconds after which `send` begins no new attempt. Default: 60. */
  retryFor?: number;
  /** Called with the failure before each new attempt. */
  onRetry?: (error: DicehallError) => void;
}

export interface FollowOptions {
  /** The last version whose events the app has. Default: 0. */
  after?: number;
  /** Go on after the game's end, until the next game exists. */
  untilRematch?: boolean;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

type Reply<T> = { data?: T; error?: unknown; response?: Response };
type Operation = (options: any) => Promise<Reply<unknown>>;
type Data<Call extends Operation> = Exclude<Awaited<ReturnType<Call>>['data'], undefined>;

/** One caller: a player with a `token`, a host with an `apiKey`, or a spectator with neither. */
export class DicehallClient {
  /** For calling a generated function yourself, as its `client` option. */
  readonly client: Client;

  constructor(url: string, private readonly options: DicehallOptions = {}) {
    this.client = createClient({
      baseUrl: new URL(url).href.replace(/\/$/, ''),
      auth: ({ type }) => (type === 'apiKey' ? options.apiKey : options.token),
    });
  }

  /**
   * Call a generated function, again after each passing failure, with one idempotency key.
   * Give an `Idempotency-Key` in `headers` to repeat a request after `send` gave up, or after a restart.
   */
  send<Call extends Operation>(operation: Call, ...[options]: Parameters<Call>): Promise<Data<Call>> {
    const given = Object.entries(options?.headers ?? {}).filter(([, value]) => value != null);
    const headers = { 'Idempotency-Key': uuid(), ...Object.fromEntries(given) };
    const call = (signal: AbortSignal) => operation({ ...options, client: this.client, headers, signal });
    return this.retry(call, 0, this.options.retryFor ?? 60, options?.signal) as Promise<Data<Call>>;
  }

  /**
   * Yield the game at once and on each change, with every event above version `after` once, in order.
   * It outlasts any outage, and ends with the game. An update with `reset` replaces all that came before it.
   */
  async *follow(gameId: string, options: FollowOptions = {}): AsyncGenerator<Update, void> {
    let after = options.after ?? 0;
    let wait = 0;
    const poll = (signal: AbortSignal) =>
      listEvents({ client: this.client, path: { game_id: gameId }, query: { after, wait }, signal });
    try {
      for (;;) {
        const update = await this.retry(poll, wait, Infinity, options.signal);
        const { game, through } = update;
        const news = !wait || through !== after || update.reset;
        const over = through === game.version && (options.untilRematch ? game.next_game_id : game.result);
        [after, wait] = [through, POLL_SECONDS];
        if (news) yield update;
        else await sleep(backOff(1), options.signal); // a replica that is shutting down answers without waiting
        if (over) return;
      }
    } catch (error) {
      if (!options.signal?.aborted) throw error;
    }
  }

  private async retry<T>(
    call: (signal: AbortSignal) => Promise<Reply<T>>,
    wait: number,
    seconds: number,
    signal?: AbortSignal | null,
  ): Promise<NonNullable<T>> {
    const deadline = performance.now() + seconds * 1000;
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const attempt = new AbortController();
      void sleep(wait + (this.options.timeout ?? 15), signal, attempt.signal).then(() => attempt.abort());
      const reply = await call(attempt.signal).catch((error): Reply<T> => ({ error }));
      attempt.abort(); // clears the timer
      if (reply.response?.ok) return reply.data!;
      signal?.throwIfAborted();
      const error = failure(reply);
      const passing = !error.status || [408, 429].includes(error.status) || error.status >= 500;
      const pause = error.retryAfter + backOff(failures);
      if (!passing || performance.now() + pause * 1000 > deadline) throw error;
      this.options.onRetry?.(error);
      await sleep(pause, signal);
    }
  }
}

function failure({ error, response }: Reply<unknown>): DicehallError {
  if (!response) return new UnreachableError(`No answer from the service: ${error}`, undefined, 0, error);
  const retryAfter = Number(response.headers.get('Retry-After')) || 0;
  const problem = error as Problem | undefined;
  if (problem?.code && problem.detail && problem.status) return new ProblemError(problem, retryAfter);
  return new UnreachableError(`HTTP ${response.status}, but not from the service`, response.status, retryAfter);
}

function backOff(failures: number): number {
  return 0.1 * 2 ** Math.min(failures, 6) * (0.5 + Math.random() / 2);
}

/** Resolves after the time, or as soon as one of the signals is aborted. */
function sleep(seconds: number, ...signals: (AbortSignal | null | undefined)[]): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signals.some((signal) => signal?.aborted) ? 0 : seconds * 1000);
    for (const signal of signals) signal?.addEventListener('abort', wake);
    function wake() {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

/** `crypto.randomUUID` is missing on pages that are served without TLS. */
function uuid(): string {
  const digit = (mask: number, bits = 0) => ((crypto.getRandomValues(new Uint8Array(1))[0] & mask) | bits).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) => (place === 'x' ? digit(15) : digit(3, 8)));
}
