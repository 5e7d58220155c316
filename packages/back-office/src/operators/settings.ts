import { type Operator, type OperatorChange, operatorChange } from '@banca/contracts/operator';

/** How a setting is typed. `lines` is a list; `digits` is a whole number, or none if it is left empty. */
export type Kind = 'text' | 'secret' | 'long' | 'lines' | 'digits' | 'choice';

export const WALLET_KINDS = ['ledger', 'softswiss', 'caleta', 'hub88'] as const;
const OUTSIDE = WALLET_KINDS.slice(1);

export interface Setting {
  group: 'identity' | 'play' | 'protection' | 'sites' | 'wallet';
  kind: Kind;
  options?: readonly (string | number | boolean)[];
  /** The kinds of wallet that have it. */
  wallets?: readonly string[];
  /** What an empty field is sent as, if it is not left out. */
  empty?: null;
}

/** Every setting but the currencies, by its path in the API. */
export const SETTINGS = {
  name: { group: 'identity', kind: 'text' },
  timeZone: { group: 'identity', kind: 'text', empty: null },
  rtp: { group: 'play', kind: 'choice', options: [0.9, 0.94, 0.97] },
  maxWinCents: { group: 'play', kind: 'digits', empty: null },
  draw: { group: 'play', kind: 'choice', options: ['independent', 'series'] },
  seriesSize: { group: 'play', kind: 'digits', empty: null },
  seriesPerStake: { group: 'play', kind: 'digits', empty: null },
  'rules.realityCheckSeconds': { group: 'protection', kind: 'digits' },
  'rules.minRoundMs': { group: 'protection', kind: 'digits' },
  'rules.sessionClock': { group: 'protection', kind: 'choice', options: [false, true] },
  'rules.helpUrl': { group: 'protection', kind: 'text' },
  origins: { group: 'sites', kind: 'lines' },
  imageOrigins: { group: 'sites', kind: 'lines' },
  rateLimitPerSecond: { group: 'sites', kind: 'digits', empty: null },
  'wallet.kind': { group: 'wallet', kind: 'choice', options: WALLET_KINDS },
  'wallet.url': { group: 'wallet', kind: 'text', wallets: OUTSIDE },
  'wallet.timeoutMs': { group: 'wallet', kind: 'digits', wallets: OUTSIDE },
  'wallet.secret': { group: 'wallet', kind: 'secret', wallets: ['softswiss'] },
  'wallet.publicKey': { group: 'wallet', kind: 'long', wallets: ['caleta', 'hub88'] },
} as const satisfies Record<string, Setting>;

export type Path = keyof typeof SETTINGS;
export const PATHS = Object.keys(SETTINGS) as Path[];
export type FieldName = Path | 'id' | 'currencies';

/** The form as it is typed. */
export interface Draft {
  fields: Record<Path, string>;
  currencies: { code: string; scale: string }[];
}

export function valueAt(settings: unknown, path: string): unknown {
  return path.split('.').reduce((part, name) => (part as Record<string, unknown> | null)?.[name], settings);
}

export function draftOf(operator: Operator): Draft {
  const typed = (path: Path): string => {
    const { options }: Setting = SETTINGS[path];
    const value = (valueAt(operator, path) ?? options?.[0] ?? '') as string | number | string[];
    return Array.isArray(value) ? value.join('\n') : String(value);
  };
  return {
    fields: Object.fromEntries(PATHS.map((path) => [path, typed(path)])) as Draft['fields'],
    currencies: operator.currencies.map(({ code, scale }) => ({ code, scale: String(scale) })),
  };
}

export function applies(path: Path, { fields }: Draft): boolean {
  const { wallets }: Setting = SETTINGS[path];
  return wallets?.includes(fields['wallet.kind']) ?? true;
}

/** Anything but digits stays text, which the schema refuses: `1.000` reads two ways. */
function whole(text: string): number | string {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text;
}

function valueOf({ kind, options, empty }: Setting, typed: string): unknown {
  const text = typed.trim();
  if (kind === 'lines')
    return text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((line) => line.replace(/\/$/, ''));
  if (kind === 'choice') return options?.find((option) => String(option) === text);
  if (text === '') return empty;
  return kind === 'digits' ? whole(text) : text;
}

function settingsOf(draft: Draft): Record<string, unknown> {
  const settings: Record<string, unknown> = {
    currencies: draft.currencies.map(({ code, scale }) => ({
      code: code.trim().toUpperCase(),
      scale: whole(scale),
    })),
  };
  for (const path of PATHS.filter((each) => applies(each, draft))) {
    const [name = '', part] = path.split('.');
    const value = valueOf(SETTINGS[path], draft.fields[path]);
    settings[name] = part ? { ...(settings[name] as object), [part]: value } : value;
  }
  return settings;
}

export function fieldAt(path: string): FieldName | undefined {
  return [...PATHS, 'currencies' as const].find((name) => `${path}.`.startsWith(`${name}.`));
}

/** Only what was edited, so that a colleague's change to another setting stays. Or the first field at fault. */
export function changeOf(draft: Draft, before: Operator): { change: OperatorChange } | { fault: FieldName } {
  const [was, is] = [settingsOf(draftOf(before)), settingsOf(draft)];
  const edited = Object.entries(is).filter(
    ([name, value]) => name === 'name' || JSON.stringify(value) !== JSON.stringify(was[name]),
  );
  const { data, error } = operatorChange.safeParse(Object.fromEntries(edited));
  return data ? { change: data } : { fault: fieldAt(error.issues[0]?.path.join('.') ?? '') ?? 'name' };
}
