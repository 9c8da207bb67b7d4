/** The drawing canvas, with its history. */

/** @typedef {{points: number[][], width: number, erases: boolean}} Stroke */
/** @typedef {Stroke | {page: CanvasImageSource | null}} Action A page replaces all before it. */

const STORAGE_KEY = "sketchgan.drawing";
const KEY_STEP = 6;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Pad {
  /** @type {Action[]} */ done = [];
  /** @type {Action[]} */ undone = [];
  /** @type {Stroke | null} */ stroke = null;
  penAt = [256, 256];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} cursor Shows where the keyboard's pen is.
   * @param {() => {width: number, erases: boolean}} tool
   * @param {() => void} onChange
   */
  constructor(canvas, cursor, tool, onChange) {
    this.canvas = canvas;
    this.cursor = cursor;
    this.tool = tool;
    this.onChange = onChange;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    this.context = /** @type {CanvasRenderingContext2D} */ (context);
    this.#repaint();
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary || (event.button !== 0 && event.button !== 5)) return;
      canvas.setPointerCapture(event.pointerId);
      this.#extend(this.#place(event), event.button === 5); // Button 5 is a pen's eraser end.
    };
    canvas.onpointermove = (event) => {
      if (!event.isPrimary || !event.buttons || !this.stroke) return;
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length ? moves : [event]) this.#extend(this.#place(move));
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => event.isPrimary && this.#finish();
    canvas.onkeydown = (event) => this.#movePen(event);
    canvas.onkeyup = (event) => event.key === "Shift" && this.#finish();
    canvas.onblur = () => {
      cursor.hidden = true;
      this.#finish();
    };
  }

  /** Brings back the drawing from before a reload. */
  async restore() {
    const page = new Image();
    try {
      page.src = localStorage.getItem(STORAGE_KEY) ?? "";
      await page.decode();
    } catch {
      return; // Nothing is stored, or the browser forbids storage.
    }
    this.load(page);
  }

  /** Replaces the drawing, as a step that can be undone. @param {CanvasImageSource | null} page */
  load(page) {
    this.done.push({ page });
    this.undone = [];
    this.#settle();
  }

  undo() {
    this.undone.push(...this.done.splice(-1));
    this.#settle();
  }

  redo() {
    this.done.push(...this.undone.splice(-1));
    this.#settle();
  }

  get isBlank() {
    const { width, height } = this.canvas;
    return !this.context.getImageData(0, 0, width, height).data.some((level) => level < 200);
  }

  /** The drawing as a PNG. `toBlob` would wait for an idle moment, which a busy pen never gives. */
  toFile() {
    const bytes = atob(this.canvas.toDataURL().split(",")[1]);
    return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], { type: "image/png" });
  }

  /** @param {PointerEvent} event */
  #place(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  }

  /** @param {KeyboardEvent} event */
  #movePen(event) {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const size = this.canvas.width;
    if (event.shiftKey) this.#extend(this.penAt);
    this.penAt = this.penAt.map((at, i) => Math.min(Math.max(at + KEY_STEP * direction[i], 0), size));
    if (event.shiftKey) this.#extend(this.penAt);
    const [left, top] = this.penAt.map((at) => `${(100 * at) / size}%`);
    Object.assign(this.cursor.style, { left, top });
    this.cursor.hidden = false;
  }

  /** @param {number[]} point */
  #extend(point, erases = false) {
    if (!this.stroke) {
      this.stroke = { ...this.tool(), points: [point] };
      this.stroke.erases ||= erases;
      this.done.push(this.stroke);
      this.undone = [];
    }
    this.stroke.points.push(point);
    this.#paint({ ...this.stroke, points: this.stroke.points.slice(-2) });
    this.onChange();
  }

  #finish() {
    if (this.stroke) this.#settle();
  }

  #settle() {
    this.stroke = null;
    this.#repaint();
    try {
      localStorage.setItem(STORAGE_KEY, this.canvas.toDataURL());
    } catch {
      // Without storage, only the reload is lost.
    }
    this.onChange();
  }

  #repaint() {
    const start = this.done.findLastIndex((action) => "page" in action);
    for (const action of [{ page: null }, ...this.done.slice(Math.max(start, 0))]) this.#paint(action);
  }

  /** @param {Action} action */
  #paint(action) {
    const { context, canvas } = this;
    if ("page" in action) {
      context.fillStyle = "#fff";
      context.fillRect(0, 0, canvas.width, canvas.height);
      if (action.page) context.drawImage(action.page, 0, 0, canvas.width, canvas.height);
      return;
    }
    context.strokeStyle = action.erases ? "#fff" : "#000";
    context.lineWidth = action.width * (action.erases ? 7 : 1);
    context.lineCap = context.lineJoin = "round";
    context.beginPath();
    context.moveTo(action.points[0][0] - 0.01, action.points[0][1]); // So that a tap leaves a dot.
    for (const [x, y] of action.points) context.lineTo(x, y);
    context.stroke();
  }
}
