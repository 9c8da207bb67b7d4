/** Joins the canvas and the controls to the photo, the 3D view and the strip. */

import { inOrder, LostServer, listModels, post } from "./api.js";
import { Controls } from "./controls.js";
import { byId, download, make, title } from "./dom.js";
import { Pad } from "./pad.js";
import { Viewer } from "./viewer.js";

const EXAMPLES = ["waves", "beard", "bob", "curls"];
/** @param {string} id */ const input = (id) => byId(id, HTMLInputElement);
/** @param {string} id */ const button = (id) => byId(id, HTMLButtonElement);
/** @param {string} id */ const element = (id) => byId(id, HTMLElement);
const photo = byId("photo", HTMLImageElement);
const message = element("message");

/** @type {import("./api.js").Model} */ let model;
/** @type {Viewer | null} */ let viewer = null;
let isDropped = false; // Whether the last update was lost with the server.

/** @param {Error} error */
function report(error) {
  message.textContent = error.message;
  if (error instanceof LostServer && !isDropped) {
    isDropped = true;
    setTimeout(() => {
      isDropped = false;
      update();
    }, 3000);
  }
}

/** The server's answer for the present drawing, or null if that is blank. @param {string} path */
async function answer(path, format = "png") {
  if (pad.isBlank) return null;
  const fit = String(input("fit").checked);
  return post(path, { sketch: pad.toFile(), model: model.name, fit, format, ...controls.fields });
}

async function showPhoto() {
  const file = await answer("predict");
  URL.revokeObjectURL(photo.src);
  if (file) {
    photo.src = URL.createObjectURL(file);
    await photo.decode();
  }
  photo.hidden = !file;
  element("photo-hint").hidden = Boolean(file);
  message.textContent = "";
}

async function showMesh() {
  if (!viewer) return;
  const file = model.route ? await answer("predict", "glb") : null;
  await viewer.show(file);
  element("mesh-hint").hidden = Boolean(file);
}

async function showStrip() {
  const names = model.attributes;
  const file = names.length ? await answer("variations") : null;
  element("variations").hidden = !file;
  if (!file || names !== model.attributes) return;
  const strip = await createImageBitmap(file);
  element("strip")
    .querySelectorAll("canvas")
    .forEach((tile, index) => {
      tile.width = tile.height = strip.height;
      tile.getContext("2d")?.drawImage(strip, -index * strip.height, 0);
    });
  strip.close();
}

const updates = [inOrder(showPhoto, report), inOrder(showMesh, report, 150), inOrder(showStrip, report, 450)];

function update() {
  button("undo").disabled = !pad.done.length;
  button("redo").disabled = !pad.undone.length;
  for (const start of updates) start();
}

const tool = () => ({ width: input("width").valueAsNumber, erases: input("eraser").checked });
const pad = new Pad(byId("canvas", HTMLCanvasElement), element("cursor"), tool, update);
const controls = new Controls(byId("controls", HTMLFormElement), update);

/** @param {import("./api.js").Model} chosen */
function choose(chosen) {
  model = chosen;
  const tiles = model.attributes.map((name) => {
    const onclick = () => controls.toggle(name);
    return make("button", { type: "button", onclick }, make("canvas"), make("span", {}, title(name)));
  });
  element("strip").replaceChildren(...tiles);
  controls.show(model);
}

/** @param {Blob | undefined} file */
async function open(file, source = "drawing") {
  if (!file) return;
  await post("sketch", { sketch: file, model: model.name, source })
    .then(async (clean) => pad.load(await createImageBitmap(clean)))
    .catch(report);
}

/** @param {string} format */
async function save(format) {
  if (pad.isBlank) throw new Error("The canvas is blank: draw a face first.");
  const file = format === "sketch" ? pad.toFile() : await answer("predict", format);
  if (file) download(file, format === "sketch" ? "sketch.png" : `face.${format}`);
}

function connectDrawing() {
  button("undo").onclick = () => pad.undo();
  button("redo").onclick = () => pad.redo();
  button("clear").onclick = () => pad.load(null);
  input("fit").onchange = update;
  document.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) pad.redo();
    else pad.undo();
  };
  for (const name of EXAMPLES) {
    const picture = make("img", { src: `examples/${name}.png`, alt: `Example: ${name}` });
    element("examples").append(make("button", { type: "button", onclick: () => pad.load(picture) }, picture));
  }
}

function connectFiles() {
  const picker = input("file");
  for (const source of ["drawing", "photo"]) {
    button(`open-${source}`).onclick = () => {
      picker.value = "";
      picker.onchange = () => open(picker.files?.[0], source);
      picker.click();
    };
  }
  document.onpaste = (event) => open(event.clipboardData?.files[0]);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
  for (const choice of element("downloads").querySelectorAll("button")) {
    choice.onclick = () => save(choice.value).catch(report);
  }
}

function connectViewer() {
  try {
    viewer = new Viewer(byId("mesh", HTMLCanvasElement));
  } catch {
    element("mesh-hint").textContent = "This browser has no WebGL. The downloads still work.";
  }
  input("clay").onchange = input("textured").onchange = () => viewer?.setClay(input("clay").checked);
}

async function start() {
  const models = await listModels();
  for (const option of models) {
    const checked = option === models[0];
    const radio = make("input", { type: "radio", name: "model", checked, onchange: () => choose(option) });
    element("models").append(make("label", {}, radio, option.name, make("small", {}, option.route)));
  }
  connectViewer();
  choose(models[0]);
  connectDrawing();
  connectFiles();
  await pad.restore();
}

start().catch((error) => {
  message.textContent = error.message;
});
