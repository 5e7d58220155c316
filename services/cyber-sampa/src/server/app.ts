import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import { CURRENCY } from '@banca/contracts/values';
import { sameJson } from '@banca/sdk/canonical';
import { figuresOf } from '../rules/exact/figures.ts';
import { quoteHolds } from '../rules/hold.ts';
import type { Maths } from '../rules/maths.ts';
import { stakeRefusal } from '../rules/price.ts';
import type { CyberSampaTypes, LastGrid } from '../rules/round.ts';
import { cyberSampa } from '../rules/title.ts';
import type { ServiceDefinition } from '@banca/runtime/context';
import { rowsWhere } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import { basisFrom } from '@banca/runtime/title/betting';
import type { Edition } from '@banca/runtime/title/catalogue';
import { memories } from '@banca/runtime/title/schema';
import { createTitleService, TITLE_MIGRATIONS } from '@banca/runtime/title/service';
import { theoryRoute } from '@banca/runtime/title/theory';
import { describe } from '../rules/describe.ts';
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
    // Checking the loaded set worked out its figures and tables; doing so again for a request would stall play.
    const readMaths = (file: unknown): Maths =>
      sameJson(file, loaded.file) ? loaded : cyberSampa.readMaths(file);
    const service = await createTitleService(context, {
      title: { ...cyberSampa, readMaths },
      files: [loaded.file],
      async describe(inPlay) {
        const { maths, version } = theOne(inPlay);
        return describe(maths, version);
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
    theoryRoute(context, service, ({ maths }) => {
      const { best, worst } = figuresOf(maths);
      return { rtp: { low: worst.rtp, high: best.rtp }, standardDeviation: best.standardDeviation };
    });
    return service;
  },
};
