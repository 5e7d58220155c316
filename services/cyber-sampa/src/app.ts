import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import { CURRENCY } from '@banca/contracts/values';
import { figuresOf } from '@banca/games/cyber-sampa/exact/figures';
import { quoteHolds } from '@banca/games/cyber-sampa/hold';
import { stakeRefusal } from '@banca/games/cyber-sampa/price';
import type { CyberSampaTypes, LastGrid } from '@banca/games/cyber-sampa/round';
import { cyberSampa } from '@banca/games/cyber-sampa/title';
import { mathVersionOf, ONLY_VARIANT } from '@banca/games/engine';
import type { ServiceDefinition } from '@banca/runtime/context';
import { rowsWhere } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import { basisFrom } from '@banca/runtime/title/betting';
import type { Edition } from '@banca/runtime/title/catalogue';
import { memories } from '@banca/runtime/title/schema';
import { createTitleService, TITLE_MIGRATIONS } from '@banca/runtime/title/service';
import { theoryRoute } from '@banca/runtime/title/theory';
import { describe } from './info.ts';
import { loadReelSet } from './reel-set.ts';

function theOne(inPlay: Iterable<Edition<CyberSampaTypes>>): Edition<CyberSampaTypes> {
  const [edition] = inPlay;
  if (!edition) throw new Error('the title has no maths in play');
  return edition;
}

export const definition: ServiceDefinition = {
  migrations: TITLE_MIGRATIONS,
  async create(context) {
    const loaded = await loadReelSet(context.env);
    const loadedVersion = mathVersionOf(ONLY_VARIANT, loaded.file);
    const service = await createTitleService(context, {
      title: cyberSampa,
      files: [loaded.file],
      async describe(inPlay) {
        const { maths, version } = theOne(inPlay);
        // The figures of the loaded set are known already, and working them out again would stall play.
        return describe(version === loadedVersion ? loaded : maths, version);
      },
    });

    service.route(TITLE_ROUTES.quotes, async ({ params: { playerId }, query: { stakeCents } }) => {
      const { edition, kept } = await context.db.read(async (reader) => ({
        edition: theOne((await service.catalogue.current(reader)).values()),
        ...(await reader.load({ kept: rowsWhere(memories, memories.playerId, [playerId]) })),
      }));
      const badStake = stakeRefusal(edition.maths, stakeCents);
      if (badStake) throw new Refused(badStake);
      const basis = basisFrom(kept[0], edition.version);
      return {
        basisRoundId: basis?.roundId ?? null,
        currency: CURRENCY,
        quotes: basis ? quoteHolds(edition.maths, (basis.memory as LastGrid).stops, stakeCents) : [],
      };
    });
    theoryRoute(context, service, ({ maths, version }) => {
      const { best, worst } = figuresOf(version === loadedVersion ? loaded : maths);
      return { rtp: { low: worst.rtp, high: best.rtp }, standardDeviation: best.standardDeviation };
    });
    return service;
  },
};
