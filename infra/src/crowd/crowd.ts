import { assetPath } from '@banca/runtime/assets';
import type { CrowdCasino } from './casino.ts';
import { Client, type World } from './client.ts';
import { Dice } from './dice.ts';
import { Gambler, type Table } from './gambler.ts';
import { Journal, type Told } from './journal.ts';
import { addTenant, openDemo, platformKey, type Tenant, tenantAccountId } from './tenant.ts';

/** Series of 40 tickets, two in five with a Z-Ball, so that a short run sees many of both. */
export const CROWD_SETTINGS = { BANCA_BESOURO_TURBO_TABLE: assetPath('infra/src/crowd/prize-table.json') };

export interface CrowdOptions {
  world: World;
  seed: string;
  operatorKey: string;
  mischief: number;
  /** Every `everyNth` player of `play` keeps their money there. */
  casino?: { outside: CrowdCasino; everyNth: number };
  /** Of the other players of `play`, a quarter are a second operator's, in its currency, and an eighth its demos. */
  hasTenant?: boolean;
  tenantSettings?: { draw: 'series'; seriesSize: number };
}

/** Players who use the public API alone, and write down all that they are told. */
export class Crowd {
  readonly journal = new Journal();
  readonly client: Client;
  readonly gamblers = new Map<string, Gambler>();
  private readonly options: CrowdOptions;
  private tenant: Promise<Tenant> | undefined;
  private casinoKey: Promise<string> | undefined;
  private cases: Promise<Table['cases']> | undefined;

  constructor(options: CrowdOptions) {
    this.options = options;
    this.client = new Client(options.world, this.journal);
  }

  async admit(
    playerId: string,
    depositCents: number,
    mischief = this.options.mischief,
    outside?: CrowdCasino,
  ): Promise<Gambler> {
    const { operatorKey } = this.options;
    const keyOf = async (): Promise<string> =>
      outside
        ? (this.casinoKey ??= platformKey(this.client, operatorKey, outside.casino.operator))
        : operatorKey;
    const gambler = await this.seat(playerId, {
      operatorKey,
      platformKey: keyOf,
      scale: 1,
      mischief,
      outside,
    });
    if (outside) this.journal.outsideAccounts.add(playerId);
    await gambler.arrive(depositCents);
    return gambler;
  }

  private async admitToTenant(playerId: string, isDemo: boolean): Promise<Gambler> {
    const { operatorKey, mischief, tenantSettings = {} } = this.options;
    const tenant = await (this.tenant ??= addTenant(this.client, operatorKey, tenantSettings));
    const { key, scale } = tenant;
    const demo = isDemo ? await openDemo(this.client, tenant) : undefined;
    const terms = { operatorKey: key, platformKey: async () => key, scale, mischief };
    const gambler = await this.seat(demo?.accountId ?? tenantAccountId(playerId), terms);
    await (demo ? gambler.arriveAsDemo(demo.token) : gambler.arrive(20_000 * scale));
    return gambler;
  }

  private async seat(playerId: string, terms: Omit<Table, 'client' | 'journal' | 'cases'>): Promise<Gambler> {
    const { client, journal } = this;
    const { seed, operatorKey } = this.options;
    this.cases ??= client
      .get<Pick<Table, 'cases'>>({ method: 'GET', path: '/v1/games/flip', token: operatorKey })
      .then(({ cases }) => cases.slice(0, 2));
    const table = { ...terms, client, journal, cases: await this.cases };
    const gambler = new Gambler(table, playerId, new Dice(`${seed} ${playerId}`));
    this.gamblers.set(playerId, gambler);
    return gambler;
  }

  /** Plays until `isOver`, or until something is wrong. Never rejects: what goes wrong is in the journal. */
  async play(players: number, isOver: () => boolean): Promise<void> {
    const { journal } = this;
    const live = async (index: number): Promise<void> => {
      const { casino, mischief, hasTenant } = this.options;
      const outside = casino && index % casino.everyNth === 0 ? casino.outside : undefined;
      const playerId = `player-${index}`;
      const arrive = (): Promise<Gambler> =>
        hasTenant && !outside && index % 8 < 3
          ? this.admitToTenant(playerId, index % 8 === 2)
          : this.admit(outside?.accountId(playerId) ?? playerId, 20_000, mischief, outside);
      for (let gambler = await arrive(); !isOver() && journal.problems.length === 0; ) {
        if (gambler.isBroke) gambler = await arrive();
        await gambler.takeTurn();
      }
    };
    await Promise.all(
      Array.from({ length: players }, (_, index) =>
        live(index).catch((error: unknown) => journal.broken(`player-${index}: ${String(error)}`)),
      ),
    );
  }

  /** Waits for so many more rounds to settle, or for something to go wrong. */
  async playOn(rounds: number): Promise<void> {
    const { journal } = this;
    const wanted = journal.settledRounds + rounds;
    while (journal.settledRounds < wanted && journal.problems.length === 0) await this.client.world.sleep(50);
  }

  /**
   * For when the system is at rest: learns how the abandoned rounds ended, and checks each balance as shown, for
   * `atOnce` players at a time.
   */
  async catchUp(atOnce = 1): Promise<void> {
    const { journal } = this;
    const paidIn = new Map<string, number>();
    const add = (playerId: string, cents: number): unknown =>
      paidIn.set(playerId, (paidIn.get(playerId) ?? 0) + cents);
    for (const { playerId, cents } of journal.transfers.values()) add(playerId, cents);
    for (const [playerId, cents] of this.options.casino?.outside.paidInCents ?? []) add(playerId, cents);
    for (const [playerId, cents] of journal.playMoney) add(playerId, cents);
    const roundsOf = new Map([...this.gamblers.keys()].map((id) => [id, new Map<string, Told>()]));
    for (const [roundId, told] of journal.rounds) roundsOf.get(told.playerId)?.set(roundId, told);

    async function check(gambler: Gambler): Promise<void> {
      const { playerId } = gambler;
      const rounds = roundsOf.get(playerId) ?? new Map<string, Told>();
      let owed = paidIn.get(playerId) ?? 0;
      for (const [roundId, told] of rounds) {
        if (told.status === 'unknown' || told.status === 'open') await gambler.lookUp(roundId);
        owed += told.winCents - told.wageredCents;
      }
      await gambler.checkGrants([...rounds.values()]);
      const { balanceCents, reservedCents } = await gambler.balance();
      if (balanceCents !== owed || reservedCents !== 0)
        journal.broken(
          `${playerId} was told of ${owed} centavos in all, but has ${balanceCents}, and ${reservedCents} held`,
        );
    }
    const queue = this.gamblers.values();
    await Promise.all(
      Array.from({ length: atOnce }, async () => {
        for (const gambler of queue) await check(gambler);
      }),
    );
  }
}
