// A table being planned: its seats and options, and the request that makes it.

import { SHAPES } from "../art/pieces.js";
import { t } from "../lib/i18n.js";
import { USUAL_TURN_SECONDS } from "../lib/player.js";
import { DEFAULT_LEVEL, LEVELS } from "../widgets/levels.js";
import { lastName } from "../widgets/names.js";

/** @typedef {"person" | "friend" | "bot"} Kind */
/** @typedef {{ key: number, kind: Kind, name: string, level: string, colour: string }} DraftSeat */
/** @import { GameRecord } from "../lib/files.js" */
/** @import { OpenedPack, OwnBox } from "../lib/shapes.js" */
/** @import { ServerFacts } from "../lib/api.js" */

export const COLOURS = Object.keys(SHAPES);
export const FEWEST_SEATS = 2;

export class Draft {
  /** @type {DraftSeat[]} */
  seats = [];
  seed = "";
  shortWrap = false;
  evenStart = false;
  /** Unless a pack is loaded. */
  firstEdition = false;
  /** At a table with invited friends. Any other always has hints. */
  hints = false;
  title = "";
  turnSeconds = USUAL_TURN_SECONDS;
  /** @type {OpenedPack | null} */
  pack = null;
  /** @type {OwnBox | null} */
  box = null;
  /** @type {GameRecord | null} */
  record = null;
  #seatsMade = 0;
  #facts;

  /** @param {ServerFacts} facts */
  constructor(facts) {
    this.#facts = facts;
  }

  /**
   * @param {ServerFacts} facts
   * @param {OwnBox | null} box
   */
  static usual(facts, box) {
    const draft = new Draft(facts);
    draft.box = box;
    draft.pack = box?.in_use ? box : null;
    draft.add("person").name = lastName();
    draft.add("bot");
    return draft;
  }

  /**
   * A record's seats are anybody's text: what this server would refuse is replaced.
   * @param {GameRecord} record
   * @param {ServerFacts} facts
   */
  static from(record, facts) {
    const draft = new Draft(facts);
    draft.record = record;
    for (let number = 0; number < record.players; number++) {
      const { name, bot, colour } = record.seats?.[number] ?? {};
      const level = bot && Object.hasOwn(LEVELS, bot) ? bot : null;
      const seat = draft.add(level ? "bot" : "person");
      seat.level = level ?? DEFAULT_LEVEL;
      seat.name = [...name ?? (level ? "" : bot ?? "")].slice(0, facts.max_name_length).join("");
      if (colour && COLOURS.includes(colour)) draft.paint(seat, colour);
    }
    return draft;
  }

  get invited() {
    return this.seats.some(({ kind }) => kind === "friend");
  }

  get #builtIn() {
    return this.firstEdition ? "base" : "standard";
  }

  /**
   * What an even start would add for each place in the turn order, if the pack has such figures.
   * @returns {number[] | undefined}
   */
  get evenStartVp() {
    return (this.pack?.even_start ?? this.#facts.even_start[this.#builtIn])[this.seats.length - FEWEST_SEATS];
  }

  /** @param {Kind} kind */
  add(kind) {
    const [colour] = COLOURS.filter((colour) => !this.seats.some((seat) => seat.colour === colour));
    const seat = { key: this.#seatsMade++, kind, name: "", level: DEFAULT_LEVEL, colour };
    this.seats.push(seat);
    return seat;
  }

  /** @param {DraftSeat} seat */
  remove(seat) {
    this.seats = this.seats.filter((other) => other !== seat);
  }

  /**
   * Whoever had the colour takes this seat's old one.
   * @param {DraftSeat} seat
   * @param {string} colour
   */
  paint(seat, colour) {
    const holder = this.seats.find((other) => other.colour === colour);
    if (holder) holder.colour = seat.colour;
    seat.colour = colour;
  }

  /** @param {DraftSeat} seat */
  nameOf(seat) {
    return seat.name.trim() || t("Player {n}", { n: this.seats.indexOf(seat) + 1 });
  }

  /** What the server has to say about the chosen bots and this pack. */
  notices() {
    const levels = new Set(this.seats.filter(({ kind }) => kind === "bot").map(({ level }) => level));
    return [...levels].flatMap((level) => this.pack?.notices[level] ?? []);
  }

  /** The body of `POST /api/tables`. */
  request() {
    const seats = this.seats.map((seat) => ({
      colour: seat.colour,
      ...{ person: { name: this.nameOf(seat) }, friend: { open: true }, bot: { bot: seat.level } }[seat.kind],
    }));
    if (this.record) return { seats, record: this.record, turn_seconds: this.turnSeconds };
    const seed = this.seed.normalize("NFKC").trim();
    return {
      seats,
      turn_seconds: this.turnSeconds,
      wrap_steps: this.shortWrap ? 1 : 2,
      even_start: this.evenStart && Boolean(this.evenStartVp),
      pack: this.pack?.pack ?? this.#builtIn,
      ...(this.invited ? { hints: this.hints, title: this.title } : seed && { seed }),
    };
  }
}
