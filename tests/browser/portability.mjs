// Holds the renderer to what the weakest WebGL2 device guarantees, which the test machine's driver does not.
import { expect } from '@playwright/test';

/** Runs before the page's scripts: offers only half-float targets, as some phones do, and notes what is used. */
export function watchPortability() {
  const gl = WebGL2RenderingContext.prototype;
  const seen = { drawBuffers: 0, volumeSide: 0, blockBytes: 0, blockWrites: 0, sources: [], order: '' };
  window.portability = seen;
  const watch = (name, note) => {
    const call = gl[name];
    gl[name] = function (...args) {
      note(...args);
      return call.apply(this, args);
    };
  };
  const most = (key, value) => (seen[key] = Math.max(seen[key], value));

  watch('drawBuffers', (buffers) => most('drawBuffers', buffers.length));
  watch('texStorage3D', (target, levels, format, ...sides) => {
    if (target === gl.TEXTURE_3D) most('volumeSide', Math.max(...sides));
  });
  watch('bufferData', (target, data, usage, offset, length) => {
    if (target === gl.UNIFORM_BUFFER) most('blockBytes', length ?? data.byteLength ?? data);
  });
  watch('bufferSubData', (target) => target === gl.UNIFORM_BUFFER && seen.blockWrites++);
  watch('shaderSource', (shader, source) => seen.sources.includes(source) || seen.sources.push(source));
  watch('linkProgram', () => (seen.order += 'L'));
  watch('getProgramParameter', (program, name) => name === gl.LINK_STATUS && (seen.order += 'Q'));

  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return /EXT_color_buffer_float|float_linear|float_blend/.test(name)
      ? null
      : getExtension.call(this, name);
  };
}

export async function expectPortable(page) {
  const seen = await page.evaluate(() => {
    window.portability.blockWrites = 0;
    jungle.render();
    return window.portability;
  });
  const within = (name, low, high) =>
    expect(seen[name] >= low && seen[name] <= high, `${name} ${seen[name]}`).toBe(true);
  within('drawBuffers', 1, 4);
  within('volumeSide', 1, 256);
  within('blockBytes', 1, 16384);
  within('blockWrites', 1, 1);
  expect(seen.order, 'every program is submitted before any is asked about').not.toMatch(/(^|Q)L{1,9}Q/);

  expect(seen.sources.length).toBeGreaterThan(20);
  for (const source of seen.sources) {
    const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
    expect(code).not.toMatch(/\b(flat (in|out)|mediump|lowp)\b/);
    expect(code).toContain('precision highp float');
    const varyings = [...code.matchAll(/^out \w+ ([^;]+);/gm)].flatMap(([, names]) => names.split(','));
    expect(varyings.length).toBeLessThanOrEqual(15);
  }
}
