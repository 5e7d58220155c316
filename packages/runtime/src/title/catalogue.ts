import { DEFAULT_OPERATOR, DEFAULT_SCOPE, scopePrefix } from '@banca/contracts/account-id';
import { ofOperator } from '../db/scopes.ts';
import type { MathsVersion } from '@banca/sdk/definition';
import { mathVersionOf, variantOf } from '@banca/sdk/engine';
import type { Title, Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import { rowsWhere, saveRows } from '../db/batch.ts';
import type { Reader } from '../db/database.ts';
import { type Actor, logAction } from '../operator-log.ts';
import { catalogue, mathVersions } from './schema.ts';

/** How long another replica's publication can go unseen. */
const FRESH_MS = 1000;

/** A title's maths: the versions in play now, and every version that a round was ever played under. */
export class Catalogue<T extends Types> {
  private readonly context: Context;
  private readonly title: Title<T>;
  private readonly versions = new Map<string, MathsVersion<T>>();
  private readonly startedWith = new Map<string, MathsVersion<T>>();
  private readonly inPlay = new Map<
    string,
    { byVariant: ReadonlyMap<string, MathsVersion<T>>; readAt: number }
  >();

  constructor(context: Context, title: Title<T>) {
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

  /** What an operator's new bets are played under, by variant: the files that the service starts with, under its own. */
  async current(reader: Reader, operator: string): Promise<ReadonlyMap<string, MathsVersion<T>>> {
    const readAt = Date.parse(this.context.now());
    const known = this.inPlay.get(operator);
    if (known && Math.abs(readAt - known.readAt) < FRESH_MS) return known.byVariant;
    const rows = await reader.orm.select().from(catalogue).where(ofOperator(catalogue.variant, operator));
    await this.fetch(
      reader,
      rows.map((row) => row.version),
    );
    const all = [...this.startedWith.values(), ...rows.map((row) => this.get(row.version))];
    // The sort is stable, and a later entry replaces an earlier one.
    all.sort((a, b) => (a.variant < b.variant ? -1 : Number(a.variant > b.variant)));
    const byVariant = new Map(all.map((each) => [each.variant, each]));
    this.inPlay.set(operator, { byVariant, readAt });
    return byVariant;
  }

  /** The next `current` reads the database. */
  forget(): void {
    this.inPlay.clear();
  }

  /** Puts a version in play for the actor's operator. With no actor it is a file that the service starts with. */
  async publish(next: MathsVersion<T>, who?: Actor): Promise<void> {
    const { variant, version, file } = next;
    const key = scopePrefix({ ...DEFAULT_SCOPE, operator: who?.operator ?? DEFAULT_OPERATOR }) + variant;
    await this.context.db.transact(['catalogue'], async (tx) => {
      const [before] = (await tx.load({ rows: rowsWhere(catalogue, catalogue.variant, [key]) })).rows;
      await tx.orm
        .insert(mathVersions)
        .values({ version, file, publishedAt: this.context.now() })
        .onConflictDoNothing();
      if (!who && (before?.byOperator || before?.version === version)) return;
      const replaced = before ?? this.startedWith.get(variant);
      await tx.write([
        saveRows(catalogue, [{ variant: key, version, byOperator: who !== undefined }]),
        ...(who
          ? [
              logAction(
                who,
                'maths.publish',
                `${this.title.id}/${variant}`,
                replaced ? { mathVersion: replaced.version } : null,
                { mathVersion: version },
              ),
            ]
          : []),
      ]);
    });
    if (!who) this.startedWith.set(variant, next);
    if (!this.versions.has(version)) this.versions.set(version, next);
    this.forget();
  }
}
