import { refuse } from '@banca/contracts/codes';
import {
  type DailyReport,
  type DayTotals,
  MAX_REPORT_DAYS,
  type TitleFigures,
} from '@banca/contracts/report';
import { dateIn } from '@banca/contracts/labels';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Operators } from '@banca/runtime/operators';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import { OutageError } from '@banca/runtime/outage';
import type { PublicRouter } from '../guards.ts';
import { labelsFor } from './csv-labels.ts';
import { csvName, reportCsv, sendCsv } from './csv.ts';
import { addExpectations, addFreeRounds, type Expectation, expectationOf, figuresOf } from './figures.ts';
import { gamesOf } from '../titles.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const NO_TAKINGS = { rounds: 0, wageredCents: 0, winCents: 0, openRounds: 0, openCents: 0, volumes: [] };

type TitleDay = DayTotals['titles'][number] & { expected: Expectation | null };

function datesOf(from: string, to: string, today: string, timeZone: string): string[] {
  const count = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  const bad = (detail: string): Refused => new Refused(refuse('INVALID_REQUEST', detail));
  if (from > today) throw bad(`from: must not be after today, which is ${today} in ${timeZone}`);
  if (count < 1) throw bad(`from: must not be after ${to}`);
  if (count > MAX_REPORT_DAYS)
    throw bad(`from: a report covers at most ${MAX_REPORT_DAYS} days, not ${count}`);
  return Array.from({ length: count }, (_, day) =>
    new Date(Date.parse(from) + day * DAY_MS).toISOString().slice(0, 10),
  );
}

function totalOf(game: string, days: readonly TitleDay[]): TitleFigures {
  const sum = (name: 'rounds' | 'wageredCents' | 'winCents'): number =>
    days.reduce((total, day) => total + day[name], 0);
  const { openRounds, openCents } = days.at(-1) ?? NO_TAKINGS;
  return figuresOf(
    {
      game,
      rounds: sum('rounds'),
      wageredCents: sum('wageredCents'),
      winCents: sum('winCents'),
      free: addFreeRounds(days),
      openRounds,
      openCents,
    },
    addExpectations(days.map((day) => day.expected)),
  );
}

async function dailyReport(
  { ask, now, titles: installed }: Context,
  operators: Operators,
  asked: { operator: string; currency?: string; from?: string; to?: string },
): Promise<DailyReport> {
  const {
    operator,
    currency,
    settings: { timeZone },
  } = await operators.terms(asked);
  const askedAt = now();
  const today = dateIn(timeZone, askedAt);
  const from = asked.from ?? asked.to ?? today;
  // A period that has not ended, such as this month, is reported up to today.
  const to = asked.to && asked.to < today ? asked.to : today;
  const silent = new Set<string>();

  async function titleDay(game: string, { titles, startsAt, endsAt }: DayTotals): Promise<TitleDay> {
    const takings = titles.find((title) => title.game === game) ?? { game, ...NO_TAKINGS };
    const parts = takings.volumes.map(async ({ mathVersion, ...volume }) => {
      if (!gamesOf(installed).includes(game) || silent.has(game)) return null;
      try {
        return expectationOf(
          await ask(game, TITLE_ROUTES.theory, {
            query: { mathVersion, startsAt, endsAt },
            operator,
            currency,
          }),
          volume,
        );
      } catch (error) {
        // Finance still gets its money figures, and waits for a title that is down only once.
        if (error instanceof OutageError) silent.add(game);
        else if (!(error instanceof Refused)) throw error;
        return null;
      }
    });
    return { ...takings, expected: addExpectations(await Promise.all(parts)) };
  }

  const days: DailyReport['days'] = [];
  const titleDays: TitleDay[] = [];
  for (const date of datesOf(from, to, today, timeZone)) {
    const totals = await ask('wallet', WALLET_ROUTES.dayTotals, { params: { date }, operator, currency });
    const games = new Set([...gamesOf(installed), ...totals.titles.map((title) => title.game)]);
    const played = await Promise.all([...games].map((game) => titleDay(game, totals)));
    const titles = played.map((title) => figuresOf(title, title.expected));
    const { houseCents, purchasesBroughtForwardCents, purchasesCarriedForwardCents } = totals.ledger;
    const differenceCents = titles.reduce(
      (left, title) => left - title.grossRevenueCents,
      houseCents + purchasesBroughtForwardCents - purchasesCarriedForwardCents,
    );
    days.push({
      date,
      ended: totals.endsAt <= askedAt,
      titles,
      ledger: { ...totals.ledger, differenceCents },
    });
    titleDays.push(...played);
  }
  return {
    from,
    to,
    timeZone,
    currency,
    reconciled: days.every((day) => day.ledger.differenceCents === 0),
    days,
    totals: [...new Set(titleDays.map((day) => day.game))].map((game) =>
      totalOf(
        game,
        titleDays.filter((day) => day.game === game),
      ),
    ),
  };
}

export function reportRoutes(context: Context, route: PublicRouter, operators: Operators): void {
  route(OPERATOR_ROUTES.dailyReport, ({ who: { operator }, query }) =>
    dailyReport(context, operators, { ...query, operator }),
  );
  route(OPERATOR_ROUTES.dailyReportCsv, async ({ who: { operator }, query, reply }) => {
    const report = await dailyReport(context, operators, { ...query, operator });
    const { locale, translate } = query;
    const labels = translate === 'true' ? labelsFor(locale, report.timeZone, context.titles) : undefined;
    const fileName = csvName(
      labels && locale === 'pt-BR' ? 'diario' : 'daily',
      query.currency,
      report.from,
      report.to,
    );
    return sendCsv(reply, fileName, reportCsv(locale, report, labels));
  });
}
