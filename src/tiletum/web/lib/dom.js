// Builds elements and updates them in place. Strings only ever become text nodes, never markup.

import { address } from "./address.js";
import { watch } from "./reactive.js";

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {{ length: number, [index: number]: Child }} Children */
/**
 * Attributes by name, and also: `class` (a string or a list with gaps), `css` (properties, set through
 * the CSSOM as the page's security policy asks), `key` (identity for `patch`) and handlers like `onclick`.
 * An `href` from the root names a page as the server has it. A field with `data-bound` shows its attributes again at each `patch`, whatever was entered in it.
 * @typedef {Record<string, unknown>} Props
 */

/** @type {WeakMap<Element, string[]>} */
const handlerNames = new WeakMap();
/** Elements with a handler on or in them, which can differ although they look the same. */
const interactive = new WeakSet();
/** For a node that `patch` only copied from, the one in the page that now looks like it. @type {WeakMap<Node, Node>} */
const standIns = new WeakMap();

/** A custom element whose `render` follows the state that it reads, while it is in the page. */
export class LiveElement extends HTMLElement {
  #stop = () => {};

  connectedCallback() {
    this.#stop = watch(() => this.render());
  }

  disconnectedCallback() {
    this.#stop();
  }

  render() {}
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * The same as `h`, for SVG.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {SVGElement}
 */
export function s(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Make `parent`'s children look like `children`, keeping the elements that are already there, so that
 * focus, scrolling and CSS transitions survive. An element that is passed again is left untouched.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  reconcile(parent, nodes(children).map((node) => standIns.get(node) ?? node));
}

/**
 * The one element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * A click handler that lets the second half of a double click or tap go by.
 * @param {() => unknown} act
 */
export function single(act) {
  return (/** @type {MouseEvent} */ event) => void (event.detail > 1 || act());
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | null | undefined} props
 * @param {Child[]} children
 */
function build(element, props, children) {
  for (const name in props) {
    const value = props[name];
    if (value === null || value === undefined) continue;
    if (typeof value === "function") {
      Reflect.set(element, name, value);
      interactive.add(element);
      handlerNames.set(element, [...handlerNames.get(element) ?? [], name]);
    } else if (name === "css") {
      for (const [property, text] of Object.entries(value)) element.style.setProperty(property, String(text));
    } else if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(" "));
    else if (name === "href") element.setAttribute(name, address(String(value)));
    else if (name === "key") element.dataset.key = String(value);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) element.setAttribute(name, "");
  }
  for (const child of nodes(children)) {
    element.appendChild(child);
    if (interactive.has(child)) interactive.add(element);
  }
  return element;
}

/**
 * @param {Child[]} children
 * @param {Node[]} found
 */
function nodes(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) nodes(child, found);
    else if (child instanceof DocumentFragment) found.push(...child.childNodes);
    else if (child instanceof Node) found.push(child);
    else if (child || child === 0) found.push(document.createTextNode(String(child)));
  }
  return found;
}

/** @param {Node} parent walked by hand, which is several times quicker than spreading `childNodes` */
function childrenOf(parent) {
  const found = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) found.push(node);
  return found;
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? ""}` : node.nodeName;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function reconcile(parent, wanted) {
  const present = childrenOf(parent);
  if (present.length === wanted.length && wanted.every((node, at) => node === present[at])) return;
  const passedAgain = new Set(wanted);
  const spare = Map.groupBy(present.filter((node) => !passedAgain.has(node)), identity);
  const result = wanted.map((node) => {
    const old = node.parentNode === parent ? undefined : spare.get(identity(node))?.shift();
    if (old) update(old, node);
    if (old) standIns.set(node, old);
    return old ?? node;
  });
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  let place = parent.firstChild;
  for (const node of result) {
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (interactive.has(fresh)) interactive.add(old);
  else if (!interactive.has(old) && old.isEqualNode(fresh)) return;
  const model = /** @type {HTMLElement} */ (fresh);
  for (const name of old.getAttributeNames()) {
    // A <details> that the reader opened stays open.
    if (!model.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name) ?? "";
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = model.style.cssText;
    else old.setAttribute(name, value);
  }
  const handlers = handlerNames.get(model);
  for (const name of handlerNames.get(old) ?? []) Reflect.set(old, name, null);
  for (const name of handlers ?? []) Reflect.set(old, name, Reflect.get(model, name));
  if (handlers) handlerNames.set(old, handlers);
  // A custom element draws its own inside.
  if (!old.localName.includes("-")) reconcile(old, childrenOf(model));
  if (old.hasAttribute("data-bound")) restore(old);
}

/** @param {Element} field text is left alone while it is being typed */
function restore(field) {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  } else if (field instanceof HTMLInputElement) {
    field.checked = field.defaultChecked;
    if (field !== document.activeElement) field.value = field.defaultValue;
  }
}
