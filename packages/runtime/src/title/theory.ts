import { refuse } from '@banca/contracts/codes';
import type { Theory } from '@banca/contracts/report';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import type { Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import { Refused } from '../http/refused.ts';
import type { Edition } from './catalogue.ts';
import type { TitleService } from './service.ts';

export interface Period {
  startsAt: string;
  endsAt: string;
}

/** Gives the daily report a title's theoretical RTP. A title without it is reported with its money alone. */
export function theoryRoute<T extends Types>(
  { db }: Context,
  { route, catalogue }: TitleService<T>,
  theoryOf: (edition: Edition<T>, period: Period) => Theory | Promise<Theory>,
): void {
  route(TITLE_ROUTES.theory, async ({ query: { mathVersion, ...period } }) => {
    await db.read((reader) => catalogue.fetch(reader, [mathVersion]));
    if (!catalogue.has(mathVersion))
      throw new Refused(refuse('NOT_FOUND', `there is no maths version ${mathVersion}`));
    return theoryOf(catalogue.edition(mathVersion), period);
  });
}
