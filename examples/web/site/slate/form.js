// The dialog in which a turn is entered: first what was called, then the points, and who was first if that matters.

import { choiceButtons } from "../choices.js";
import { find, findAll, make } from "../dom.js";
import { orRefusal, Refusal } from "../engine.js";
import { list, segments } from "../fields.js";
import { term } from "../look.js";
import { signed } from "../scores.js";
import { Kept } from "../storage.js";
import { text } from "../texts.js";

/** @import { Ask } from "../engine.js" */
/** @import { Asked, Column, Entry, Form, Line, Slate } from "../types.js" */
/** @typedef {{ slate: Slate, turn: number, entry: Entry }} Draft */
/** @typedef {{ record: string, entry: Entry }} Begun A new turn, and the slate before it. */

/** @type {Column[]} The other columns are ticked. */
const NUMBERS = ["Prediction", "Points", "Weis", "TrickWeis"];

const dialog = find("#entry", HTMLDialogElement);
const content = find("#entry-form");

export class TurnForm {
  /** @type {Partial<Begun> | null} It outlasts the dialog and the page, so a call can be entered before it is played. */
  #begun = null;
  /** @type {Kept<Begun | null>} */
  #kept = new Kept("slate.begun", 0);
  #ask;
  #keep;

  /**
   * @param {Ask} ask
   * @param {(record: string) => void} keep
   */
  constructor(ask, keep) {
    this.#ask = ask;
    this.#keep = keep;
    this.#kept.follow = (begun) => {
      this.#begun = begun;
      return true;
    };
    this.#kept.catchUp();
  }

  /**
   * @param {Slate} slate
   * @param {number} turn One that is written, or the next.
   */
  show(slate, turn) {
    const { record } = slate;
    const isNew = turn === slate.turns.length;
    const draft = (isNew && this.#resumed(slate, turn)) || { slate, turn, entry: this.#ask("entry", { record, turn }) };
    const remember = () => {
      if (dialog.open) this.#remember({ record, entry: draft.entry });
    };
    dialog.onclick = dialog.oninput = dialog.onchange = isNew ? remember : null;
    find("#remove").onclick = () => this.#finish(orRefusal(() => this.#ask("remove_turn", { record, turn })));
    dialog.showModal();
    // A record from elsewhere may go on with a turn that is followed card by card, which no correction fits.
    const form = orRefusal(() => this.#formOf(draft));
    if (form instanceof Refusal) this.#fill(draft, { title: "" }, make("p", { role: "alert" }, form.message));
    else if (draft.entry.call === null && form.calls.length > 0) this.#askCall(draft);
    else this.#askPoints(draft);
  }

  /** @param {Begun | null} begun The latest tab to type wins. */
  #remember(begun) {
    this.#kept.catchUp();
    this.#kept.keep(begun);
    this.#begun = begun;
  }

  /**
   * The turn that was begun on this very slate, unless the storage has damaged it.
   *
   * @param {Slate} slate
   * @param {number} turn
   */
  #resumed(slate, turn) {
    const entry = this.#begun?.record === slate.record && this.#begun.entry;
    const draft = entry && { slate, turn, entry };
    return draft && !(orRefusal(() => this.#formOf(draft)) instanceof Refusal) && draft;
  }

  /** @param {Draft} draft */
  #formOf({ slate, turn, entry }) {
    return this.#ask("form", { record: slate.record, turn, entry });
  }

  /**
   * @param {Draft} draft
   * @param {{ title: string, back?: () => void, submit?: () => void }} step
   * @param {(HTMLElement | string)[]} parts
   */
  #fill({ slate, turn }, { title, back, submit }, ...parts) {
    const focused = content.querySelector("[name]:focus")?.getAttribute("name");
    find("#entry-title").textContent = [`${term("Turn")} ${turn + 1}`, title].filter(Boolean).join(" · ");
    find("#entry-problem").textContent = "";
    Object.assign(find("#entry-back"), { hidden: !back, onclick: back });
    find("#submit").hidden = !submit;
    find("#remove").hidden = turn === slate.turns.length;
    content.onsubmit = (event) => {
      event.preventDefault();
      submit?.();
    };
    content.replaceChildren(...parts);
    const again = findAll(`#entry [name="${focused}"]:not([type="radio"]:not(:checked))`)[0];
    (again ?? findAll("#entry-form .advised")[0] ?? findAll("#entry-form :is(button, td input)")[0])?.focus();
  }

  /** @param {Draft} draft */
  #askCall(draft) {
    const { entry, slate } = draft;
    const { callers, bids, may_double, calls } = this.#formOf(draft);
    /** @type {(numbers: number[], name: (number: number) => string) => [string, string][]} */
    const options = (numbers, name) => numbers.map((number) => [`${number}`, name(number)]);
    const who = {
      key: "caller",
      label: text("WhoCalled"),
      options: options(callers, (it) => slate.seats[it]?.name ?? ""),
    };
    const caller = segments(who, `${entry.caller}`, (seat) => {
      entry.caller = Number(seat);
      this.#askCall(draft);
    });
    const bid = list({ key: "bid", label: term("Bid"), options: options(bids, String) }, `${entry.bid}`, (points) => {
      entry.bid = Number(points);
    });
    const doubled = make("input", { type: "checkbox", name: "doubled", checked: entry.is_doubled });
    doubled.onchange = () => Object.assign(entry, { is_doubled: doubled.checked });
    const choose = (/** @type {string} */ call) => {
      entry.call = call;
      this.#askPoints(draft);
    };
    this.#fill(
      draft,
      { title: callers.length > 0 ? text("WhoCalled") : term("Trump") },
      callers.length > 0 ? caller : "",
      bids.length > 0
        ? make("div", { className: "bid" }, bid, may_double ? make("label", {}, doubled, term("Doubled")) : null)
        : "",
      choiceButtons(calls, choose, entry.call),
    );
  }

  /** @param {Draft} draft */
  #askPoints(draft) {
    const form = this.#formOf(draft);
    const { entry } = draft;
    const heads = form.columns.map(({ label }) => make("th", { scope: "col" }, label));
    const rows = form.lines.map((line) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, make("span", {}, line.name), make("output", { ariaLive: "off" })),
        ...form.columns.map((asked) =>
          make("td", {}, asked.seats.includes(line.seat) ? this.#cell(draft, asked, line) : null),
        ),
      ),
    );
    const call = form.calls.flatMap((one) => [one, ...one.choices]).find(({ action }) => action === entry.call);
    const step = {
      title: [entry.bid, call?.label, call?.note, entry.is_doubled && "×2"].filter(Boolean).join(" "),
      back: form.calls.length > 0 ? () => this.#askCall(draft) : undefined,
      submit: () => this.#submit(draft),
    };
    const head = make("thead", {}, make("tr", {}, make("td", {}), ...heads));
    this.#fill(draft, step, make("table", {}, head, make("tbody", {}, ...rows)));
    preview(form);
  }

  /**
   * @param {Draft} draft
   * @param {Asked} asked
   * @param {Line} line
   */
  #cell(draft, { column, label }, { seat, name }) {
    const { entry } = draft;
    const value = entry.cells.find((cell) => cell[0] === column && cell[1] === seat)?.[2];
    const field = make("input", { name: `${column}-${seat}`, ariaLabel: `${label}: ${name}`, autocomplete: "off" });
    /** @type {(value: number | null, goes: (column: Column) => boolean) => void} */
    const set = (value, goes) => {
      entry.cells = entry.cells.filter((cell) => !(cell[0] === column && cell[1] === seat) && !goes(cell[0]));
      if (value !== null) entry.cells.push([column, seat, value]);
    };
    if (NUMBERS.includes(column)) {
      Object.assign(field, { inputMode: "numeric", maxLength: 4, value: value ?? "" });
      field.oninput = () => {
        field.value = field.value.replace(/\D/g, "");
        set(field.value === "" ? null : Number(field.value), () => false);
        find("#entry-problem").textContent = "";
        preview(this.#formOf(draft));
      };
      return field;
    }
    Object.assign(field, { type: "checkbox", checked: value !== undefined });
    field.onchange = () => {
      // Only one side has Stöck or a match, and a match needs no points.
      const goes = (/** @type {Column} */ other) =>
        (other === column && column !== "ZeroTrick") || (other === "Points" && column === "Match" && field.checked);
      set(field.checked ? 1 : null, goes);
      // Safari gives a tapped box no focus, which would then go to a number and bring up the keyboard.
      field.focus();
      this.#askPoints(draft);
    };
    return make("label", {}, field);
  }

  /** @param {Draft} draft */
  #submit(draft) {
    const { record, refusal, firsts, lines } = this.#formOf(draft);
    if (firsts.length === 0) return this.#finish(record ?? new Refusal(refusal ?? ""));
    const buttons = lines
      .filter(({ seat }) => firsts.includes(seat))
      .map(({ seat, name }) => {
        /** @type {Entry} */
        const entry = { ...draft.entry, cells: [...draft.entry.cells, ["First", seat, 1]] };
        return make(
          "button",
          { type: "button", value: `${seat}`, onclick: () => this.#submit({ ...draft, entry }) },
          name,
        );
      });
    this.#fill(
      draft,
      { title: "", back: () => this.#askPoints(draft) },
      make("p", { role: "alert" }, refusal),
      make("h3", {}, term("FirstThere")),
      make("div", { id: "firsts", className: "buttons" }, ...buttons),
    );
  }

  /** @param {string | Refusal} record */
  #finish(record) {
    if (record instanceof Refusal) {
      find("#entry-problem").textContent = record.message;
    } else {
      dialog.close();
      this.#remember(null);
      this.#keep(record);
    }
  }
}

/**
 * Shows what each side would get, and the card points that follow from the others'.
 *
 * @param {Form} form
 */
function preview({ lines }) {
  lines.forEach(({ seat, taken, gain }, row) => {
    const [output, points] = [findAll("#entry output")[row], findAll(`#entry [name="Points-${seat}"]`)[0]];
    if (output) output.textContent = gain === null ? "" : `${gain < 0 ? "" : "+"}${signed(gain)}`;
    points?.setAttribute("placeholder", `${taken ?? ""}`);
  });
}
