/** What every screen does first: ask the service, and show it if that fails. */

/** @import { Call } from "../api/request.js" */

import { redraw } from "../page/screen.js";
import { explain } from "../texts/words.js";

export class Loading {
  connectionLost = false;
  busy = false;
  failure = "";

  /**
   * @param {AbortSignal} signal
   * @param {(call: Call) => Promise<unknown>} work
   * @param {Record<string, string>} [refusals] What some codes mean here.
   */
  async run(signal, work, refusals) {
    if (this.busy) return;
    const onTrouble = (/** @type {boolean} */ failing) => {
      this.connectionLost = failing;
      redraw();
    };
    this.busy = true;
    this.failure = "";
    redraw();
    try {
      await work({ signal, onTrouble });
    } catch (error) {
      this.failure = explain(error, refusals);
    }
    this.busy = false;
    redraw();
  }
}
