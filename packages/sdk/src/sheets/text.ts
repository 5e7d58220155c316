import { Buffer, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { badFile } from './faults.ts';

const WORKBOOK_MARKS = ['504b0304', 'd0cf11e0'];
const SAVE_AGAIN = 'save the file as CSV UTF-8';

/** UTF-8's accented letters, as Windows-1252 shows them. */
const UTF8_MISREAD = /Ã[\u00a1-\u00bf‡‰“”•šŠƒ]/;
/** What Portuguese letters become when an MS-DOS or Macintosh file is read as Windows-1252. */
const OTHER_CODE_PAGE = /\p{L}[‚ƒ†‡ˆ‰‹ÆŽ¢£¡œ]|[‚ƒ†‡ˆ‰‹¢£]\p{L}/u;
const NOT_TEXT = /\uFFFD|[^\P{Cc}\t\r\n]/u;

function encodingOf(bytes: Buffer): string {
  const mark = bytes.subarray(0, 4).toString('hex');
  if (WORKBOOK_MARKS.includes(mark)) throw badFile(`this is a workbook or an archive; ${SAVE_AGAIN}`);
  if (/^(fffe|..00)/.test(mark)) return 'utf-16le';
  if (/^(feff|00)/.test(mark)) return 'utf-16be';
  return mark.startsWith('efbbbf') || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function refuseAt(text: string, pattern: RegExp, cause: string): void {
  const at = text.search(pattern);
  if (at >= 0) throw badFile(`row ${text.slice(0, at).split(/\r\n|\r|\n/).length}: ${cause}; ${SAVE_AGAIN}`);
}

/** Node 20's own decoder reads Windows-1252 as Latin-1, which loses its dashes and quotation marks. */
export function decode(upload: Uint8Array): string {
  const bytes = Buffer.from(upload);
  const encoding = encodingOf(bytes);
  // MS-DOS ends a file with Ctrl-Z, and joined files have a byte-order mark in the middle.
  const text = iconv.decode(bytes, encoding).replaceAll('\uFEFF', '').replaceAll('\u001a', '');
  if (text.trim() === '') throw badFile('the file is empty');
  refuseAt(text, NOT_TEXT, 'it has a character that is not text in UTF-8 or Windows-1252');
  refuseAt(text, UTF8_MISREAD, 'its accents are garbled, as when two encodings are mixed');
  if (encoding === 'windows-1252')
    refuseAt(text, OTHER_CODE_PAGE, 'its accents seem to be in an MS-DOS or Macintosh encoding');
  return text;
}

/** Without what no reader sees, so that two files that look alike get one maths version. */
export function plain(text: string): string {
  return text
    .replace(/[\u200b\u2060]/g, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `Preço (R$)` gives `preco-r`. */
export function slugOf(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

/** A name without its letter case, accents, spaces or punctuation. */
export function keyOf(text: string): string {
  return slugOf(text).replaceAll('-', '');
}
