/** `legal.choices` as buttons: the elf beside Roll, and any other in the dice's place. */

/** @import { Table } from "../play/table.js" */

import { h } from "../page/dom.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { local, t } from "../texts/words.js";
import { cardFace, portrait } from "./card.js";
import { choiceName, kindInfo } from "./names.js";

/** @param {Table} table */
export function elfButton(table) {
  const elf = table.legal.choices.find(({ kind }) => kind === "use_elf");
  const press = elf && (() => table.move("choose", { choice: elf.id }));
  return button(
    { class: "elf", title: t().kingdom.useElf },
    press,
    portrait({ kind: "elf" }),
    t().kingdom.elf,
  );
}

/** @param {Table} table */
export function decision(table) {
  const card = table.game.kingdom?.pending_card;
  const choices = table.legal.choices.filter(({ kind }) => kind !== "use_elf");
  if (!choices.length && !card) return undefined;
  /** @type {Record<string, string | undefined>} */
  const prompts = t().kingdom.prompts;
  const buttons = choices.map((choice) =>
    button(
      { key: choice.id, class: "choice", "data-color": choice.color, "data-home": true },
      () => table.move("choose", { choice: choice.id }),
      choice.color && icon(choice.color),
      h("span", {}, choiceName(table, choice)),
    ),
  );
  const piece = { "data-piece": `card ${card?.id}`, "data-from": "penalties" };
  return {
    prompt: choices.map(({ kind }) => prompts[kind]).find(Boolean),
    view: h(
      "div.decision",
      {},
      card && cardFace(card, local(kindInfo(table.info, card)?.name), piece),
      choices.length > 0 && h("div.choices", {}, buttons),
    ),
    alone: true,
  };
}
