/** Ends a transaction, since a version takes seconds to make. Whoever catches it prepares it, and tries again. */
export class NotPrepared extends Error {
  prepare: () => Promise<unknown> = async () => undefined;
}

/** Runs work that may need versions which are not in hand yet. */
export async function prepared<Result>(work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotPrepared)) throw error;
      await error.prepare();
    }
  }
}
