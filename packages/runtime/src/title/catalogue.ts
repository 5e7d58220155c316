import { DEFAULT_OPERATOR, DEFAULT_SCOPE, scopePrefix } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import type { Withdrawal } from '@banca/contracts/maths';
import { Refused } from '@banca/contracts/refused';
import { ofOperator } from '../db/scopes.ts';
import type { MathsVersion } from '@banca/sdk/definition';
import { mathVersionOf, variantOf } from '@banca/sdk/engine';
import type { Study } from '@banca/sdk/study';
import type { Title, Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import { rowsWhere, saveRows } from '../db/batch.ts';
import type { Reader, Transaction } from '../db/database.ts';
import { type Actor, logAction } from '../operator-log.ts';
import { catalogue, mathVersions } from './schema.ts';

/** How long another replica's publication can go unseen. */
const FRESH_MS = 1000;
const LOCK = 'catalogue';

function keyOf(operator: string, variant: string): string {
  return scopePrefix({ ...DEFAULT_SCOPE, operator }) + variant;
}

/** A title's maths: the versions in play now, and every version that a round was ever played under. */
export class Catalogue<T extends Types> {
  private readonly context: Context;
  private readonly title: Title<T>;
  private readonly versions = new Map<string, MathsVersion<T>>();
  private readonly startedWith = new Map<string, MathsVersion<T>>();
  private readonly inPlay = new Map<
    string,
    { byVariant: ReadonlyMap<string, MathsVersion<T>>; readAt: number; rtp: number | undefined }
  >();
  private readonly profiles = new Map<number | undefined, MathsVersion<T>[]>();
  private readonly rtpOf: (operator: string) => number | undefined;

  constructor(context: Context, title: Title<T>, rtpOf: (operator: string) => number | undefined) {
    this.rtpOf = rtpOf;
    this.context = context;
    this.title = title;
  }

  /** Throws MathsError for a malformed file. */
  read(file: unknown): MathsVersion<T> {
    const maths = this.title.readMaths(file);
    const variant = variantOf(this.title, maths);
    return { variant, version: mathVersionOf(variant, file), file, maths };
  }

  /** Makes these versions available to `get`. */
  async fetch(reader: Reader, versions: Iterable<string | null>): Promise<void> {
    const missing = [...new Set(versions)]
      .filter((version) => version !== null)
      .filter((version) => !this.versions.has(version));
    if (missing.length === 0) return;
    const { found } = await reader.load({ found: rowsWhere(mathVersions, mathVersions.version, missing) });
    for (const { version, file } of found) this.versions.set(version, this.read(file));
  }

  has(version: string): boolean {
    return this.versions.has(version);
  }

  get(version: string | null): MathsVersion<T> {
    const found = this.versions.get(version ?? '');
    if (!found) throw new Error(`maths version ${version} is unknown`);
    return found;
  }

  /** What an operator's new bets are played under, by variant. */
  async current(reader: Reader, operator: string): Promise<ReadonlyMap<string, MathsVersion<T>>> {
    const known = this.inPlay.get(operator);
    const isFresh = known && Math.abs(Date.parse(this.context.now()) - known.readAt) < FRESH_MS;
    return isFresh && known.rtp === this.rtpOf(operator) ? known.byVariant : this.reread(reader, operator);
  }

  /** What the operator has published overrides its profile's files, which override those that the service starts with. */
  async reread(reader: Reader, operator: string): Promise<ReadonlyMap<string, MathsVersion<T>>> {
    const [readAt, rtp] = [Date.parse(this.context.now()), this.rtpOf(operator)];
    const rows = await reader.orm.select().from(catalogue).where(ofOperator(catalogue.variant, operator));
    await this.fetch(
      reader,
      rows.map((row) => row.version),
    );
    const versionsOf = (wanted: (row: (typeof rows)[number]) => boolean): MathsVersion<T>[] =>
      rows.filter(wanted).map((row) => this.get(row.version));
    const all = [
      ...this.startedWith.values(),
      // Of replicas that started with different files, the last to start decides.
      ...versionsOf((row) => !row.byOperator && operator === DEFAULT_OPERATOR),
      ...(this.profiles.get(rtp) ?? []),
      ...versionsOf((row) => row.byOperator),
    ];
    // The sort is stable, and a later entry replaces an earlier one.
    all.sort((a, b) => (a.variant < b.variant ? -1 : Number(a.variant > b.variant)));
    const byVariant = new Map(all.map((each) => [each.variant, each]));
    for (const { variant } of versionsOf((row) => row.isWithdrawn)) byVariant.delete(variant);
    this.inPlay.set(operator, { byVariant, readAt, rtp });
    return byVariant;
  }

  /** The next `current` reads the database. */
  forget(): void {
    this.inPlay.clear();
  }

  /** Stores versions, so that rounds may be played under them. */
  async store(tx: Transaction, versions: readonly MathsVersion<T>[]): Promise<void> {
    const publishedAt = this.context.now();
    await tx.orm
      .insert(mathVersions)
      .values(versions.map(({ version, file }) => ({ version, file, publishedAt })))
      .onConflictDoNothing();
    for (const each of versions) if (!this.versions.has(each.version)) this.versions.set(each.version, each);
  }

  /** Takes the files that the service starts with, and those of each profile. */
  async start(files: readonly unknown[], profiles: Study['profiles'] = {}): Promise<void> {
    const first = files.map((file) => this.read(file));
    for (const each of first) this.startedWith.set(each.variant, each);
    for (const [rtp, own] of Object.entries(profiles))
      this.profiles.set(
        Number(rtp),
        Object.values(own).map((file) => this.read(file)),
      );
    await this.context.db.transact([LOCK], async (tx) => {
      await this.store(tx, [...first, ...[...this.profiles.values()].flat()]);
      const { rows } = await tx.load({
        rows: rowsWhere(catalogue, catalogue.variant, [...this.startedWith.keys()]),
      });
      const changed = first
        .filter(
          ({ variant, version }) =>
            !rows.some((row) => row.variant === variant && (row.byOperator || row.version === version)),
        )
        .map(({ variant, version }) => ({ variant, version, byOperator: false, isWithdrawn: false }));
      await tx.write([saveRows(catalogue, changed)]);
    });
  }

  /** Puts a version in play for the actor's operator. Publishing the file of its RTP profile returns it to that profile. */
  async publish(next: MathsVersion<T>, who: Actor): Promise<void> {
    const { variant, version } = next;
    const { operator = DEFAULT_OPERATOR } = who;
    const first = this.startedWith.get(variant);
    const ofProfile =
      this.profiles.get(this.rtpOf(operator))?.find((each) => each.variant === variant) ?? first;
    const row =
      first && ofProfile?.version === version
        ? { version: first.version, byOperator: false }
        : { version, byOperator: true };
    await this.change(async (tx) => {
      const replaced = (await this.reread(tx, operator)).get(variant);
      await this.store(tx, [next]);
      await tx.write([
        saveRows(catalogue, [{ ...row, variant: keyOf(operator, variant), isWithdrawn: false }]),
        logAction(
          who,
          'maths.publish',
          `${this.title.id}/${variant}`,
          replaced ? { mathVersion: replaced.version } : null,
          {
            mathVersion: version,
          },
        ),
      ]);
    });
  }

  /** Takes a variant off sale for the actor's operator. Doing so again changes nothing. */
  async withdraw(variant: string, who: Actor): Promise<Withdrawal> {
    const { operator = DEFAULT_OPERATOR } = who;
    const key = keyOf(operator, variant);
    return this.change(async (tx) => {
      const onSale = await this.reread(tx, operator);
      const version = onSale.get(variant)?.version;
      if (version === undefined) {
        const [row] = (await tx.load({ rows: rowsWhere(catalogue, catalogue.variant, [key]) })).rows;
        if (row) return { variant, mathVersion: row.version };
        throw new Refused(refuse('NOT_FOUND', `"${variant}" has never been on sale`));
      }
      if (onSale.size === 1)
        throw new Refused(
          refuse('LAST_ON_SALE', `nothing but "${variant}" is on sale; switch the title off instead`),
        );
      await tx.write([
        saveRows(catalogue, [{ variant: key, version, byOperator: true, isWithdrawn: true }]),
        logAction(who, 'maths.withdraw', `${this.title.id}/${variant}`, { mathVersion: version }, null),
      ]);
      return { variant, mathVersion: version };
    });
  }

  private async change<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const result = await this.context.db.transact([LOCK], work);
    this.forget();
    return result;
  }
}
