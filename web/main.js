import { createApi } from './host/api.js';
import { followInputKind, labelKeys } from './host/device.js';
import { answerMessages } from './host/embed.js';
import { BENCH } from './host/options.js';
import { Walk } from './host/walk.js';

followInputKind();
labelKeys();
const walk = new Walk();
window.jungle = createApi(walk);
answerMessages(window.jungle);
if (BENCH) import(new URL('bench.js', import.meta.url).href).then(({ runBench }) => runBench(walk));
