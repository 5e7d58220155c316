import { parentPort } from 'node:worker_threads';
import { type Job, playBlocks } from './job.ts';

parentPort?.once('message', (job: Job) => {
  for (const played of playBlocks(job)) parentPort?.postMessage(played);
});
parentPort?.postMessage('ready');
