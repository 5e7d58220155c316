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

export type Edition<T extends Types> = MathsVersion<T>;

/** A title's maths: the versions in play now, and every version that a round was ever played under. */
export class Catalogue<T extends Types> {
  private readonly context: Context;
  private readonly title: Title<T>;
  private readonly versions = new Map<string, MathsVersion<T>>();
  private inPlay: { byVariant: ReadonlyMap<string, MathsVersion<T>>; readAt: number } | undefined;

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

  /** The next `current` reads the database. */
  forget(): void {
    this.inPlay = undefined;
  }

  /** What new bets are played under, by variant. */
  async current(reader: Reader): Promise<ReadonlyMap<string, MathsVersion<T>>> {
    const readAt = Date.parse(this.context.now());
    if (this.inPlay && Math.abs(readAt - this.inPlay.readAt) < FRESH_MS) return this.inPlay.byVariant;
    const rows = await reader.orm.select().from(catalogue).orderBy(catalogue.variant);
    await this.fetch(
      reader,
      rows.map((row) => row.version),
    );
    this.inPlay = { byVariant: new Map(rows.map((row) => [row.variant, this.get(row.version)])), readAt };
    return this.inPlay.byVariant;
  }

  /** Puts a version in play. With no operator it is a file that the service starts with. */
  async publish({ variant, version, file }: MathsVersion<T>, operator?: Actor): Promise<void> {
    await this.context.db.transact(['catalogue'], async (tx) => {
      const [before] = (await tx.load({ rows: rowsWhere(catalogue, catalogue.variant, [variant]) })).rows;
      if (!operator && (before?.byOperator || before?.version === version)) return;
      await tx.orm
        .insert(mathVersions)
        .values({ version, file, publishedAt: this.context.now() })
        .onConflictDoNothing();
      await tx.write([
        saveRows(catalogue, [{ variant, version, byOperator: operator !== undefined }]),
        ...(operator
          ? [
              logAction(
                operator,
                'maths.publish',
                `${this.title.id}/${variant}`,
                before ? { mathVersion: before.version } : null,
                { mathVersion: version },
              ),
            ]
          : []),
      ]);
    });
    this.inPlay = undefined;
  }
}
