/// <reference lib="dom" />
// Runs in the page: inspect.ts sends this file as text, so it imports only types.
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const CONTROLS = 'a[href], button, input, select, textarea, summary';
const TOUCH_TARGET_PX = 44;

/** An open dialog hides the page behind it from the player, and so from these checks. */
function root(): Element {
  return [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
}

function isDrawn(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true });
}

function nameOf(element: Element): string {
  const words = element.getAttribute('aria-label') ?? element.textContent.trim().slice(0, 40);
  return `${[element.localName, ...element.classList].join('.')} "${words}"`;
}

function textNodes(): (Text & { parentElement: HTMLElement })[] {
  const walker = document.createTreeWalker(root(), NodeFilter.SHOW_TEXT);
  const nodes: ReturnType<typeof textNodes> = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as (typeof nodes)[number]);
  return nodes.filter(
    (node) => node.data.trim() && !node.parentElement.closest('noscript, script, style, textarea'),
  );
}

/** Text that is wider than a box around it. A box that scrolls sideways, or a moving strip, may hold more. */
function spills(node: Text): boolean {
  const range = document.createRange();
  range.selectNodeContents(node);
  const { left, right, width } = range.getBoundingClientRect();
  for (let box = node.parentElement; width > 0 && box; box = box.parentElement) {
    const { display, overflowX, position, transform, webkitLineClamp } = getComputedStyle(box);
    if (display === 'inline' || display === 'contents') continue;
    if (!isDrawn(box) || overflowX === 'auto' || overflowX === 'scroll') return false;
    const edges = box.getBoundingClientRect();
    if (left < edges.left - 1.5 || right > edges.right + 1.5) return true;
    if (webkitLineClamp !== 'none' && box.scrollHeight > box.clientHeight + 2) return true;
    if (position === 'absolute' || position === 'fixed' || transform !== 'none') break;
  }
  return false;
}

/** WCAG exempts a link inside a sentence. A field's label counts as part of it. */
function isTooSmall(control: Element): boolean {
  const inSentence =
    getComputedStyle(control).display === 'inline' &&
    control.parentElement?.textContent.trim() !== control.textContent.trim();
  const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
  return !inSentence && !control.matches(':disabled') && Math.min(width, height) < TOUCH_TARGET_PX - 0.5;
}

function sightFault(element: Element): string | null {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return 'is off screen';
  const hits = [top + 3, (top + bottom) / 2, bottom - 3].map((y) =>
    document.elementFromPoint((left + right) / 2, y),
  );
  // The strip's links reach unseen over the top of the game, which matters only to another control.
  const hides = (hit: Element): boolean => element.matches(CONTROLS) || !hit.closest('.status-strip');
  const cover = hits.find((hit) => hit && !element.contains(hit) && !hit.contains(element) && hides(hit));
  return cover ? `is covered by ${nameOf(cover)}` : null;
}

export interface LayoutChecks {
  width: number;
  touch: boolean;
  inSight: readonly string[];
}

export function layoutFaults({ width, touch, inSight }: LayoutChecks): string[] {
  scrollTo(0, 0);
  const faults: string[] = [];
  if (document.documentElement.scrollWidth > width) faults.push('the page scrolls sideways');
  for (const node of textNodes())
    if (spills(node))
      faults.push(`"${node.data.slice(0, 40)}" does not fit in ${nameOf(node.parentElement)}`);
  for (const control of touch ? root().querySelectorAll(CONTROLS) : [])
    if (isDrawn(control) && isTooSmall(control)) faults.push(`${nameOf(control)} is under 44 px`);
  for (const selector of inSight) {
    const elements = [...document.querySelectorAll(selector)].filter(isDrawn);
    if (elements.length === 0) faults.push(`${selector} is not shown`);
    for (const element of elements) {
      const fault = sightFault(element);
      if (fault) faults.push(`${nameOf(element)} ${fault}`);
    }
  }
  return faults;
}

/** All that a reader or a screen reader is told, but for code and what is marked `translate="no"`. */
export function phrases(): string[] {
  const translatable = (element: Element): boolean => !element.closest('code, pre, [translate="no"]');
  const labels = ['aria-label', 'alt', 'title', 'placeholder'].flatMap((name) =>
    [...root().querySelectorAll(`[${name}]`)]
      .filter(translatable)
      .map((each) => each.getAttribute(name) ?? ''),
  );
  const shown = textNodes().filter((node) => translatable(node.parentElement));
  return [...shown.map((node) => node.data.trim()), ...labels];
}

export async function accessibilityFaults(): Promise<string[]> {
  const { violations } = await axe.run({ resultTypes: ['violations'], iframes: false });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, any }) => `axe ${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`),
    );
}

/** As another tab would, since a dialog or a page with no header hides the language button. */
export function switchLanguage(locale: string): void {
  localStorage.setItem('banca.locale', JSON.stringify(locale));
  dispatchEvent(new StorageEvent('storage', { key: 'banca.locale' }));
}
