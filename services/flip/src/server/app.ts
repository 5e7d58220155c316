import { FLIP_ROUTES } from '@banca/contracts/routes/services';
import type { FlipInfo } from '@banca/contracts/titles/flip';
import { checkRtp, describeCase, rtpOf } from '../rules/odds.ts';
import { flipStudy } from '../rules/study.ts';
import { type FlipTypes, flip } from '../rules/title.ts';
import type { ServiceDefinition } from '@banca/runtime/context';
import type { Edition } from '@banca/runtime/title/catalogue';
import { createTitleService, TITLE_MIGRATIONS } from '@banca/runtime/title/service';
import { theoryRoute } from '@banca/runtime/title/theory';

const RULES = [
  "A bet opens one case for its price, and the item's value is paid as money.",
  'The first roll, from 0 to 99,999, picks the item whose range holds it.',
  'If that item is rare, FLIP triggers: a second roll picks among the EXTRAORDINARY and COVERT items, or the CLASSIFIED ones if the case has none.',
  "The second wheel shows 15 equal slots, but its odds are not equal: dearer items are less likely. Each item's real odds are listed.",
  'A round that is interrupted still ends and is paid.',
];

async function describe(
  inPlay: readonly Edition<FlipTypes>[],
): Promise<Pick<FlipInfo, 'rules' | 'stakesCents' | 'rtp' | 'cases'>> {
  const cases = inPlay
    .map(({ maths, version }) => describeCase(maths, version))
    .sort((a, b) => a.priceCents - b.priceCents);
  // Each case has an RTP of its own; the title's is the lowest, so that it overstates none.
  return {
    rules: RULES,
    stakesCents: [...new Set(cases.map((box) => box.priceCents))],
    rtp: Math.min(...cases.map((box) => box.rtp)),
    cases,
  };
}

export const definition: ServiceDefinition = {
  migrations: TITLE_MIGRATIONS,
  async create(context) {
    const files = Object.values(flipStudy.shipped);
    for (const file of files) checkRtp(flip.readMaths(file));
    const service = await createTitleService(context, { title: flip, files, describe });

    service.route(FLIP_ROUTES.publishCase, async ({ body, query, who }) => {
      const edition = service.catalogue.read(body);
      checkRtp(edition.maths);
      const published = query.dryRun === 'false';
      if (published) await service.catalogue.publish(edition, who);
      return { variant: edition.variant, mathVersion: edition.version, rtp: rtpOf(edition.maths), published };
    });
    theoryRoute(context, service, ({ file }) => {
      const { rtp, standardDeviation } = flipStudy.parSheet(file);
      return { rtp: { low: rtp, high: rtp }, standardDeviation };
    });
    return service;
  },
};
