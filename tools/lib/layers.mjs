// The rule that includes point one way. docs/architecture.md describes the layers.

const WORLD = ['core', 'mesh', 'land', 'flora', 'building', 'creatures', 'places', 'world'];

/** The layers that each may include, besides itself. */
const BELOW = {
  core: [],
  audio: ['core'],
  gpu: ['core'],
  mesh: ['core'],
  land: ['core'],
  creatures: ['core', 'mesh'],
  flora: WORLD,
  building: WORLD,
  places: WORLD,
  world: WORLD,
  packet: WORLD,
  sim: [...WORLD, 'packet'],
  render: [...WORLD, 'packet', 'gpu'],
  app: [...WORLD, 'audio', 'packet', 'sim', 'render'],
  platform: [...WORLD, 'audio', 'packet', 'sim', 'render', 'app'],
};
/** The only layers that may include each of these folders of system headers. */
const SYSTEM = {
  GLES2: ['gpu', 'platform'],
  GLES3: ['gpu', 'platform'],
  EGL: ['platform'],
  emscripten: ['platform'],
};

/**
 * @param {string} path from the repository's root, such as src/places/valley/site.c
 * @param {string} text
 * @returns {string[]} a message for each include that breaks the rule
 */
export function layerFaults(path, text) {
  /** @type {Record<string, string[] | undefined>[]} */
  const [below, system] = [BELOW, SYSTEM];
  const layer = path.split('/')[1];
  const allowed = below[layer];
  if (!allowed) return [`${path}: src/${layer} is not a layer`];
  return text.split('\n').flatMap((line, i) => {
    const target = /^\s*#\s*include\s*["<](.+?)[">]/.exec(line)?.[1];
    if (!target) return [];
    const [folder] = target.split(/\/|\.h$/);
    const upward = target.includes('/') && below[folder] && folder !== layer && !allowed.includes(folder);
    const inside = folder === 'gpu' && layer !== 'gpu' && target !== 'gpu/gpu.h'; // the rest would bring GL along
    const broken = upward || inside || target.includes('..') || system[folder]?.includes(layer) === false;
    return broken ? [`${path}:${i + 1}: ${layer} may not include ${target}`] : [];
  });
}
