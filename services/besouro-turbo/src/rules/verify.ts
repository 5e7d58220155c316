import {
  describeIssues,
  faultCheck,
  sameJson,
  type TitleVerdict,
  type VerificationRecord,
  verifyTicket,
  type Words,
} from 'banca/sdk';
import type { BesouroMaths } from './maths.ts';
import { answerOffer, playScreen, winCentsOf } from './play.ts';
import { describePrize } from './prize-table.ts';
import { type BesouroDraw, besouroDraw, besouroResult } from './schemas.ts';
import { buildScreen } from './screen.ts';

function screenFault(
  maths: BesouroMaths,
  record: VerificationRecord,
  draw: BesouroDraw,
  words: Words,
): string | undefined {
  const shown = besouroResult.safeParse(record.round.result);
  if (!shown.success) return describeIssues(shown.error, 'result');
  if (!maths.marker.canShow(draw)) return `no screen can show ${describePrize(draw)}`;
  const { cards, balls, beetles, zBall } = shown.data;
  const screen = { cards, balls, beetles };
  if (!sameJson(screen, buildScreen(maths.marker, draw, words))) {
    return 'the cards, balls and beetles are not those that the seeds build for this ticket';
  }
  const play = playScreen(maths, record.bet.stakeCents, draw, screen);
  const paid = winCentsOf(zBall ? answerOffer(play, { type: 'zball', number: zBall.number }) : play);
  const authorised = draw.cardsMultiple * play.stakeCents + (zBall ? play.zBallPrizeCents : 0);
  if (paid !== authorised || paid !== record.round.winCents) {
    return `the screen pays ${paid} centavos and the ticket ${authorised}, and the round paid ${record.round.winCents}`;
  }
  return undefined;
}

/** `screen` and `ticket` need only the seed; `draw` needs the sale log too. */
export function verifyPlay(
  maths: BesouroMaths,
  record: VerificationRecord,
  [own, screenWords]: readonly [Words, ...Words[]],
): TitleVerdict {
  if (!screenWords) throw new Error('a ticket needs its screen stream');
  const parsedDraw = besouroDraw.safeParse(record.draw);
  if (!parsedDraw.success)
    return { checks: [faultCheck('ticket', describeIssues(parsedDraw.error, 'draw'))] };
  const draw = parsedDraw.data;
  const screen = faultCheck(
    'screen',
    screenFault(maths, record, draw, screenWords),
    `the seeds build this screen, and it pays the ticket: ${describePrize(draw)}`,
  );
  const { checks, fields } = verifyTicket(record, own);
  return { checks: [screen, ...checks], fields };
}
