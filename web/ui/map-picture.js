// Draws the map's sheet as the C side has laid it out: its tiles, its names and the visitor.
import { APP_MAP_TILE_SIDE } from '../../build/web/bindings.js';
import { make } from './page.js';

const PAPER = '#dfe3c8';
const HALO = '#f8f6e6d0';
const WATER_INK = '#174f80';
/** @type {Record<string, {face: string, ink: string, sign?: string}>} `sign` is an SVG path round the mark */
const STYLES = {
  view: { face: 'bold', ink: '#7d1d10', sign: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  peak: { face: '', ink: '#2b2118', sign: 'M0-5L5 4H-5z' },
  island: { face: 'bold', ink: '#2b2118' },
  bay: { face: 'italic', ink: WATER_INK },
  lake: { face: 'italic', ink: WATER_INK },
  river: { face: 'italic', ink: WATER_INK },
};
const VISITOR = { ink: '#d3261c', sign: 'M0-12L8 9L0 4.5L-8 9z' };

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const makeCanvas = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (make('canvas', { width, height }).getContext('2d'));

export class MapPicture {
  /** @type {CanvasRenderingContext2D[]} by slot */
  #tiles = [];
  #pen = makeCanvas(1, 1);
  #density = 1;
  #serif = getComputedStyle(document.body).getPropertyValue('--serif');
  canvas = this.#pen.canvas;

  /** @param {import('../host/core.js').Core} core */
  constructor(core) {
    this.core = core;
  }

  /** @type {(width: number, height: number, density: number) => void} */
  resize(width, height, density) {
    this.#density = density;
    Object.assign(this.canvas, { width: Math.round(width * density), height: Math.round(height * density) });
  }

  /** @param {import('../../build/web/bindings.js').MapWork} work that has finished a tile */
  keep({ slot, pixels }) {
    const image = new ImageData(APP_MAP_TILE_SIDE, APP_MAP_TILE_SIDE);
    image.data.set(this.core.heap.subarray(pixels, pixels + image.data.length));
    (this.#tiles[slot] ??= makeCanvas(image.width, image.height)).putImageData(image, 0, 0);
  }

  /** Safari counts a canvas's memory until it is collected, unless it is emptied. */
  discard() {
    [this.#pen, ...this.#tiles].forEach((pen) => pen && (pen.canvas.width = 0));
    this.canvas.remove();
  }

  /** @type {(x: number, y: number, angle: number) => void} */
  #moveTo(x, y, angle) {
    this.#pen.setTransform(this.#density, 0, 0, this.#density, x * this.#density, y * this.#density);
    this.#pen.rotate(angle);
  }

  /** @param {{ink: string, sign?: string}} style */
  #sign({ ink, sign }) {
    const path = new Path2D(sign);
    this.#pen.fillStyle = ink;
    this.#pen.stroke(path);
    this.#pen.fill(path);
  }

  /** @param {import('../../build/web/bindings.js').MapSheet} sheet */
  draw(sheet) {
    const pen = this.#pen;
    pen.resetTransform();
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    for (let i = 0; i < sheet.tiles; i++) {
      const { slot, left, top, right, bottom } = this.core.mapTile(i);
      // On whole pixels, or the paper would show between them.
      const [x0, y0, x1, y1] = [left, top, right, bottom].map((edge) => Math.round(edge * this.#density));
      pen.drawImage(this.#tiles[slot].canvas, x0, y0, x1 - x0, y1 - y0);
    }
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(pen, { strokeStyle: HALO, lineWidth: 3 });
    for (let i = 0; i < sheet.labels; i++) {
      const { kind, text, markX, markY, x, y, angle, size, width } = this.core.mapLabel(i);
      this.#moveTo(markX, markY, 0);
      this.#sign(STYLES[kind]);
      this.#moveTo(x, y, angle);
      pen.font = `${STYLES[kind].face} ${size}px ${this.#serif}`;
      pen.strokeText(text, 0, 0, width);
      pen.fillText(text, 0, 0, width);
    }
    this.#moveTo(sheet.visitorX, sheet.visitorY, (sheet.heading * Math.PI) / 180);
    Object.assign(pen, { strokeStyle: '#fff', lineWidth: 4 });
    this.#sign(VISITOR);
  }
}
