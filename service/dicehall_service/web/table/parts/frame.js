/** What surrounds every screen: the bar at the top, its menu, and the sign of a lost connection. */

/** @import { Child } from "../page/dom.js" */

import { h } from "../page/dom.js";
import { OPTIONS, prefer, preferences } from "../page/preferences.js";
import { t } from "../texts/words.js";
import { button, dialog, segments, warning } from "./controls.js";
import { icon } from "./icons.js";

let menuOpen = false;

export const closeMenu = () => document.querySelector("dialog")?.close();
addEventListener("hashchange", () => (menuOpen = false));

/**
 * @param {{ heading?: Child, menu?: () => Child, connectionLost: boolean }} parts
 * @param {...Child} children
 */
export function frame({ heading, menu, connectionLost }, ...children) {
  const logo = h("img", { src: "table/art/logo.svg", alt: "", width: 30, height: 30 });
  return h(
    "div.frame",
    {},
    h(
      "header.bar",
      {},
      h("a.brand", { href: "#", "aria-label": "Dicehall" }, logo, h("span", {}, "Dicehall")),
      heading,
      button({ class: "round", "aria-label": t().menu }, () => (menuOpen = true), icon("menu")),
      connectionLost && h("p.offline", { role: "alert" }, t().connectionLost),
    ),
    children,
    menuOpen && dialog(t().menu, () => (menuOpen = false), menu?.(), settings()),
  );
}

function settings() {
  return /** @type {(keyof typeof OPTIONS)[]} */ (Object.keys(OPTIONS)).map((name) => {
    const label = t().settings[name];
    const group = { label, options: OPTIONS[name], names: t().options, value: preferences[name] };
    return h(
      "div.labelled",
      {},
      h("span", {}, label),
      segments(group, (value) => prefer({ [name]: value })),
    );
  });
}

/**
 * A screen that has not loaded yet, or never will.
 * @param {{ failure: string, connectionLost: boolean }} state
 */
export function placeholder({ failure, connectionLost }) {
  const content = failure
    ? h("div.panel", {}, warning(failure), h("a.button.primary", { href: "#" }, t().newGame))
    : h("p.loading", {}, t().loading);
  return frame({ connectionLost }, h("main.narrow", {}, h("h1.unseen", {}, "Dicehall"), content));
}
