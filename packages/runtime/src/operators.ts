import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { type Refusal, refuse } from '@banca/contracts/codes';
import { DEFAULT_SETTINGS, type Operator } from '@banca/contracts/operator';
import { REREAD_OPERATORS, WALLET_OPERATOR_ROUTES } from '@banca/contracts/routes/operators';
import type { Context } from './context.ts';
import { Refused } from './http/refused.ts';
import { OutageError } from './outage.ts';
import type { Shell } from './shell.ts';

/** How long a change can go unseen by a replica that was not told of it. */
const REREAD_MS = 1000;

/** With the revision that is already in hand, the list is empty. */
export type ReadOperators = (unless?: string) => Promise<{ revision: string; operators: Operator[] }>;

/** An operator and one of its currencies. */
export interface Terms {
  settings: Operator;
  operator: string;
  currency: string;
  scale: number;
}

/** With no currency, the operator's first is meant. */
export interface Wanted {
  operator: string;
  currency?: string;
}

/** A service's copy of every operator's settings. What it has is answered from memory, also in an outage. */
export class Operators {
  /** Work that follows from the settings. It runs after each regular reading, and when a change is announced. */
  readonly afterReading: (() => Promise<void>)[] = [];
  private readonly read: ReadOperators;
  private byId = new Map<string, Operator>();
  private revision: string | undefined;
  private lastRead: Promise<unknown> = Promise.resolve();
  private nextRead: Promise<void> | undefined;

  constructor(read: ReadOperators) {
    this.read = read;
  }

  /** One reading runs at a time, and those who ask meanwhile share the next. */
  reread(): Promise<void> {
    this.nextRead ??= this.lastRead.then(async () => {
      this.nextRead = undefined;
      const { revision, operators } = await this.read(this.revision);
      if (revision !== this.revision) this.byId = new Map(operators.map((each) => [each.id, each]));
      this.revision = revision;
    });
    this.lastRead = this.nextRead.catch(() => {});
    return this.nextRead;
  }

  all(): Operator[] {
    return [...this.byId.values()];
  }

  settingsOf(operator: string): Operator | undefined {
    return this.byId.get(operator);
  }

  /** Reads again if any of these is unknown. It may call the wallet, so it comes before a transaction. */
  async prepare(wanted: readonly Wanted[]): Promise<void> {
    if (wanted.some((each) => 'code' in this.find(each))) await this.reread();
  }

  /** From memory alone, for a decision that `prepare` came before. */
  find({ operator, currency }: Wanted): Terms | Refusal {
    const settings = this.byId.get(operator);
    if (!settings) return refuse('UNKNOWN_OPERATOR', `there is no operator ${operator}`);
    const found = settings.currencies.find(({ code }) => currency === undefined || code === currency);
    if (found) return { settings, operator, currency: found.code, scale: found.scale };
    const codes = settings.currencies.map(({ code }) => code).join(', ');
    return refuse('UNKNOWN_CURRENCY', `currency: must be one of ${codes}, not ${currency}`);
  }

  /** For a route: throws the refusal. */
  async terms(wanted: Wanted): Promise<Terms> {
    await this.prepare([wanted]);
    const terms = this.find(wanted);
    if ('code' in terms) throw new Refused(terms);
    return terms;
  }
}

function fromWallet({ ask }: Context): ReadOperators {
  return (unless) =>
    ask('wallet', WALLET_OPERATOR_ROUTES.operators, { query: { unless } }).catch((error: unknown) => {
      // During an upgrade, a 1.0 wallet has no such route and one operator.
      if (error instanceof Refused && error.refusal.code === 'NOT_FOUND')
        return { revision: unless ?? DEFAULT_OPERATOR, operators: [DEFAULT_SETTINGS] };
      throw error;
    });
}

/** Keeps a copy of the operators up to date. Once for each service. */
export function watchOperators(context: Context, shell: Shell, read = fromWallet(context)): Operators {
  const operators = new Operators(read);
  async function follow(): Promise<void> {
    await operators.reread();
    for (const work of operators.afterReading) await work();
  }
  shell.every('reading of the operators', REREAD_MS, () =>
    follow().catch((error: unknown) => {
      if (!(error instanceof OutageError)) throw error;
    }),
  );
  shell.route(REREAD_OPERATORS, async ({ reply }) => {
    await follow();
    return reply.send();
  });
  return operators;
}
