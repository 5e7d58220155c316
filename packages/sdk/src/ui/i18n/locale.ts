import { CURRENCY, locale as localeSchema } from '@banca/contracts/values';
import { createContext, useContext } from 'react';
import type { z } from 'zod';
import { deviceShelf } from '../session/storage.ts';
import { Store, useStore } from '../store.ts';
import { type Formats, formatsFor } from './formats.ts';

export type Locale = z.infer<typeof localeSchema>;
export type Translated = Readonly<Record<Locale, string>>;

/** The currency of the amounts on the part of a page that it surrounds. */
export const Currency = createContext<string>(CURRENCY);

const formats = new Map<string, Formats>();

const current = new Store<Locale>(
  deviceShelf.read('locale', localeSchema) ??
    (globalThis.navigator?.language.startsWith('pt') ? 'pt-BR' : 'en'),
);

function show(locale: Locale): void {
  current.set(locale);
  document.documentElement.lang = locale;
}

/** Each page calls this as it starts. It then follows a language that is picked in another tab. */
export function declareLocale(): void {
  show(current.get());
  addEventListener('storage', ({ key }) => {
    if (key === 'banca.locale') show(deviceShelf.read('locale', localeSchema) ?? current.get());
  });
}

export function setLocale(locale: Locale): void {
  deviceShelf.write('locale', locale);
  show(locale);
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

/** `currency` is for amounts that bring their own, such as a round's in a list. */
export function useFormats(currency?: string): Formats {
  const locale = useLocale();
  const surrounding = useContext(Currency);
  const key = `${locale} ${currency ?? surrounding}`;
  const made = formats.get(key) ?? formatsFor(locale, currency ?? surrounding);
  formats.set(key, made);
  return made;
}
