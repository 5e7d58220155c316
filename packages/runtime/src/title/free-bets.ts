import { type Refusal, refuse } from '@banca/contracts/codes';
import type { AnyBet } from '@banca/contracts/round';
import { CHECK_FREE_BET } from '@banca/contracts/routes/grants';
import { describeIssues } from '@banca/contracts/values';
import { ONLY_VARIANT } from '@banca/sdk/engine';
import { scaled } from '@banca/sdk/scale';
import type { Title, Types } from '@banca/sdk/title';
import { Refused } from '../http/refused.ts';
import type { ServiceRouter } from '../http/service-router.ts';
import type { Served } from './maths-store.ts';
import { poolOf } from './pools.ts';

export function notOnSale<T extends Types>({ variants }: Title<T>, variant: string): Refusal {
  return variants?.unknown(variant) ?? refuse('GAME_DISABLED', 'the title has no maths in play');
}

/** A grant is worth its stake and no more, so it buys only a bet that costs just that. */
export function whyNotFree<T extends Types>(
  title: Title<T>,
  maths: T['Maths'],
  bet: T['Bet'],
): Refusal | undefined {
  if (title.memory?.neededBy(bet))
    return refuse(
      'GRANT_MISMATCH',
      'a bet that builds on an earlier round, as a held spin does, is never free',
    );
  const price = title.price(maths, bet, null);
  if (typeof price !== 'number') return price;
  if (price === bet.stakeCents) return undefined;
  return refuse('GRANT_MISMATCH', 'a bet that costs other than its stake is never free');
}

/** So that no grant is given that could not be played. */
export function freeBetRoute<T extends Types>(
  route: ServiceRouter,
  { context, title: { rules }, catalogue, operators, planned }: Served<T>,
): void {
  route(CHECK_FREE_BET, async ({ who, body }) => {
    const terms = await operators.terms(who);
    const title = scaled(rules, terms.scale);
    const { data: bet, error } = title.betSchema.safeParse(body);
    if (error) throw new Refused(refuse('INVALID_REQUEST', describeIssues(error)));
    const variant = title.variants?.ofBet(bet) ?? ONLY_VARIANT;
    const current =
      planned && terms.settings.draw === 'series'
        ? await planned.versionFor(poolOf(terms), variant, bet.stakeCents / terms.scale)
        : (await context.db.read((reader) => catalogue.current(reader, who.operator))).get(variant);
    const refusal = current ? whyNotFree(title, current.maths, bet) : notOnSale(title, variant);
    if (refusal) throw new Refused(refusal);
    // A field that the operator left to its default is the player's to choose.
    return Object.fromEntries(Object.entries(bet).filter(([name]) => name in body)) as AnyBet;
  });
}
