// Downloads that tell a slow connection from a dead one.
import xz from 'xz-decompress'; // CommonJS, whose names Node cannot import

export const DOWNLOAD_FAILED = 'The download failed. Check the connection, then retry.';
/** A download has stalled when nothing of it has come for this long. */
export const STALL_MS = 15_000;

/**
 * The bytes of a WASM module that is packed with xz, whatever type the server gives it.
 * @param {URL} url
 * @param {() => void} onArrival called for each piece
 * @param {AbortSignal} [signal]
 */
export async function downloadWasm(url, onArrival, signal) {
  const { body } = await fetch(url, { signal });
  const watched = new TransformStream({
    transform(piece, output) {
      onArrival();
      output.enqueue(piece);
    },
  });
  // The library unpacks one stream at a time, so one that has stalled must not be given to it.
  const packed = await new Response(body?.pipeThrough(watched)).blob();
  /** @type {any[]} */
  const pieces = [];
  // A Response would hide the cause of a failure, which may be a lack of memory.
  await new xz.XzReadableStream(packed.stream()).pipeTo(
    new WritableStream({ write: (piece) => void pieces.push(piece) }),
  );
  return new Blob(pieces).arrayBuffer();
}

/**
 * Rejects, and aborts the signal, if `work` fails or goes too long without calling `onArrival`.
 * @template Result
 * @param {(onArrival: () => void, signal: AbortSignal) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function unlessStalled(work) {
  const stopper = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watch;
  try {
    return await new Promise((resolve, reject) => {
      const onArrival = () => {
        clearTimeout(watch);
        watch = setTimeout(() => reject(new Error('the download has stalled')), STALL_MS);
      };
      onArrival();
      work(onArrival, stopper.signal).then(resolve, reject);
    });
  } catch (error) {
    stopper.abort();
    throw error;
  } finally {
    clearTimeout(watch);
  }
}
