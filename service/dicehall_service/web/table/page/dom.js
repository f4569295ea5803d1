/** Describes elements, and brings the page in line with a description. Strings only ever become text. */

/**
 * Attributes, but for these: `on…` is a handler, `key` tells siblings apart, `vars` sets CSS variables
 * (the content security policy forbids `style`), and `mounted` is called with a new element.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{ selector: string, props: Props, children: (View | string)[] }} View */
/** @typedef {View | string | number | false | undefined | Children} Child */
/** @typedef {{ flat: Function, length: number, [index: number]: Child }} Children */

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);

/** @type {WeakMap<Node, { key: string, props: Props }>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its fixed classes, as in `button.primary`.
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const flat = /** @type {Children} */ (children).flat(Infinity);
  return {
    selector,
    props,
    children: flat
      .filter((/** @type {Child} */ child) => child || child === 0)
      .map((/** @type {Child} */ child) => (typeof child === "number" ? String(child) : child)),
  };
}

/**
 * Elements that stay are left in place, so they keep their focus and their transitions.
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
export function patch(parent, views) {
  const keys = keysOf(views);
  const staying = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key ?? "";
    if (keys.includes(key)) staying.set(key, node);
    else node.remove();
  }
  views.forEach((view, index) => {
    const key = keys[index];
    const node = staying.get(key) ?? create(parent, view);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof view === "string") {
      if (node.data !== view) node.data = view;
      drawn.set(node, { key, props: {} });
      return;
    }
    const classes = [...view.selector.split(".").slice(1), view.props.class].filter(Boolean);
    const props = { ...view.props, class: classes.join(" ") || undefined };
    update(node, drawn.get(node)?.props ?? {}, props);
    drawn.set(node, { key, props });
    patch(node, view.children);
    if (!staying.has(key)) view.props.mounted?.(node);
  });
}

/** @param {(View | string)[]} views */
function keysOf(views) {
  const counts = new Map();
  return views.map((view) => {
    const name = typeof view === "string" ? "" : `${view.selector}#${view.props.key ?? ""}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}/${counts.get(name)}`;
  });
}

/** @type {(parent: Element, view: View | string) => Node} */
function create(parent, view) {
  if (typeof view === "string") return document.createTextNode("");
  const [tag] = view.selector.split(".");
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

/** @type {(element: HTMLElement & Props, before: Props, after: Props) => void} */
function update(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    // A person may have changed a field since it was drawn.
    if (value === (PROPERTIES.has(name) ? element : before)[name] || name === "key" || name === "mounted")
      continue;
    if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    // A handler's `false` would cancel the event, so its result is dropped.
    else if (name.startsWith("on")) element[name] = (/** @type {Event} */ event) => void value?.(event);
    else if (PROPERTIES.has(name)) element[name] = value;
    else if (value === undefined || (value === false && !name.startsWith("aria-")))
      element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
