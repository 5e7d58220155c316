import { fitting, mathsReview } from '@banca/contracts/maths';
import type { Route } from '@banca/contracts/route';
import { type Publishing, texts } from '@banca/sdk/ui';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import { z } from 'zod';
import { TERMS } from '../text.ts';

const TEXT = texts({
  en: { rtp: 'Exact RTP' },
  'pt-BR': { rtp: 'RTP exato' },
});

const figures = z.object({ rtp: z.number(), mathVersion: z.string() });
const publication = z.looseObject({
  published: z.boolean(),
  review: mathsReview.optional(),
  fitting: fitting.optional(),
});
export type Publication = z.infer<typeof publication>;

/** A plain panel that suits any maths file, under whatever the title has of its own. */
export function publishingOf(game: string): Publishing {
  const name = titleName(game);
  return {
    label: { en: `The maths of ${name}`, 'pt-BR': `A matemática de ${name}` },
    published: { en: 'Published. New bets use it.', 'pt-BR': 'Publicada. As novas apostas já a usam.' },
    describe(reply, locale, { exactPercent }) {
      const { rtp, mathVersion } = figures.parse(reply);
      return {
        name,
        facts: [
          [TEXT[locale].rtp, exactPercent(rtp)],
          [TERMS[locale].version, mathVersion],
        ],
        columns: [],
        rows: [],
      };
    },
    ...TITLES.get(game)?.ui?.publishing,
  };
}

export function publishingRoute(game: string): Route & { reply: typeof publication } {
  return {
    method: 'POST',
    path: publishingOf(game).path ?? `/v1/games/${game}/maths`,
    caller: 'operator',
    summary: "Publish a title's maths",
    reply: publication,
  };
}
