import type { Operators } from '@banca/runtime/operators';
import { accountNamed } from '../accounts.ts';
import { summaryOf } from '../account-routes.ts';
import { dateIn } from '@banca/contracts/labels';
import { withPlayerId } from '@banca/contracts/account-id';
import { Readable } from 'node:stream';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Statement } from '@banca/contracts/statement';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import { OutageError } from '@banca/runtime/outage';
import type { PublicRouter } from '../guards.ts';
import { historyOf } from '../read-routes.ts';
import { fromOwningTitle, knownGame } from '../titles.ts';
import { labelsFor } from './csv-labels.ts';
import { csvName, sendCsv, statementSheet } from './csv.ts';

/** A round's money is worth showing even while its seed is secret, or the seed service is down. */
function noRecord(error: unknown): null {
  if (error instanceof Refused || error instanceof OutageError) return null;
  throw error;
}

/** What support looks up: a round, a player, a statement. */
export function fileRoutes({ ask, now, titles }: Context, route: PublicRouter, operators: Operators): void {
  route(OPERATOR_ROUTES.roundFile, async ({ who: { operator }, params: { roundId } }) => {
    const file = await fromOwningTitle(titles, (game) =>
      ask(game, TITLE_ROUTES.findRound, { params: { roundId }, operator }),
    );
    const { game, createdAt } = file.round;
    const params = { playerId: file.playerId, roundId };
    const [{ postings, reservedCents }, record] = await Promise.all([
      ask('wallet', WALLET_ROUTES.roundMoney, { params, query: { createdAt } }),
      ask(knownGame(titles, game), TITLE_ROUTES.verification, { params }).catch(noRecord),
    ]);
    return { ...withPlayerId(file), postings, reservedCents, record };
  });

  route(OPERATOR_ROUTES.playerFile, async ({ who, params: named, query: { currency, ...query } }) => {
    const params = await accountNamed(operators, who, named, { currency });
    const [summary, controls, history] = await Promise.all([
      summaryOf({ ask, titles }, operators, params),
      ask('wallet', WALLET_ROUTES.controls, { params }),
      historyOf({ ask, titles }, params.playerId, query),
    ]);
    return { ...summary, controls, ...history };
  });

  route(OPERATOR_ROUTES.statement, async ({ who, params: named, query: { currency, ...query } }) => {
    const params = await accountNamed(operators, who, named, { currency });
    return withPlayerId(await ask('wallet', WALLET_ROUTES.statement, { params, query }));
  });

  route(OPERATOR_ROUTES.statementCsv, async ({ who, params: named, query, reply }) => {
    const { locale, translate, currency: asked, ...period } = query;
    const { currency, settings } = await operators.terms({ operator: who.operator, currency: asked });
    const params = await accountNamed(operators, who, named, { currency });
    const pageAt = (cursor?: string): Promise<Pick<Statement, 'postings' | 'nextCursor'>> =>
      ask('wallet', WALLET_ROUTES.postings, { params, query: { ...period, cursor } });
    const labels = translate === 'true' ? labelsFor(locale, settings.timeZone, titles) : undefined;
    const sheet = statementSheet(locale, named.playerId, currency, settings.timeZone, labels);
    const fileName = csvName(
      labels && locale === 'pt-BR' ? 'extrato' : 'statement',
      named.playerId,
      settings.currencies.length > 1 ? currency : undefined,
      period.from,
      period.to ?? dateIn(settings.timeZone, now()),
    );
    // Asked before the reply starts, so that a refusal is still a problem document.
    let page = await pageAt();
    async function* lines(): AsyncGenerator<string> {
      yield sheet.header + sheet.lines(page.postings);
      while (page.nextCursor !== null) {
        page = await pageAt(page.nextCursor);
        yield sheet.lines(page.postings);
      }
    }
    return sendCsv(reply, fileName, Readable.from(lines(), { objectMode: false }));
  });
}
