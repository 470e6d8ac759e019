// Downloads and starts the build of the C program that suits this page.
import { bind, OUT_OF_MEMORY } from './core.js';
import { DOWNLOAD_FAILED, downloadWasm } from './download.js';

const THREAD_START_MS = 8000;

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
const TYPE_SECTION_WITH_V128 = [1, 5, 1, 96, 0, 1, 123];

async function requireWasm() {
  if (typeof WebAssembly !== 'object') {
    throw new Error(
      'WebAssembly is switched off in this browser, perhaps by a lockdown or security mode. Allow this site there.',
    );
  }
  await WebAssembly.compile(Uint8Array.from(EMPTY_MODULE)).catch(() => {
    throw new Error(
      "This site's content security policy blocks WebAssembly. It must allow 'wasm-unsafe-eval'.",
    );
  });
  if (!WebAssembly.validate(Uint8Array.from([...EMPTY_MODULE, ...TYPE_SECTION_WITH_V128]))) {
    throw new Error('This browser lacks WebAssembly SIMD. Update it: Safari has it from version 16.4.');
  }
}

/** @param {unknown} cause */
const lacksMemory = (cause) => /memory/i.test(String(cause));

/** @param {boolean} awaited whether load-guard.js should offer Retry if nothing more arrives */
const tellGuard = (awaited) => dispatchEvent(new CustomEvent('jungle-download', { detail: awaited }));
tellGuard(false); // the page's own script is here

/**
 * @param {'threaded' | 'plain'} build
 * @returns {Promise<() => Promise<any>>} starts the module
 */
async function download(build) {
  const stopper = new AbortController();
  const onArrival = () => stopper.signal.aborted || tellGuard(true);
  onArrival();
  try {
    const [glue, wasmBinary] = await Promise.all([
      import(new URL(`${build}.js`, import.meta.url).href).finally(onArrival),
      downloadWasm(new URL(`${build}.wasm.xz`, import.meta.url), onArrival, stopper.signal),
    ]);
    return () => glue.default({ wasmBinary });
  } catch (cause) {
    throw new Error(lacksMemory(cause) ? OUT_OF_MEMORY : DOWNLOAD_FAILED, { cause });
  } finally {
    stopper.abort();
    tellGuard(false);
  }
}

/** Resolves to nothing if the threaded build cannot start. A worker that fails to load never rejects. */
async function startThreaded() {
  const start = await download('threaded');
  const timeout = new Promise((resolve) => setTimeout(resolve, THREAD_START_MS));
  return Promise.race([start().catch(() => undefined), timeout]);
}

async function startPlain() {
  const start = await download('plain');
  return start().catch((cause) => {
    throw lacksMemory(cause) ? new Error(OUT_OF_MEMORY, { cause }) : cause;
  });
}

/** @param {WebGL2RenderingContext} gl */
export async function loadCore(gl) {
  await requireWasm();
  const threaded = crossOriginIsolated ? await startThreaded() : undefined;
  return bind(threaded ?? (await startPlain()), gl);
}
