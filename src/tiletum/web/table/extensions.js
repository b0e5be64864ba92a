// Where other features join the table. What they draw follows the state that they read.

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ icon: string, label: string, action?: () => void, href?: string }} MenuItem */

/** @type {(() => Child)[]} */
export const promptButtons = [];
/** Between the prompt's words and its buttons. @type {(() => Child)[]} */
export const promptNotes = [];
/** Beside the menu. @type {(() => Child)[]} */
export const cornerItems = [];
/** @type {(() => MenuItem | null | false)[]} */
export const menuItems = [];
/** @type {(() => Child)[]} */
export const settingRows = [];
/** Where the player came from. It takes the corner from the rule book. @type {(() => MenuItem | null)[]} */
export const waysBack = [];
