import { workerData } from 'node:worker_threads';
import { serveBlocks } from '@banca/lab/simulate/threads';
import { loadTitle } from './titles/load.ts';

const { game, sources } = workerData as { game: string; sources: string[] };
serveBlocks((await loadTitle(game, sources)).study);
