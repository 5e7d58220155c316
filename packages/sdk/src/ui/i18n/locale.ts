import { locale as localeSchema } from '@banca/contracts/values';
import type { z } from 'zod';
import { deviceShelf } from '../session/storage.ts';
import { Store, useStore } from '../store.ts';
import { type Formats, formatsFor } from './formats.ts';

export type Locale = z.infer<typeof localeSchema>;
export type Translated = Readonly<Record<Locale, string>>;

const FORMATS: Record<Locale, Formats> = { 'pt-BR': formatsFor('pt-BR'), en: formatsFor('en') };

const current = new Store<Locale>(
  deviceShelf.read('locale', localeSchema) ??
    (globalThis.navigator?.language.startsWith('pt') ? 'pt-BR' : 'en'),
);

/** Each page calls this as it starts. */
export function declareLocale(): void {
  document.documentElement.lang = current.get();
}

export function setLocale(locale: Locale): void {
  deviceShelf.write('locale', locale);
  current.set(locale);
  declareLocale();
}

export function useLocale(): Locale {
  return useStore(current);
}

/** Each screen keeps its own words, and the compiler holds both languages to the same keys. */
export function texts<T>(both: { en: T; 'pt-BR': NoInfer<T> }): Record<Locale, T> {
  return both;
}

export function useText<T>(both: Record<Locale, T>): T {
  return both[useLocale()];
}

export function useFormats(): Formats {
  return useText(FORMATS);
}
