import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { badFile } from './faults.ts';

const NOT_TEXT = /\uFFFD|[^\P{Cc}\t\r\n]/u;

/** As a browser does: by the byte-order mark, if there is one. */
export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (text.trim() === '') throw badFile('the file is empty', { fault: 'EMPTY_FILE' });
  const at = text.search(NOT_TEXT);
  if (at < 0) return text;
  throw badFile('it has a character that is not text; save the file as .xlsx or as CSV UTF-8', {
    fault: 'NOT_TEXT',
    row: text.slice(0, at).split(/\r\n|\r|\n/).length,
  });
}

/** Without what no reader sees, so that two files that look alike get one maths version. */
export function plain(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff]/g, '')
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
