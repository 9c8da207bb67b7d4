/** Talking to the server. */

/**
 * @typedef {object} Model
 * @property {string} name
 * @property {string[]} attributes
 * @property {string[]} exclusive Attributes of which at most one is on.
 * @property {string[]} colors
 * @property {string} route How it reaches 3D; empty if it does not draw faces.
 */

export class LostServer extends Error {
  message = "The server cannot be reached. Your drawing is kept; start `sketchgan serve` again.";
}

/** @param {string} path @param {RequestInit} [options] */
async function ask(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new LostServer();
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.detail ?? `The server failed (${response.status}).`);
}

/** @returns {Promise<Model[]>} */
export async function listModels() {
  return (await ask("models")).json();
}

/** @param {string} path @param {Record<string, string | Blob>} fields */
export async function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return (await ask(path, { method: "POST", body })).blob();
}

/**
 * Makes a job safe to ask for at any rate. One run is under way at a time, so a late answer
 * cannot replace a newer one, and the last request always gets a run of its own.
 * @param {() => Promise<void>} job
 * @param {(error: Error) => void} report
 * @param {number} calm Milliseconds without a request before a run starts.
 */
export function inOrder(job, report, calm = 0) {
  let isRunning = false;
  let isWanted = false;
  let timer = 0;
  async function run() {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await job().catch(report);
    }
    isRunning = false;
  }
  return () => {
    if (!calm) return void run();
    clearTimeout(timer);
    timer = setTimeout(run, calm);
  };
}
