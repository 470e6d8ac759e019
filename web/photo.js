// Photo mode's panel. It stays open while the camera moves, so the pointer is free.
import { inputKind } from './device.js';
import { element, showNotice } from './page.js';
import { cameraRow, CAMERAS, lensRows, subjectRow } from './photo-rows.js';
import { savePhoto } from './share.js';
import { buildRow } from './widgets.js';

const OPTIONS = ['camera', 'subject', 'fov', 'focus', 'timescale'];

/**
 * @param {import('./walk.js').Walk} walk
 * @param {HTMLElement} canvas
 * @returns {() => void} shows the options as they are now; keys, gestures and animals all change them
 */
export function createPhotoPanel(walk, canvas) {
  const { core } = walk;
  const panel = element('photo');
  const rows = [cameraRow(core, CAMERAS), ...lensRows(core), subjectRow(core)];
  const refreshers = rows.map((row) => {
    const { node, refresh } = buildRow(row, (value) => row.set?.(value), showNotice);
    element('hint').before(node);
    return refresh;
  });

  const fold = element('fold');
  fold.onclick = () => (fold.ariaExpanded = String(fold.ariaExpanded !== 'true'));
  element('save').onclick = () => savePhoto(walk);
  element('frame').onclick = element('leave').onclick = () => walk.togglePhotoMode();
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
    element('jump').ariaLabel = camera === 'walk' ? 'Jump' : 'Rise';
    if (camera !== 'walk' && document.pointerLockElement) document.exitPointerLock();
    if (camera === 'walk' && walk.walking) canvas.focus();
    for (const refresh of refreshers) refresh();
  };
}
