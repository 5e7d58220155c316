import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureTool } from '@banca/local/tools';
import { Command, Option } from 'commander';
import { DESKTOP, PHONE, startSite } from '../browser/harness.ts';
import { launch, reachPhase, regular } from '../browser/staging.ts';
import { SCENES, type Scene } from './scenes.ts';
import { CATEGORIES, type FrameFigures, frameFigures } from './trace.ts';

const SCREENS = { phone: PHONE, desktop: DESKTOP };
/** For a new browser window to finish starting, and for a win's celebration to end. */
const SETTLE_MS = 2500;

const options = new Command('npm run frames --')
  .description("measure each title's frame times from a Chromium trace, in a sandbox of its own")
  .addOption(new Option('--title <id>', 'only this title').choices(SCENES.map(({ game }) => game)))
  .option('--traces <dir>', "keep the traces there, for the Performance panel of Chromium's DevTools")
  .option('--json', 'print JSON')
  .parse()
  .opts<{ title?: string; traces?: string; json?: true }>();

if (options.traces) mkdirSync(options.traces, { recursive: true });
const site = await startSite(await ensureTool('chromium'));

async function measure(scene: Scene, screen: keyof typeof SCREENS): Promise<FrameFigures> {
  const player = await regular(site);
  const page = await launch(site, player, `/play/${scene.game}`, {
    ...SCREENS[screen],
    reducedMotion: 'no-preference',
  });
  await reachPhase(page, 'idle');
  await scene.arrange(site, player, page);
  await sleep(SETTLE_MS);
  await site.browser.startTracing(page, { categories: CATEGORIES });
  await scene.play(page);
  await sleep(SETTLE_MS);
  const trace = await site.browser.stopTracing();
  if (options.traces) writeFileSync(join(options.traces, `${scene.game}-${screen}.json`), trace);
  const faults = await site.closePages();
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return frameFigures(JSON.parse(trace.toString()), site.sandbox.url);
}

try {
  const rows = [];
  for (const scene of SCENES.filter(({ game }) => game === (options.title ?? game))) {
    for (const screen of ['phone', 'desktop'] as const) {
      console.error(`${scene.game} on a ${screen}…`);
      const figures = Object.entries(await measure(scene, screen));
      const rounded = figures.map(([name, value]: [string, number]) => [name, Number(value.toFixed(1))]);
      rows.push({ title: scene.game, screen, ...Object.fromEntries(rounded) });
    }
  }
  if (options.json) console.log(JSON.stringify({ chromium: site.browser.version(), rows }, null, 2));
  else console.table(rows);
} finally {
  await site.stop();
}
