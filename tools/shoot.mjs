#!/usr/bin/env node
import { mkdirSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { withBrowser } from './lib/browser-host.mjs';
import { COMMON_OPTIONS, COMMON_USAGE, main, make, numbers, readSetup, ROOT, run } from './lib/cli.mjs';
import { withHeadless } from './lib/headless-host.mjs';
import { replace } from './lib/replace.mjs';

const USAGE = `Takes settled stills. With no place given, it shoots what --set t, place, view or subject shows, or else
the five stops.
usage: tools/shoot [options]
  --stops 1,4        stops, from 1 to 5
  --t 0.2,0.35       places along the trail
  --camera X,Y,Z,TX,TY,TZ,FOV
  --solo NAME,NAME   things, species, figures or textures, each alone
  --look=YAW,PITCH   turn by these degrees at each place
  --time SECONDS     advance the world first
  --sheet            every solo name (or those of --solo), joined into sheet.png
  --blind            label the sheet with numbers only, and print the key
  --browser          use Chromium instead of the headless host
  --watch            stay running, and shoot again after each shader edit
${COMMON_USAGE}
  --size WxH         default 1280x720, or 480x480 for a sheet
  --out FOLDER       default build/shots`;

const OPTIONS = /** @type {const} */ ({
  ...COMMON_OPTIONS,
  stops: { type: 'string' },
  t: { type: 'string' },
  camera: { type: 'string' },
  solo: { type: 'string' },
  look: { type: 'string' },
  time: { type: 'string', default: '0' },
  sheet: { type: 'boolean' },
  blind: { type: 'boolean' },
  browser: { type: 'boolean' },
  watch: { type: 'boolean' },
});
const SHEET_STYLE = '-font DejaVu-Sans -pointsize 20 -fill #eee -background #111 -geometry +6+6 -depth 8';
/** Options that put the camera somewhere. */
const PLACING = ['t', 'place', 'view', 'subject'];
const EDIT_POLL_MS = 200;

/** @typedef {import('./lib/headless-host.mjs').Place & {name: string}} Shot */
/** @typedef {import('./lib/headless-host.mjs').HeadlessHost | import('./lib/browser-host.mjs').BrowserHost} Host */

/** @type {(solo: string) => Shot} */
const soloShot = (solo) => ({ name: `solo-${solo.replace(/[^\w-]/g, '_')}`, solo });

/**
 * Solo shots come last, because the browser host stays in solo once it is set.
 * @type {(values: {stops?: string, t?: string, camera?: string, solo?: string, sheet?: boolean},
 *   options: [string, string][]) => Shot[]}
 */
function listShots({ stops, t, camera, solo, sheet }, options) {
  const [placing] = options.find(([key]) => PLACING.includes(key.trim().toLowerCase())) ?? [];
  const placed = stops || t || camera || solo || sheet;
  if (placing && placed)
    throw new Error(`--set ${placing} puts the camera somewhere, so it takes no other place`);
  if (placing) return [{ name: 'view' }];
  if (!placed) stops = '1,2,3,4,5';
  return [
    ...(stops ? numbers('stops', stops, { min: 1, max: 5, whole: true }) : []).map((stop) => ({
      name: `stop-${stop}`,
      stop,
    })),
    ...(t ? numbers('t', t, { min: 0, max: 1 }) : []).map((t) => ({ name: `t-${t}`, t })),
    ...(camera ? [{ name: 'camera', camera: numbers('camera', camera, { count: 7 }) }] : []),
    ...(solo?.split(',') ?? []).map(soloShot),
  ];
}

/** @type {(shots: Shot[], out: string, blind?: boolean) => Promise<void>} */
async function joinSheet(shots, out, blind) {
  const tiles = shots.flatMap(({ name, solo }, i) => [
    '-label',
    blind ? `${i + 1}` : (solo ?? name),
    `${out}/${name}.png`,
  ]);
  await replace(`${out}/sheet.png`, (partial) =>
    run('montage', [...SHEET_STYLE.split(' '), ...tiles, partial]),
  );
  if (blind) shots.forEach(({ name, solo }, i) => console.log(`${i + 1}: ${solo ?? name}`));
  console.log(`${out}/sheet.png`);
}

/**
 * Never returns. A shader that does not compile ends the host, and the next edit starts another.
 * @type {(setup: import('./lib/cli.mjs').Setup, first: (host: Host) => Promise<void>, again: (host: Host) => Promise<void>) => Promise<void>}
 */
async function watchShaders(setup, first, again) {
  let edited = false;
  watch(`${ROOT}/shaders`, { recursive: true }, () => (edited = true));
  const nextEdit = async () => {
    console.log('waiting for a shader edit');
    do await sleep(EDIT_POLL_MS);
    while (!edited);
    edited = false;
  };
  for (;;) {
    await withHeadless(setup, async (host) => {
      await first(host);
      for (;;) {
        await nextEdit();
        make('shaders');
        host.send('reload');
        await again(host);
      }
    }).catch((error) => console.error(error.message));
    await nextEdit();
  }
}

await main(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  if (values.watch && values.browser)
    throw new Error('--watch needs the headless host, so leave out --browser');
  if (values.blind && !values.sheet) throw new Error('--blind goes with --sheet');
  const setup = readSetup(values, values.sheet ? '480x480' : '1280x720');
  const look = values.look ? numbers('look', values.look, { count: 2 }) : undefined;
  const [seconds] = numbers('time', values.time, { count: 1, min: 0, max: 3600 });
  const out = values.out ?? `${ROOT}/build/shots`;
  let shots = listShots(values, setup.options);
  mkdirSync(out, { recursive: true });
  if (values.sheet) make('need-media');

  /** @param {Host} host */
  const shootAll = async (host) => {
    for (const shot of shots) {
      await host.visit({ ...shot, look });
      await host.save(`${out}/${shot.name}.png`);
      if (!values.sheet) console.log(`${out}/${shot.name}.png`);
    }
    if (values.sheet) await joinSheet(shots, out, values.blind);
  };
  /** @param {Host} host */
  const begin = async (host) => {
    if (shots.length === 0) shots = (await host.solos()).map(soloShot);
    if (seconds > 0) await host.step(seconds);
    await shootAll(host);
  };

  if (values.watch) await watchShaders(setup, begin, shootAll);
  else await (values.browser ? withBrowser : withHeadless)(setup, begin);
});
