// The map's dialog: its buttons and keys, and the slice of work that it does in each frame.
import { watchMapGestures } from '../input/map-gestures.js';
import { MapPicture } from './map-picture.js';
import { element, make, write } from './page.js';

const WORK_MS = { moving: 6, still: 11, first: 50 }; // in one frame
const LONGEST_STEP_SECONDS = 0.1;
const MOST_DENSITY = 2; // pixels in a point
const PAN_POINTS_PER_SECOND = 520;
const DOUBLINGS_PER_SECOND = 2.5;
const DOUBLE_TAP_MS = 400; // the second half of one on the button that opens the map must not travel
const COVERS = ['map-tools', 'map-scale', 'map-foot'];
/** @type {Record<string, number | undefined>} by the letter, since these two are far apart on other layouts */
const ZOOM_KEYS = { '+': 2, '=': 2, '-': 0.5, _: 0.5 };

/** @param {number} metres */
const printLength = (metres) => (metres < 1000 ? `${metres} m` : `${metres / 1000} km`);

export class MapDialog {
  #root = element('map');
  #surface = element('map-surface');
  /** @type {MapPicture | undefined} while it is open */
  #picture;
  #size = { width: 0, height: 0, density: 0 };
  #seed = '';
  #openedAt = 0;
  #shownAt = 0;
  #request = 0;
  #stale = false; // the picture
  #told = false; // whether the words are those of the present view

  /**
   * @param {import('../host/walk.js').Walk} walk
   * @param {(error: unknown) => void} onError must close it
   */
  constructor(walk, onError) {
    this.onError = onError;
    this.walk = walk;
    this.core = walk.core;
    watchMapGestures(this.#surface, this.#move, (x, y) => {
      if (performance.now() > this.#openedAt + DOUBLE_TAP_MS) this.go(x, y);
    });
    const actions = {
      close: () => walk.closeMap(),
      in: () => this.zoom(2),
      out: () => this.zoom(0.5),
      centre: () => this.centre(),
      go: () => this.go(),
    };
    for (const [name, act] of Object.entries(actions)) {
      element(`map-${name}`).onclick = ({ detail }) => {
        if (detail) this.#surface.focus(); // or Enter would press it again
        act();
      };
    }
    addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (ZOOM_KEYS[key] && !ctrlKey && !metaKey) this.zoom(ZOOM_KEYS[key]);
    });
  }

  /** A script may change the seed under it. */
  get #usable() {
    return this.#picture && this.core.hasWorld() && this.#seed === this.core.get('seed');
  }

  /** @type {import('../host/core.js').Core['mapMove']} */
  #move = (...how) => {
    if (!this.#usable) return;
    this.core.mapMove(...how);
    this.#stale = true;
    this.#told = false;
  };

  /** @type {(zoom: number, right?: number, down?: number) => void} about the cross */
  zoom(zoom, right = 0, down = 0) {
    this.#move(this.#size.width / 2, this.#size.height / 2, zoom, right, down, true);
  }

  /** @type {(held: {forward: number, right: number, pitch: number}, seconds: number) => void} */
  steer({ forward, right, pitch }, seconds) {
    const points = PAN_POINTS_PER_SECOND * seconds;
    if (!forward && !right && !pitch) return;
    this.zoom(2 ** (pitch * DOUBLINGS_PER_SECOND * seconds), -right * points, forward * points);
  }

  centre() {
    if (this.#usable) this.core.mapCentre();
  }

  /** Goes to a point, or else to the cross. */
  go(x = this.#size.width / 2, y = this.#size.height / 2) {
    if (!this.#usable) return;
    const refusal = this.core.mapGo(x, y);
    if (!refusal) return void this.walk.resume();
    this.#tell(refusal, true);
  }

  /** @type {(text: string, refusal: boolean) => void} */
  #tell(text, refusal) {
    this.#told = true;
    write(element('map-status'), text);
    element('map-status').classList.toggle('refusal', refusal);
  }

  open() {
    this.close();
    this.#picture = new MapPicture(this.core);
    this.#surface.append(this.#picture.canvas);
    this.#root.hidden = false;
    this.#surface.focus();
    this.#seed = this.core.get('seed');
    this.#size.density = 0;
    this.#openedAt = performance.now();
    this.core.mapOpen();
    this.#shownAt = Infinity;
    this.#request = requestAnimationFrame(this.#refresh);
    this.#frame(0, WORK_MS.first);
  }

  close() {
    cancelAnimationFrame(this.#request);
    this.#picture?.discard();
    this.#picture = undefined;
    this.#root.hidden = true;
  }

  /** @param {MapPicture} picture */
  #fit(picture) {
    const { clientWidth: width, clientHeight: height } = this.#root;
    const size = { width, height, density: Math.min(devicePixelRatio, MOST_DENSITY) };
    if (String(Object.values(size)) === String(Object.values(this.#size))) return;
    this.#size = size;
    this.core.mapResize(width, height, size.density);
    picture.resize(width, height, size.density);
    this.zoom(1);
  }

  /** @param {number} now */
  #refresh = (now) => {
    const seconds = Math.min(Math.max(now - this.#shownAt, 0) / 1000, LONGEST_STEP_SECONDS);
    this.#shownAt = now;
    this.#request = requestAnimationFrame(this.#refresh);
    try {
      this.walk.controls?.steer(seconds);
      this.#frame(seconds);
    } catch (error) {
      this.onError(error);
    }
  };

  /** @type {(seconds: number, ms?: number) => void} */
  #frame(seconds, ms) {
    const { core } = this;
    const picture = this.#picture;
    if (!picture || !core.hasWorld()) return;
    if (!this.#usable) return this.open();
    this.#fit(picture);
    const moved = core.mapStep(seconds);
    const moving = moved || this.#stale;
    // Where drawing is slow, so few frames would take long to finish it.
    ms ??= moving ? WORK_MS.moving : Math.max(WORK_MS.still, (1000 * seconds) / 3);
    const end = performance.now() + ms;
    let worked = false;
    for (let work; performance.now() < end && !(work = core.mapWork()).done; worked = true) {
      if (work.pixels) picture.keep(work);
    }
    this.#stale = false;
    if (moved) this.#told = false;
    if (!moving && !this.#told)
      this.#tell(core.mapDescribe(this.#size.width / 2, this.#size.height / 2), false);
    const busy = moving || worked;
    if (!busy && this.#surface.ariaBusy === 'false') return;
    COVERS.forEach((id, i) => core.mapCover(i, element(id).getBoundingClientRect()));
    const sheet = core.mapSheet();
    picture.draw(sheet);
    element('map-bar').style.width = `${sheet.barPoints}px`;
    write(element('map-bar'), printLength(sheet.barMetres));
    write(element('map-contours'), `Contours every ${sheet.contourMetres} m`);
    this.#surface.ariaBusy = String(busy);
    if (busy) return;
    const names = Array.from({ length: sheet.labels }, (_, i) => make('li', {}, core.mapLabel(i).text));
    element('map-names').replaceChildren(...names);
  }
}
