/** The 3D view. It draws only when something has changed. */

import * as THREE from "../vendor/three.js";

const TURN = 0.12;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Viewer {
  /** @type {THREE.Mesh | null} */ face = null;
  /** @type {THREE.MeshStandardMaterial | null} */ textured = null;
  clay = new THREE.MeshStandardMaterial({ color: 0x9a8878, roughness: 0.55, side: THREE.DoubleSide });
  isClay = false;

  /** Throws if the browser has no WebGL. @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.camera = new THREE.PerspectiveCamera(22, 1, 0.05, 5);
    this.camera.position.set(-0.24, 0.02, 0.53);
    this.ambient = new THREE.AmbientLight();
    this.lamp = new THREE.DirectionalLight();
    this.lamp.position.set(-0.2, 0.5, 0.1);
    this.scene = new THREE.Scene().add(this.ambient, this.camera.add(this.lamp));

    const orbit = new THREE.OrbitControls(this.camera, canvas);
    Object.assign(orbit, { enablePan: false, minDistance: 0.3, maxDistance: 1.2 });
    Object.assign(orbit, { minAzimuthAngle: -1.6, maxAzimuthAngle: 1.6 });
    orbit.addEventListener("change", () => this.#draw());
    canvas.onkeydown = (event) => {
      const direction = ARROWS[event.key];
      if (!direction) return;
      event.preventDefault();
      orbit.rotateLeft(-TURN * direction[0]);
      orbit.rotateUp(-TURN * direction[1]);
    };
    new ResizeObserver(() => {
      this.renderer.setSize(canvas.clientWidth, canvas.clientWidth, false);
      this.#draw();
    }).observe(canvas);
  }

  /** Shows a GLB file, or nothing. @param {Blob | null} file */
  async show(file) {
    const loaded = file && (await new THREE.GLTFLoader().parseAsync(await file.arrayBuffer(), ""));
    this.face?.removeFromParent().geometry.dispose();
    this.textured?.map?.dispose();
    this.textured?.dispose();
    const face = loaded?.scene.getObjectByProperty("isMesh", true);
    this.face = face instanceof THREE.Mesh ? face : null;
    if (this.face) {
      this.textured = /** @type {THREE.MeshStandardMaterial} */ (this.face.material);
      this.face.geometry.center();
      this.scene.add(this.face);
    }
    this.#draw();
  }

  /** @param {boolean} isClay */
  setClay(isClay) {
    this.isClay = isClay;
    this.#draw();
  }

  #draw() {
    // A photo has its own shading, so it gets little more.
    this.ambient.intensity = this.isClay ? 0.7 : 2.3;
    this.lamp.intensity = this.isClay ? 3 : 1.2;
    if (this.face && this.textured) this.face.material = this.isClay ? this.clay : this.textured;
    this.renderer.render(this.scene, this.camera);
  }
}
