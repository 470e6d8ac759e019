// Whether this browser gives back what was drawn on a canvas. Some scramble it, against fingerprinting.
import { make } from './page.js';

const SIDE = 16; // pixels
// The mean, in code values of 255. Some browsers only flip a few lowest bits, which no eye can see.
const TOLERATED_ERROR = 4;

const createContext = () =>
  /** @type {CanvasRenderingContext2D} */ (make('canvas', { width: SIDE, height: SIDE }).getContext('2d'));

/** @type {(canvas: HTMLCanvasElement) => Promise<Blob | null>} */
export const toPng = (canvas) => new Promise((resolve) => canvas.toBlob(resolve));

/** Sends a known pattern the way that a photo goes. Call it in a gesture, so that the browser may ask for leave. */
export async function scramblesCanvas() {
  const pattern = new ImageData(SIDE, SIDE);
  pattern.data.set(pattern.data.map((_, i) => (i % 4 === 3 ? 255 : (i * 37) % 256)));
  const [drawn, read] = [createContext(), createContext()];
  drawn.putImageData(pattern, 0, 0);
  const png = await toPng(drawn.canvas);
  if (!png) return false; // the photo's own failure says more
  read.drawImage(await createImageBitmap(png), 0, 0);
  const { data } = read.getImageData(0, 0, SIDE, SIDE);
  const error = data.reduce((sum, value, i) => sum + Math.abs(value - pattern.data[i]), 0) / data.length;
  return error > TOLERATED_ERROR;
}
