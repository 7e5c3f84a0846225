// A screen is a function from the state to a description of its elements. `redraw` makes the page agree
// with that, and touches only what differs, so the focus and the caret stay. Text only ever becomes text nodes.

/** @typedef {{tag: string, props: Record<string, any>, children: Drawn[]}} Tag */
/** @typedef {Tag | string} Drawn */
/** @typedef {Drawn | number | false | null | undefined | any[]} Child */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"];
/** @type {WeakMap<Node, Tag>} */
const described = new WeakMap();

/**
 * @param {string} name a tag and its classes, as in "p.help"
 * @param {Record<string, any> | null} [props] attributes; `on…` handlers; a `style` object; a `key`
 * @param {...Child} children
 * @returns {Tag}
 */
export function h(name, props, ...children) {
  const [tag, ...classes] = name.split(".");
  const all = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || null }, children: flat(children) };
}

/** What is left out keeps its place, so that its neighbours keep their elements.
 * @param {any[]} children @returns {Drawn[]} */
function flat(children) {
  return children.flat(9).map((each) => (typeof each === "number" ? String(each) : each || ""));
}

/** @param {Element} parent @param {Drawn[]} children */
function patch(parent, children) {
  const keyed = new Map([...parent.children].map((node) => [described.get(node)?.props.key, node]));
  const unkeyed = [...parent.childNodes].filter((node) => described.get(node)?.props.key === undefined);
  const nodes = children.map((child) => {
    const key = typeof child === "string" ? undefined : child.props.key;
    return updated(key === undefined ? unkeyed.shift() : keyed.get(key), child);
  });
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node | undefined} node @param {Drawn} child @returns {Node} */
function updated(node, child) {
  if (typeof child === "string") {
    if (!(node instanceof Text)) return new Text(child);
    if (node.data !== child) node.data = child;
    return node;
  }
  const before = node && described.get(node);
  const same = before?.tag === child.tag;
  const isSvg = child.tag === "svg" || child.tag === "path";
  /** @type {any} */
  const element = same ? node : isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  const old = same ? before.props : {};
  for (const name of Object.keys({ ...old, ...child.props })) {
    if (old[name] !== child.props[name]) set(element, name, child.props[name]);
  }
  patch(element, child.children);
  for (const name of LIVE) if (name in child.props) setLive(element, name, child.props[name], old[name]);
  described.set(element, child);
  return element;
}

/** @param {any} element @param {string} name @param {any} value */
function set(element, name, value) {
  if (name === "key" || LIVE.includes(name)) return;
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (name === "style") {
    element.style.cssText = "";
    for (const [property, setting] of Object.entries(value ?? {})) element.style.setProperty(property, setting);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

/** What is being typed stays as typed, until the state itself changes to something else.
 * @param {any} element @param {string} name @param {any} value @param {any} old */
function setLive(element, name, value, old) {
  const typing = name === "value" && element === document.activeElement && element.tagName !== "SELECT";
  if (typing && (value === old || String(value).trim() === element.value.trim())) return;
  if (element[name] !== value || (name === "value" && old === undefined)) element[name] = value;
}

/** @type {() => Child} */
let screen = () => null;
/** @type {(() => void)[]} */
const afterwards = [];
let due = false;

/** @param {() => Child} draw */
export function mount(draw) {
  screen = draw;
  redraw();
}

/** @param {() => void} [then] runs once the page is up to date */
export function redraw(then) {
  if (then) afterwards.push(then);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    patch(/** @type {Element} */ (document.getElementById("app")), flat([screen()]));
    for (const each of afterwards.splice(0)) each();
  });
}
