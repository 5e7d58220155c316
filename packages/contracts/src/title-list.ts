import { z } from 'zod';
import type { Route } from './route.ts';
import { slug } from './values.ts';

/** The addresses of a title's files for the browser. Null for one that it does not have. */
const titleEntry = z.object({
  id: slug,
  name: z.string(),
  ui: z.string().nullable(),
  styles: z.string().nullable(),
  rules: z.string().nullable(),
  cover: z.string().nullable(),
  scene: z.string().nullable(),
});
export type TitleEntry = z.infer<typeof titleEntry>;

/** Served with the pages, and for them alone: it is no part of `/v1`. */
export const TITLE_LIST = {
  method: 'GET',
  path: '/titles.json',
  caller: 'anyone',
  summary: "Each title's files for the browser",
  reply: z.array(titleEntry),
} as const satisfies Route;
