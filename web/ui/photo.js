// Photo mode's panel. It stays open while the camera moves, so the pointer is free.
import { inputKind } from '../host/device.js';
import { MANUAL } from '../host/options.js';
import { element, showNotice } from './page.js';
import { cameraRow, inPhotoMode, lensRows, photoCameras, subjectRow } from './photo-rows.js';
import { savePhoto } from './share.js';
import { buildRow } from './widgets.js';

const OPTIONS = ['camera', 'subject', 'fov', 'focus', 'timescale', 'solo'];
/** A small screen shows one part of the panel at a time. They are in the order of the rows. */
const PARTS = ['Camera', 'Speed', 'Lens', 'Focus'];

/** @param {HTMLElement[]} nodes of the rows; any beyond PARTS go with the first */
function createPartPicker(nodes) {
  let chosen = PARTS[0];
  /** @param {unknown} part */
  const choose = (part) => {
    chosen = String(part);
    nodes.forEach((node, i) => node.classList.toggle('unpicked', (PARTS[i] ?? PARTS[0]) !== chosen));
    picker.refresh();
  };
  const choices = Object.fromEntries(PARTS.map((part) => [part, part]));
  const picker = buildRow(
    { kind: 'choice', label: 'Adjust', choices, get: () => chosen },
    choose,
    showNotice,
  );
  choose(chosen);
  return Object.assign(picker.node, { id: 'parts' });
}

/**
 * @param {import('../host/walk.js').Walk} walk
 * @param {HTMLElement} canvas
 * @returns {() => void} shows the options as they are now; keys, gestures and animals all change them
 */
export function createPhotoPanel(walk, canvas) {
  const { core } = walk;
  const panel = element('photo');
  const rows = [cameraRow(core, photoCameras(core)), ...lensRows(core), subjectRow(core)];
  const built = rows.map((row) => buildRow(row, (value) => row.set?.(value), showNotice));
  element('hint').before(createPartPicker(built.map(({ node }) => node)), ...built.map(({ node }) => node));

  const fold = element('fold');
  fold.onclick = () => (fold.ariaExpanded = String(fold.ariaExpanded !== 'true'));
  element('save').onclick = () => savePhoto(walk);
  element('frame').onclick = element('leave').onclick = () => walk.togglePhotoMode();
  const endSolo = element('end-solo');
  endSolo.onclick = () => {
    core.set('solo', '');
    if (!inPhotoMode(core) && !MANUAL) walk.resume();
  };
  // Or Space would press the last control again, and not lift the camera.
  panel.onpointerup = () => setTimeout(() => inputKind() === 'mouse' && canvas.focus());

  let shown = '';
  return () => {
    const camera = core.get('camera');
    const now =
      camera === 'walk' ? camera : [OPTIONS.map(core.get), rows.map((row) => row.enabled?.())].join();
    if (now === shown) return;
    shown = now;
    document.body.dataset.camera = camera;
    const amongOthers = !core.get('solo');
    // Unfolded, the panel would cover what is shown alone.
    if (endSolo.hidden !== amongOthers) fold.ariaExpanded = String(amongOthers);
    endSolo.hidden = amongOthers;
    if (camera !== 'walk' && document.pointerLockElement) document.exitPointerLock();
    if (camera === 'walk' && walk.walking) canvas.focus();
    for (const { refresh } of built) refresh();
  };
}
