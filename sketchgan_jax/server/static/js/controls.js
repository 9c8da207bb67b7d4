/** A model's attributes and colours as a form. Whatever is untouched stays "auto". */

import { make, title } from "./dom.js";

/** @type {Record<string, string>} */
const FIRST_COLOURS = { hair: "#b5523b", skin: "#8d5524" };

export class Controls {
  /** @type {Map<string, number>} */ attributes = new Map();
  /** @type {Map<string, string>} */ colors = new Map();
  /** @type {string[]} */ exclusive = [];
  /** @type {(() => void)[]} */ #refreshers = [];

  /** @param {HTMLFormElement} form @param {() => void} onChange */
  constructor(form, onChange) {
    this.form = form;
    this.onChange = onChange;
  }

  /** Builds the form, keeping the choices that this model has too. @param {import("./api.js").Model} model */
  show(model) {
    this.attributes = new Map([...this.attributes].filter(([name]) => model.attributes.includes(name)));
    this.colors = new Map([...this.colors].filter(([name]) => model.colors.includes(name)));
    this.exclusive = model.exclusive;
    this.#refreshers = [];
    const free = model.attributes.filter((name) => !model.exclusive.includes(name));
    this.form.replaceChildren(
      model.exclusive.length ? this.#hairChoice() : "",
      ...free.map((name) => this.#slider(name)),
      make("div", { className: "pickers" }, ...model.colors.map((name) => this.#picker(name))),
    );
    this.#changed();
  }

  /** Turns an attribute fully on, or back to "auto" if it is. @param {string} name */
  toggle(name) {
    const wasOn = this.attributes.get(name) === 1;
    if (this.exclusive.includes(name)) this.#forgetHair();
    if (wasOn) this.attributes.delete(name);
    else this.attributes.set(name, 1);
    this.#changed();
  }

  get fields() {
    return {
      attributes: JSON.stringify(Object.fromEntries(this.attributes)),
      colors: JSON.stringify(Object.fromEntries(this.colors)),
    };
  }

  #changed() {
    for (const refresh of this.#refreshers) refresh();
    this.onChange();
  }

  #forgetHair() {
    for (const name of this.exclusive) this.attributes.delete(name);
    this.colors.delete("hair");
  }

  #hairChoice() {
    const options = ["", ...this.exclusive].map((name) => {
      const input = make("input", { type: "radio", name: "hair" });
      input.onchange = () => {
        this.#forgetHair();
        if (name) this.attributes.set(name, 1);
        this.#changed();
      };
      this.#refreshers.push(() => {
        const chosen = this.exclusive.find((other) => this.attributes.has(other)) ?? "";
        input.checked = chosen === name && !this.colors.has("hair");
      });
      return make("label", {}, input, title(name.replace(/.hair$/i, "")) || "Auto");
    });
    return make("fieldset", { className: "segments" }, make("legend", {}, "Hair colour"), ...options);
  }

  /** @param {string} name */
  #slider(name) {
    const input = make("input", { type: "range", min: "0", max: "1", step: "0.05" });
    input.oninput = () => {
      this.attributes.set(name, input.valueAsNumber);
      this.#changed();
    };
    this.#refreshers.push(() => {
      input.value = String(this.attributes.get(name) ?? 0);
    });
    return this.#row(title(name), input, this.attributes, name);
  }

  /** @param {string} name */
  #picker(name) {
    const input = make("input", { type: "color", value: this.colors.get(name) ?? FIRST_COLOURS[name] });
    input.oninput = () => {
      if (name === "hair") this.#forgetHair();
      this.colors.set(name, input.value);
      this.#changed();
    };
    return this.#row(title(name), input, this.colors, name);
  }

  /**
   * A labelled input, with the button that gives the choice back to the model.
   * @param {string} text @param {HTMLInputElement} input
   * @param {Map<string, unknown>} choices @param {string} name
   */
  #row(text, input, choices, name) {
    const reset = make("button", { type: "button", ariaLabel: `Reset ${text} to auto` });
    reset.onclick = () => {
      choices.delete(name);
      this.#changed();
      input.focus();
    };
    const row = make("div", { className: "row" }, make("label", {}, make("span", {}, text), input), reset);
    this.#refreshers.push(() => {
      reset.disabled = row.classList.toggle("auto", !choices.has(name));
      reset.textContent = reset.disabled ? "auto" : "reset";
    });
    return row;
  }
}
