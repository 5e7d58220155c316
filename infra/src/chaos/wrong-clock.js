// Preloaded into each service. On SIGUSR2, its clock becomes wrong by the milliseconds in a file.
import { readFileSync } from 'node:fs';

const trueNow = Date.now;
let errorMs = 0;

Date.now = () => trueNow() + errorMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [Date.now()]),
});
process.on('SIGUSR2', () => {
  errorMs = Number(readFileSync(process.env.CHAOS_CLOCK_FILE ?? '', 'utf8'));
});
