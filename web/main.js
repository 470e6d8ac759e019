import { createApi } from './api.js';
import { followInputKind, labelKeys } from './device.js';
import { answerMessages } from './embed.js';
import { BENCH } from './options.js';
import { Walk } from './walk.js';

followInputKind();
labelKeys();
const walk = new Walk();
window.jungle = createApi(walk);
answerMessages(window.jungle);
if (BENCH) import(new URL('bench.js', import.meta.url).href).then(({ runBench }) => runBench(walk));
