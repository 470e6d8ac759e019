// Times each pass of a frame: on the CPU, and on the GPU where the browser has the timer extension.

const SMOOTHING = 0.1;
const FRAMES_IN_FLIGHT = 6; // the GPU's answers come a few frames late

/**
 * Eases the means towards one frame's times. A pass may run many times in a frame, or not at all.
 * @type {(means: Map<string, number>, times: [pass: string, ms: number][]) => void}
 */
function blend(means, times) {
  const weight = means.size > 0 ? SMOOTHING : 1;
  for (const [pass, ms] of means) means.set(pass, (1 - weight) * ms);
  for (const [pass, ms] of times) if (pass) means.set(pass, (means.get(pass) ?? 0) + weight * ms);
}

/** @param {import('./scene.js').Scene} scene */
export function createPassTimer({ gl, core }) {
  const timer = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  /** @type {Map<string, number>} ms by pass */
  const cpu = new Map();
  /** @type {Map<string, number>} */
  const gpu = new Map();
  /** @type {{query: WebGLQuery, pass: string}[][]} by frame, oldest first */
  const pending = [];

  const dropOldest = () => pending.shift()?.forEach(({ query }) => gl.deleteQuery(query));
  const collect = () => {
    const spoiled = gl.getParameter(timer.GPU_DISJOINT_EXT); // as by a change of the GPU's clock
    while (pending[0]?.every(({ query }) => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE))) {
      if (!spoiled)
        blend(
          gpu,
          pending[0].map(({ query, pass }) => [pass, gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6]),
        );
      dropOldest();
    }
  };

  return {
    cpu,
    gpu,
    hasGpu: Boolean(timer),

    render() {
      if (timer) collect();
      const onGpu = timer && pending.length < FRAMES_IN_FLIGHT && !gl.isContextLost();
      /** @type {[string, number][]} */
      const times = [];
      /** @type {(typeof pending)[number]} */
      const queries = [];
      let start = 0;
      const begin = () => {
        start = performance.now();
        if (!onGpu) return;
        const query = gl.createQuery();
        queries.push({ query, pass: '' });
        gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
      };
      /** @param {string} pass */
      const end = (pass) => {
        times.push([pass, performance.now() - start]);
        if (!onGpu) return;
        gl.endQuery(timer.TIME_ELAPSED_EXT);
        queries[queries.length - 1].pass = pass;
      };
      begin();
      core.renderByPass((pass) => {
        end(pass);
        begin();
      });
      end('');
      blend(cpu, times);
      if (onGpu) pending.push(queries);
    },

    close() {
      while (pending.length > 0) dropOldest();
    },
  };
}
