/** How this browser's owner likes the table. */

import { recall, remember } from "./storage.js";

export const OPTIONS = /** @type {const} */ ({
  language: ["en", "de"],
  theme: ["auto", "light", "dark"],
  pace: ["calm", "brisk", "instant"],
});

const spoken = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => code === "en" || code === "de");

/** @type {{ [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] } & { name: string, odds: boolean }} */
export const preferences = {
  language: spoken ?? "en",
  theme: "auto",
  pace: "calm",
  name: "",
  odds: false,
  ...recall("preferences"),
};

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  remember("preferences", { ...recall("preferences"), ...changes });
}
