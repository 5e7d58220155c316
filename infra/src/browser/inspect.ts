import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { transformSync } from 'esbuild';
import type { Page } from 'playwright-core';
import type { LayoutChecks } from './in-page.ts';
import { untranslated } from './untranslated.ts';

export const SIZES = {
  upright: { width: 360, height: 560 },
  sideways: { width: 740, height: 340 },
  desktop: { width: 1280, height: 800 },
} as const;

const SETTLE_MS = 2000;

type Locale = 'en' | 'pt-BR';

const IN_PAGE = transformSync(readFileSync(new URL('in-page.ts', import.meta.url), 'utf8'), {
  loader: 'ts',
  format: 'iife',
  globalName: 'inPage',
}).code;

export interface Inspection {
  /** Selectors of what must be wholly on screen and uncovered, with no scrolling. */
  inSight?: readonly string[];
  /** Text that is rightly the same in both languages, and that the page does not mark `translate="no"`. */
  names?: readonly string[];
  /** False for a page that is not meant for fingers, whose controls may be under 44 px. */
  touch?: boolean;
  /** False where the page's clock is stopped, which would stop axe too. */
  axe?: boolean;
  sizes?: readonly { width: number; height: number }[];
}

function inPage<T>(page: Page, name: string, argument?: unknown): Promise<T> {
  return page.evaluate(`(() => { ${IN_PAGE}; return inPage.${name}(${JSON.stringify(argument) ?? ''}); })()`);
}

export async function switchLanguage(page: Page, locale: Locale): Promise<void> {
  await inPage(page, 'switchLanguage', locale);
  await page.evaluate('document.fonts.ready.then(() => {})');
}

/** What a script lays out follows a new size a frame or more later, so only a fault that lasts is one. */
async function layoutFaults(page: Page, checks: LayoutChecks): Promise<string[]> {
  for (const deadline = performance.now() + SETTLE_MS; ; await sleep(100)) {
    const isLastLook = performance.now() > deadline;
    const faults = await inPage<string[]>(page, 'layoutFaults', checks);
    if (faults.length === 0 || isLastLook) return faults;
  }
}

async function accessibilityFaults(page: Page): Promise<string[]> {
  if (await page.evaluate('!globalThis.axe')) await page.evaluate(`${axe.source}; 0`);
  return inPage(page, 'accessibilityFaults');
}

/**
 * Takes the screen as it stands through each size in both languages, puts it back, and returns its faults:
 * sideways scrolling, text that does not fit, small touch targets, untranslated text, and what axe calls
 * serious or critical. With SCREENSHOTS=DIR, it also saves each view there under `name`.
 */
export async function inspect(page: Page, name: string, options: Inspection = {}): Promise<string[]> {
  const { inSight = [], names = [], touch = true, sizes = Object.values(SIZES) } = options;
  const before = {
    size: page.viewportSize(),
    locale: await page.evaluate<Locale>('document.documentElement.lang'),
  };
  const faults = new Map<string, string[]>();
  const note = (view: string, found: string[]): void => {
    for (const fault of new Set(found)) faults.set(fault, [...(faults.get(fault) ?? []), view]);
  };
  const phrases: Record<Locale, string[]> = { en: [], 'pt-BR': [] };

  for (const [index, size] of sizes.entries()) {
    await page.setViewportSize(size);
    for (const locale of ['en', 'pt-BR'] as const) {
      const view = `${size.width}x${size.height}-${locale}`;
      await switchLanguage(page, locale);
      const checks = { width: size.width, touch: touch && size.width < 1000, inSight };
      note(view, await layoutFaults(page, checks));
      phrases[locale].push(...(await inPage<string[]>(page, 'phrases')));
      // axe is slow, so it sees the first size in Portuguese and the last in English.
      if (options.axe !== false && index === (locale === 'en' ? sizes.length - 1 : 0))
        note(view, await accessibilityFaults(page));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${view}.png`) });
    }
  }

  if (before.size) await page.setViewportSize(before.size);
  await switchLanguage(page, before.locale);
  return [
    ...[...faults].map(([fault, views]) => `${name}: ${fault} (${views.join(', ')})`),
    ...untranslated(phrases.en, phrases['pt-BR'], names).map((phrase) => `${name}: untranslated "${phrase}"`),
  ];
}
