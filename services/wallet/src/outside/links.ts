import { accountOf } from '@banca/contracts/account-id';
import { createHttpClient, type HttpClient } from '@banca/dialects/http';
import { wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import type { Operators } from '@banca/runtime/operators';
import type { Secrets } from './keys.ts';
import { Link, type LinkParts, type OutsideSettings } from './link.ts';

/** The link to each operator that keeps its players' money. */
export class Links {
  private readonly operators: Operators;
  private readonly parts: Omit<LinkParts, 'post'>;
  private readonly postOutside: Context['postOutside'];
  private readonly clients: HttpClient[] = [];
  private readonly byOperator = new Map<string, Link>();

  constructor(context: Context, operators: Operators, secrets: Secrets, onCall: LinkParts['onCall']) {
    this.operators = operators;
    this.postOutside = context.postOutside;
    this.parts = {
      maxCalls: wholeNumber(context.env, 'BANCA_WALLET_MAX_CALLS', 500),
      isRecovering: context.isRecovering ?? false,
      now: context.now,
      onCall,
      async loadKeys(operator) {
        const keys = await context.db.read((reader) => secrets.loadKeys(reader, operator));
        if (!keys) throw new Error(`the wallet of ${operator} has no keys`);
        return keys;
      },
    };
  }

  /** Undefined for an operator on Banca's ledger. */
  of(operator: string): Link | undefined {
    const terms = this.operators.find({ operator });
    const wallet = 'settings' in terms ? terms.settings.wallet : undefined;
    if (!wallet || wallet.kind === 'ledger') return undefined;
    const link = this.byOperator.get(operator) ?? this.open(operator, wallet);
    return link.use(wallet);
  }

  /** Play money stays on the ledger. */
  ofAccount(accountId: string): Link | undefined {
    const { operator, demo } = accountOf(accountId);
    return demo ? undefined : this.of(operator);
  }

  all(): Link[] {
    return this.operators.all().flatMap(({ id }) => this.of(id) ?? []);
  }

  async close(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.close()));
  }

  /** Operators can share an aggregator's host, so each has connections of its own. */
  private open(operator: string, wallet: OutsideSettings): Link {
    const client = createHttpClient(this.parts.maxCalls);
    const link = new Link(operator, wallet, { ...this.parts, post: this.postOutside ?? client.post });
    this.clients.push(client);
    this.byOperator.set(operator, link);
    return link;
  }
}
