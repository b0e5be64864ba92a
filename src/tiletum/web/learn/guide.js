// The guide of the first game. The server says what there is to teach; this page only knows what has been read.

import { icon } from "../art/icons.js";
import { fetchLesson } from "../lib/api.js";
import { h, single } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed, onChange, watch } from "../lib/reactive.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { plain } from "../story/rich.js";
import { attempt } from "../table/attempt.js";
import { announce, rulesUrl, toast } from "../widgets/notice.js";
import { iconButton } from "./dock.js";
import { atOnce } from "./follow.js";
import { stepWords } from "./plan.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Idea, Lesson, Step } from "../lib/shapes.js" */
/** @import { Panel } from "./dock.js" */
/** @import { Pointing } from "./pointer.js" */

const RETRY_MS = 2000;

export class Guide {
  #pointAgain;
  #state = observed({
    lesson: /** @type {Lesson | null} */ (null),
    /** The position and language that the lesson is for. */
    fetchedFor: "",
    rivalPlays: false,
    memory: { left: false, read: /** @type {string[]} */ ([]), ...recall(`lesson.${store.id}`, {}) },
  });
  #over = false;
  #announced = "";

  /** @param {() => void} pointAgain */
  constructor(pointAgain) {
    this.#pointAgain = pointAgain;
    onChange(() => store.scene, () => this.#fetch());
    watch(() => store.caption && (this.#state.rivalPlays = true));
  }

  /** It is telling the player what to play, so a hint would only contradict it. */
  get leading() {
    return !this.#state.memory.left && !!this.#state.lesson && this.#state.lesson.progress < 1;
  }

  get canResume() {
    return this.#state.memory.left && !!this.#state.lesson;
  }

  resume() {
    this.#note({ left: false, read: [] });
  }

  /** @returns {Panel | null} */
  panel() {
    const lesson = this.#state.lesson;
    if (!lesson || this.#state.memory.left || store.table?.status !== "playing") return null;
    if (lesson.progress < 1 && (this.#state.rivalPlays || !lesson.step)) {
      return this.#card(rivalsTurn(), null, {});
    }
    const note = lesson.notes.find(({ id }) => !this.#state.memory.read.includes(id));
    if (note) return this.#card(note, this.#reading(note, lesson), { spots: note.spots });
    const { idea, step } = lesson;
    if (!idea || !step) return null;
    const current = !store.busy && this.#state.fetchedFor === position();
    return this.#card(idea, this.#task(step, lesson, current), current ? { step, playable: true } : {});
  }

  /**
   * @param {Idea} idea
   * @param {Child} foot
   * @param {Pointing} pointing
   * @returns {Panel}
   */
  #card({ id, title, text, rule }, foot, pointing) {
    const words = `${title}. ${plain(text)} ${pointing.step ? plain(pointing.step.label) : ""}`;
    if (words !== this.#announced && (pointing.step || pointing.spots)) announce(this.#announced = words);
    const about = { href: rulesUrl(rule), target: "tiletum-rules", "data-tip": t("See the rule") };
    const body = [
      h("progress", { value: this.#state.lesson?.progress, "aria-label": t("Progress of the guided game") }),
      h(
        "div",
        { class: "dock-head", "data-idea": id },
        h("h2", null, title),
        h("a", { ...about, class: "button quiet square", "aria-label": t("See the rule") }, icon("book")),
        iconButton("leave", "close", t("Leave the guide"), () => this.#leave()),
      ),
      h("p", { class: "guide-text" }, plain(text)),
      foot,
    ];
    return { kind: "guide", label: t("Guide"), body, pointing };
  }

  /**
   * @param {Idea} note
   * @param {Lesson} lesson
   */
  #reading(note, { notes, step }) {
    const { read } = this.#state.memory;
    const previous = notes[notes.indexOf(note) - 1];
    const back = () => this.#note({ read: read.filter((id) => id !== previous.id) });
    const next = () => this.#note({ read: [...read, note.id] });
    const last = !step && note === notes.at(-1);
    return h(
      "div",
      { class: "guide-foot", key: "reading" },
      previous &&
        h("button", { key: "back", class: "button", "data-coach": "back", onclick: back }, t("Back")),
      h(
        "button",
        { key: "next", class: "button primary", "data-coach": "next", onclick: single(next) },
        last ? t("Play on") : t("Next"),
      ),
    );
  }

  /**
   * @param {Step} step
   * @param {Lesson} lesson
   * @param {boolean} current
   */
  #task(step, { astray }, current) {
    const { label, moves } = step;
    const play = () => current && attempt({ moves: atOnce(step), label: plain(label) });
    return [
      astray &&
      h("p", { class: "guide-astray" }, t("Your own way is fine too. Restart the turn to get back to mine.")),
      h(
        "div",
        { class: "guide-foot", key: "task" },
        h(
          "button",
          {
            class: "guide-task",
            "data-coach": "show",
            "data-task": current ? moves.join(";") : null,
            onclick: () => this.#pointAgain(),
          },
          stepWords(label),
        ),
        h(
          "button",
          {
            class: "button dock-play",
            "data-coach": "play",
            "aria-disabled": !current,
            onclick: single(play),
          },
          icon("play"),
          h("span", { class: "wordy" }, t("Play it for me")),
        ),
      ),
    ];
  }

  #leave() {
    this.#note({ left: true });
    toast(t("The game goes on. The menu can bring the guide back."));
  }

  /** @param {{ left?: boolean, read?: string[] }} change */
  #note(change) {
    remember(`lesson.${store.id}`, this.#state.memory = { ...this.#state.memory, ...change });
  }

  async #fetch() {
    const { table, me, id, token } = store;
    if (this.#over || !table?.guided || !table.hints || !me.seats.length) return;
    const wanted = position();
    const answer = await fetchLesson(id, token).catch(() => null);
    if (wanted !== position()) return;
    if (!answer) return void setTimeout(() => wanted === position() && this.#fetch(), RETRY_MS);
    if (answer.version !== store.scene?.version) return; // the board will catch up, and ask again
    this.#state.lesson = answer.lesson;
    this.#state.fetchedFor = wanted;
    this.#state.rivalPlays = false;
    this.#over = !answer.lesson;
  }
}

function position() {
  return `${store.scene?.version} ${store.language}`;
}

/** @returns {Idea} */
function rivalsTurn() {
  const text = t("You share the dice, so one that you wanted may go. The log tells you all that was done.");
  return { id: "rival", rule: "round", title: t("Your rival's turn"), text: [text], spots: [] };
}
