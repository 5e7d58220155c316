import { minRoundMs } from '@banca/sdk/ui/round/play-news';
import { pictureOrigins } from '@banca/sdk/ui/session/pictures';
import { connectToHost } from '../embedding/connect.ts';
import { keepTally } from '../protection/keep-tally.ts';
import { followBalance } from './follow-balance.ts';
import type { Session } from './session.ts';

/** Starts what lasts as long as the page, before anything of the session is drawn. */
export function beginSession(session: Session): void {
  const { rules, origins, imageOrigins } = session.operator;
  minRoundMs.set(rules.minRoundMs ?? 0);
  pictureOrigins.set([...origins, ...imageOrigins]);
  keepTally(session.sessionId);
  followBalance();
  connectToHost(session);
}
