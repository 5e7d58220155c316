import type { Page } from 'playwright-core';

/** Reads an amount as either language writes it. */
export function centsIn(text: string | null): number {
  const amount = /R\$\s([\d.,]+\d)/.exec(text ?? '')?.[1];
  if (!amount) throw new Error(`there is no amount in "${text}"`);
  return Number(amount.replace(/\D/g, ''));
}

export async function amountShown(page: Page, testId: string): Promise<number> {
  return centsIn(await page.getByTestId(testId).filter({ hasText: 'R$' }).textContent());
}

/** The card that is drawn under FLIP's pointer, found by position alone. The knife's has no item. */
export function cardUnderPointer(page: Page): Promise<{ item: string | null; text: string }> {
  return page.evaluate(`(() => {
    const { x, y, width, height } = document.querySelector('.wheel-pointer').getBoundingClientRect();
    const card = document.elementsFromPoint(x + width / 2, y + height / 2).find((each) => each.matches('.item-card'));
    return { item: card.dataset.item ?? null, text: card.innerText };
  })()`);
}

/** The symbol whose picture is drawn at each of the thirty places, reel by reel, found by position alone. */
export function gridOnScreen(page: Page): Promise<string[][]> {
  return page.evaluate(`[...document.querySelectorAll('.reel')].map((reel) => {
    const { x, y, width, height } = reel.getBoundingClientRect();
    return [0.1, 0.3, 0.5, 0.7, 0.9].map((down) => {
      const picture = document.elementsFromPoint(x + width / 2, y + down * height).find((each) => each.matches('.reel img'));
      return /(\\w+)\\.svg$/.exec(picture.src)[1].toUpperCase();
    });
  })`);
}

/** The numbers that Besouro Turbo's cards show in the cells that `selector` picks. */
export async function numbersOnCards(page: Page, selector = ''): Promise<number[]> {
  return (await page.locator(`.card li${selector}`).allTextContents()).map(Number);
}

export interface Change {
  value: string;
  atMs: number;
}

/** From now on, notes each new value of a JavaScript expression in the page. The result reads the notes. */
export async function follow(page: Page, expression: string): Promise<() => Promise<Change[]>> {
  const notes = await page.evaluateHandle<Change[]>(`(() => {
    const notes = [];
    const note = () => {
      const value = String(${expression});
      if (notes.at(-1)?.value !== value) notes.push({ value, atMs: performance.now() });
    };
    note();
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    return notes;
  })()`);
  return () => notes.jsonValue();
}

/** The name and length of each CSS animation that starts from now on, even if a busy machine never draws it. */
export async function followAnimations(page: Page): Promise<() => Promise<string[]>> {
  const started = await page.evaluateHandle<string[]>(`(() => {
    const started = [];
    const seen = new WeakSet(document.getAnimations());
    new MutationObserver(() => {
      for (const animation of document.getAnimations().filter((each) => !seen.has(each))) {
        seen.add(animation);
        started.push(animation.animationName + ' ' + animation.effect.getTiming().duration / 1000 + 's');
      }
    }).observe(document, { subtree: true, childList: true, attributes: true });
    return started;
  })()`);
  return () => started.jsonValue();
}

export function scrollsSideways(page: Page): Promise<boolean> {
  return page.evaluate(`document.documentElement.scrollWidth > ${page.viewportSize()?.width}`);
}
