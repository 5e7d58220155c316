import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Sandbox, startSandbox } from '@banca/local/sandbox';
import type { Env } from '@banca/runtime/config';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { Operator } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';
import { launchChromium } from './chromium.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } } satisfies BrowserContextOptions;
export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions;

/** A sandbox on a free port, and a Chromium to visit it with. */
export interface Site {
  sandbox: Sandbox;
  browser: Browser;
  operator: Operator;
  /** For `arrangeSeeds`. */
  inside: { database: Sandbox['pglite']; env: Env };
  /** Opens a path or a URL in a fresh profile: a desktop, in English, with reduced motion, unless told otherwise. */
  open(url: string, options?: BrowserContextOptions): Promise<Page>;
  /** Closes every page, and returns its uncaught errors, CSP violations, missing files and requests to other sites. */
  closePages(): Promise<string[]>;
  stop(): Promise<void>;
}

function watch(page: Page, origin: string, faults: string[]): void {
  page.on('pageerror', (error) => faults.push(`uncaught: ${error.message}`));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) faults.push(`outside request: ${url.href}`);
  });
  page.on('response', (response) => {
    if (response.status() >= 400 && response.request().resourceType() !== 'fetch')
      faults.push(`${response.status()} for ${response.url()}`);
  });
}

/** In a test, `executablePath` is `inject('chromium')`. */
export async function startSite(executablePath: string, env: Env = {}, titles = TITLES): Promise<Site> {
  const dataDir = mkdtempSync(join(tmpdir(), 'banca-site-'));
  const undo: (() => unknown)[] = [() => rmSync(dataDir, { recursive: true, force: true })];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const sandbox = await startSandbox({ titles, dataDir, host: '127.0.0.1', port: 0, env });
    undo.push(() => sandbox.stop());
    const browser = await launchChromium(executablePath);
    undo.push(() => browser.close());
    const faults: string[] = [];
    return {
      sandbox,
      browser,
      operator: new Operator(sandbox),
      inside: { database: sandbox.pglite, env: sandbox.env },
      async open(url, options) {
        const context = await browser.newContext({
          ...DESKTOP,
          baseURL: sandbox.url,
          locale: 'en',
          reducedMotion: 'reduce',
          ...options,
        });
        context.setDefaultTimeout(60_000);
        const page = await context.newPage();
        watch(page, new URL(sandbox.url).origin, faults);
        await page.goto(url);
        return page;
      },
      async closePages() {
        await Promise.all(browser.contexts().map((context) => context.close()));
        return faults.splice(0);
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
