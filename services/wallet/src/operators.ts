import { DEFAULT_OPERATOR, scopePrefix } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { isCurrency } from '@banca/contracts/currencies';
import {
  DEFAULT_SETTINGS,
  type Operator,
  type OperatorChange,
  operator as withoutSecrets,
} from '@banca/contracts/operator';
import { WALLET_OPERATOR_ROUTES } from '@banca/contracts/routes/operators';
import { OUTSIDE_WALLET_ROUTES, onWallet } from '@banca/contracts/routes/outside-wallet';
import { newKeyPair } from '@banca/dialects/rsa-keys';
import type { Context } from '@banca/runtime/context';
import { rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Reader, Transaction } from '@banca/runtime/db/database';
import { inScopeSql } from '@banca/runtime/db/scopes';
import { Refused } from '@banca/runtime/http/refused';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import { type Operators, type ReadOperators, watchOperators } from '@banca/runtime/operators';
import { OutageError } from '@banca/runtime/outage';
import type { Shell } from '@banca/runtime/shell';
import { prepareWallet, type Secrets } from './outside/keys.ts';
import { dropPreviousKeys, replaceSigningKey, setWallet } from './outside/settings.ts';
import { type OperatorRow, operators } from './schema.ts';

const REVISION = 'select coalesce(sum(revision), 0)::text as revision from operators';
const IN_SCOPE = inScopeSql('player_id', '$1');
/** A free round posts nothing until it wins, and its grant is for a stake at today's scale. */
const CURRENCY_USE = `select case
  when exists (select from accounts where ${IN_SCOPE} and exists (select from ledger where player_id = accounts.player_id))
    then 'money has moved'
  when exists (select from holds where ${IN_SCOPE}) then 'a round is open'
  when exists (select from grants where ${IN_SCOPE} and cancelled_at is null and played < count
    and expires_at > $2::text::timestamptz) then 'players have free rounds' end as use`;

/** Fills in settings newer than the row. The schema has no field for a secret, and so drops any. */
function present({ id, settings }: Pick<OperatorRow, 'id' | 'settings'>): Operator {
  return withoutSecrets.parse({ ...DEFAULT_SETTINGS, ...settings, id });
}

function reading({ db }: Context): ReadOperators {
  return (unless) =>
    db.read(async (reader) => {
      const [{ revision } = { revision: '' }] = await reader.query<{ revision: string }>(REVISION);
      if (revision === unless) return { revision, operators: [] };
      const stored = (await reader.orm.select().from(operators).orderBy(operators.id)).map(present);
      const own = stored.find(({ id }) => id === DEFAULT_OPERATOR) ?? DEFAULT_SETTINGS;
      return { revision, operators: [own, ...stored.filter((other) => other !== own)] };
    });
}

async function checkChange({ db }: Context, { currencies = [], timeZone }: OperatorChange): Promise<void> {
  const unknown = currencies.find(({ code }) => !isCurrency(code));
  if (unknown)
    throw new Refused(refuse('UNKNOWN_CURRENCY', `currencies: ${unknown.code} is not an ISO 4217 currency`));
  if (timeZone === undefined) return;
  // The database cuts the days, and its list of zones is its own.
  await db
    .read((reader) => reader.query('select now() at time zone $1::text', [timeZone]))
    .catch((error: unknown) => {
      if (error instanceof OutageError) throw error;
      throw new Refused(refuse('INVALID_REQUEST', `timeZone: the database does not know ${timeZone}`));
    });
}

/** Money in a dropped currency could not be withdrawn, and a new scale would change a series under way. */
async function checkCurrenciesKept(
  reader: Reader,
  before: Operator,
  after: Operator,
  now: string,
): Promise<void> {
  for (const { code, scale } of before.currencies) {
    if (after.currencies.some((kept) => kept.code === code && kept.scale === scale)) continue;
    const prefix = scopePrefix({ operator: before.id, currency: code, demo: false });
    const [found] = await reader.query<{ use: string | null }>(CURRENCY_USE, [prefix, now]);
    if (found?.use)
      throw new Refused(
        refuse('SETTING_IN_USE', `currencies: ${found.use} in ${code}, so it must stay, at scale ${scale}`),
      );
  }
}

/** The wallet keeps the operators, since it alone may hold their wallets' secrets. */
export function keepOperators(context: Context, shell: Shell, secrets: Secrets): Operators {
  const read = reading(context);
  const copy = watchOperators(context, shell, read);

  /** `change` gets null for an operator that is not there yet. */
  async function save(
    who: Actor,
    action: string,
    id: string,
    change: (tx: Transaction, before: Operator | null) => Promise<Operator>,
  ): Promise<Operator> {
    const saved = await context.db.transact([`operator ${id}`], async (tx) => {
      const [old] = (await tx.load({ rows: rowsWhere(operators, operators.id, [id]) })).rows;
      const before = old ? present(old) : id === DEFAULT_OPERATOR ? DEFAULT_SETTINGS : null;
      const after = await change(tx, before);
      await tx.write([
        saveRows(operators, [{ id, settings: after, revision: (old?.revision ?? 0) + 1 }]),
        logAction({ ...who, operator: id }, action, id, before, after),
      ]);
      return after;
    });
    await copy.reread();
    return saved;
  }

  shell.route(WALLET_OPERATOR_ROUTES.operators, ({ query }) => read(query.unless));
  shell.route(WALLET_OPERATOR_ROUTES.putOperator, async ({ who, params: { id }, body }) => {
    await checkChange(context, body);
    const { wallet, ...others } = body;
    const pair = await prepareWallet(wallet);
    return save(who, 'operator.put', id, async (tx, before) => {
      const after = present({ id, settings: { ...before, ...others } });
      if (before) await checkCurrenciesKept(tx, before, after, who.at);
      return wallet
        ? { ...after, wallet: await setWallet(tx, secrets, after, { wallet, pair, at: who.at }) }
        : after;
    });
  });

  shell.route(onWallet(OUTSIDE_WALLET_ROUTES.replaceSigningKey), async ({ who, params: { id } }) => {
    const pair = await newKeyPair();
    return save(who, 'wallet.signing-key', id, async (tx, before) => {
      const operator = known(id, before);
      return { ...operator, wallet: await replaceSigningKey(tx, secrets, operator, { pair, at: who.at }) };
    });
  });
  shell.route(onWallet(OUTSIDE_WALLET_ROUTES.dropPreviousKeys), async ({ who, params: { id }, reply }) => {
    await save(who, 'wallet.drop-keys', id, async (tx, before) => {
      await dropPreviousKeys(tx, secrets, known(id, before));
      return known(id, before);
    });
    return reply.send();
  });
  return copy;
}

function known(id: string, operator: Operator | null): Operator {
  if (operator) return operator;
  throw new Refused(refuse('UNKNOWN_OPERATOR', `there is no operator ${id}`));
}
