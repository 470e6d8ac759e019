// The globals that TypeScript's DOM library does not know.

declare var jungle: import('./host/api.js').Jungle;

/** Written in by tools/pack-site.mjs. */
declare const OLDEST_BROWSERS: string;

interface WindowEventMap {
  /** From load.js to load-guard.js: something has arrived, and whether more is awaited. */
  'jungle-download': CustomEvent<boolean>;
}

interface Navigator {
  readonly audioSession?: { type: string };
  readonly deviceMemory?: number;
  readonly keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

// In an AudioWorklet.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
