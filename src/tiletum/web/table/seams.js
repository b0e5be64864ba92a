// Where other features join the table: buttons by the prompt, items in the menu, a say before each move.

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ icon: string, label: string, action?: () => void, href?: string }} MenuItem */

/** @type {(() => Child)[]} */
export const promptButtons = [];
/** @type {(() => MenuItem | null | false)[]} */
export const menuItems = [];
/** @type {(() => Child)[]} */
export const settingRows = [];
/** @type {((moves: string[]) => boolean | Promise<boolean>)[]} */
export const moveGuards = [];

/** Draw the prompt again, after something that a button of `promptButtons` shows has changed. */
export function redrawPrompt() {
  document.dispatchEvent(new Event("redraw-prompt"));
}
