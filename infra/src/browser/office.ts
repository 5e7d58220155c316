import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Site } from './harness.ts';
import { inspect, SIZES } from './inspect.ts';

/* What staff do on the back office's pages. */

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

export function follow(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('link', { name, exact: true }).click();
}

export function card(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

export function value(page: Page, label: string): Promise<string> {
  return page.locator(`dt:text-is("${label}") + dd`).innerText();
}

export async function enter(page: Page, key: string): Promise<void> {
  await page.locator('[name=key]').fill(key);
  await page.keyboard.press('Enter');
  await page.getByTestId('actor').waitFor();
}

export async function signInWith(
  site: Site,
  key: string,
  path: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await site.open(`/back-office#${path}`, options);
  await enter(page, key);
  return page;
}

export async function find(page: Page, id: string): Promise<void> {
  await follow(page, 'Find');
  await page.getByRole('searchbox').fill(id);
  await press(page, 'Find');
}

export async function confirm(within: Page | Locator, name: string): Promise<void> {
  await press(within, name);
  await press(within.getByRole('dialog'), name);
}

export async function rowsOf(within: Locator): Promise<string[][]> {
  await within.locator('table').waitFor();
  return within
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) =>
          (cell as typeof row & { innerText: string }).innerText.replaceAll('\u00a0', ' '),
        ),
      ),
    );
}

export async function downloadOf(page: Page, button: string): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export async function downloaded(page: Page, button: string): Promise<string> {
  return (await downloadOf(page, button)).text;
}

export const LAPTOP = { width: 1024, height: 768 };

/** The faults of the screen as it stands, on phones, a small laptop and a desktop, in both languages. */
export async function faultsOf(page: Page, name: string, names: readonly string[] = []): Promise<string[]> {
  await page.getByRole('progressbar').first().waitFor({ state: 'detached' });
  if (process.env.SCREENSHOTS)
    for (const size of [SIZES.upright, LAPTOP]) {
      await page.setViewportSize(size);
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/office-${name}-whole-${size.width}.png`,
        fullPage: true,
      });
    }
  const sizes = [SIZES.upright, SIZES.sideways, LAPTOP, SIZES.desktop];
  return inspect(page, `office-${name}`, { touch: false, sizes, names });
}
