import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useCallback, useState } from 'react';
import { ask, download } from './api.ts';
import { type Period, PeriodForm } from './forms.tsx';
import { Await, Card, Fault, PlayerLink, Screen, Values } from './parts.tsx';
import { Postings } from './postings.tsx';
import { Pager } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';
import { usePages } from './use-pages.ts';

const TEXT = texts({
  en: {
    opening: 'Opening balance',
    deposited: 'Deposited',
    withdrawn: 'Withdrawn',
    closing: 'Closing balance',
    postings: 'Postings',
    note: 'A stake is posted when its round ends, so a balance here includes money that is held.',
  },
  'pt-BR': {
    opening: 'Saldo inicial',
    deposited: 'Depositado',
    withdrawn: 'Sacado',
    closing: 'Saldo final',
    postings: 'Lançamentos',
    note: 'A aposta é lançada quando a rodada termina, então o saldo aqui inclui o que está reservado.',
  },
});

export function StatementScreen({ id: playerId }: { id: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const locale = useLocale();
  const { busy, error, run } = useAction();
  const [period, setPeriod] = useState<Period>({});
  const pages = usePages(
    useCallback(
      (cursor) => ask(OPERATOR_ROUTES.statement, { params: { playerId }, query: { ...period, cursor } }),
      [playerId, period],
    ),
  );
  const currency = pages.value?.currency;
  const { money } = useFigures(currency);
  const saveCsv = (): void =>
    run(() =>
      download('statement.csv', OPERATOR_ROUTES.statementCsv, {
        params: { playerId },
        query: { ...period, locale },
      }),
    );
  return (
    <Screen
      title={terms.statement}
      lede={<PlayerLink playerId={playerId} />}
      tools={<PeriodForm period={period} onChange={setPeriod} />}
    >
      <Await loaded={pages} currency={currency}>
        {(statement) => (
          <>
            <Values
              as="tiles"
              of={[
                [text.opening, money(statement.openingCents)],
                [text.deposited, money(statement.depositedCents)],
                [text.withdrawn, money(statement.withdrawnCents)],
                [terms.wagered, money(statement.wageredCents)],
                [terms.won, money(statement.winCents)],
                [text.closing, money(statement.closingCents)],
              ]}
            />
            <Card
              title={text.postings}
              note={text.note}
              tools={
                <button type="button" disabled={busy} onClick={saveCsv}>
                  {terms.csv}
                </button>
              }
            >
              <Fault error={error} />
              <Postings postings={statement.postings} withRounds />
              <Pager pages={pages} />
            </Card>
          </>
        )}
      </Await>
    </Screen>
  );
}
