import type { z } from 'zod';

export interface Shelf {
  read<T>(key: string, schema: z.ZodType<T>): T | null;
  /** Null removes the key. */
  write(key: string, value: unknown): void;
}

/** A browser may deny storage to a framed page. Values then last until the page closes. */
function shelf(open: () => Storage): Shelf {
  const fallback = new Map<string, unknown>();
  return {
    read(key, schema) {
      let value = fallback.get(key);
      try {
        value ??= JSON.parse(open().getItem(`banca.${key}`) ?? 'null');
      } catch {
        return null;
      }
      return schema.safeParse(value).data ?? null;
    },
    write(key, value) {
      try {
        if (value === null) open().removeItem(`banca.${key}`);
        else open().setItem(`banca.${key}`, JSON.stringify(value));
        fallback.delete(key);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const tabShelf = shelf(() => sessionStorage);
export const deviceShelf = shelf(() => localStorage);
