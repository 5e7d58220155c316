import { accountOf } from '@banca/contracts/account-id';
import { createHttpClient } from '@banca/dialects/http';
import { wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import type { Operators } from '@banca/runtime/operators';
import type { Secrets } from './keys.ts';
import { Link, type LinkParts } from './link.ts';

/** The link to each operator that keeps its players' money. */
export class Links {
  private readonly operators: Operators;
  private readonly parts: LinkParts;
  private readonly http = createHttpClient();
  private readonly byOperator = new Map<string, Link>();

  constructor(context: Context, operators: Operators, secrets: Secrets, onCall: LinkParts['onCall']) {
    this.operators = operators;
    this.parts = {
      post: context.postOutside ?? this.http.post,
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
    const link = this.byOperator.get(operator) ?? new Link(operator, wallet, this.parts);
    this.byOperator.set(operator, link);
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

  close(): Promise<void> {
    return this.http.close();
  }
}
