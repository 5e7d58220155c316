import type { Casino } from '@banca/casino/casino';
import { accountIdOf, accountOf } from '@banca/contracts/account-id';
import type { Operator } from '@banca/contracts/operator';
import { CURRENCY } from '@banca/contracts/values';
import { tokenOf } from '../casino/brand.ts';
import type { Client } from './client.ts';
import type { Journal } from './journal.ts';

/** The operator of those in a crowd whose money is at a casino's own wallet. */
export class CrowdCasino {
  readonly casino: Casino;
  private readonly walletUrl: string;
  /** What each account has paid in at the casino, less what it took out. */
  readonly paidInCents = new Map<string, number>();
  private added: Promise<void> | undefined;

  constructor(casino: Casino, walletUrl: string) {
    this.casino = casino;
    this.walletUrl = walletUrl;
  }

  accountId(playerId: string): string {
    return accountIdOf({ operator: this.casino.operator, currency: CURRENCY, demo: false, playerId });
  }

  private async add(client: Client, token: string): Promise<void> {
    const { casino } = this;
    const body = { name: 'Casino', wallet: await casino.newSettings(this.walletUrl) };
    const path = `/v1/operators/${casino.operator}`;
    casino.trust((await client.get<Operator>({ method: 'PUT', path, token, body })).wallet);
  }

  /** Launches a game by a signed call, and gives the session's token. */
  async launch(client: Client, administratorKey: string, accountId: string): Promise<string> {
    this.added ??= this.add(client, administratorKey);
    await this.added;
    const { path, headers, body } = await this.casino.launchCall(
      { game: 'flip', language: 'pt', lobbyUrl: '' },
      accountOf(accountId),
    );
    const request = {
      method: 'POST',
      path,
      headers,
      token: '',
      body: JSON.parse(body.toString()) as object,
    } as const;
    const { world } = client;
    // A dialect has its own way to say "try again".
    for (const deadline = world.now() + world.patienceMs; world.now() < deadline; await world.sleep(250)) {
      const { url, launch_url = url } = (await world.send(request))?.body ?? {};
      if (typeof launch_url === 'string') return tokenOf(launch_url);
    }
    throw new Error('the launch was never answered');
  }

  /** A withdrawal when negative, of at most what there is. */
  transfer(accountId: string, wantedCents: number): void {
    const { playerId, currency } = accountOf(accountId);
    const cents = Math.max(wantedCents, -this.casino.books.balance(playerId, currency));
    this.casino.books.deposit(playerId, currency, cents);
    this.paidInCents.set(accountId, (this.paidInCents.get(accountId) ?? 0) + cents);
  }

  /** At rest: each round moved at the casino exactly what its player was told, and none is left open there. */
  compare(journal: Journal): void {
    const { entries, openRounds } = this.casino.books;
    const moved = new Map<string, { wageredCents: number; winCents: number }>();
    for (const { roundId, type, amountCents } of entries.values()) {
      const sums = moved.get(roundId) ?? { wageredCents: 0, winCents: 0 };
      if (type === 'win') sums.winCents += amountCents;
      else sums.wageredCents += type === 'bet' ? amountCents : -amountCents;
      moved.set(roundId, sums);
    }
    const ours = [...journal.rounds].filter(([, { playerId }]) => this.paidInCents.has(playerId));
    for (const roundId of new Set([...moved.keys(), ...ours.map(([id]) => id)])) {
      const { wageredCents = 0, winCents = 0 } = moved.get(roundId) ?? {};
      const told = journal.rounds.get(roundId);
      if (told?.wageredCents !== wageredCents || told.winCents !== winCents)
        journal.broken(
          `the casino took ${wageredCents} and paid ${winCents} for round ${roundId}, but the client was told ${JSON.stringify(told)}`,
        );
    }
    for (const roundId of openRounds) journal.broken(`round ${roundId} is still open at the casino`);
  }
}
