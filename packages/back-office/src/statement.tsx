import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { Currency, texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useCallback, useContext } from 'react';
import { useAddress } from './address.ts';
import { ask, download } from './api.ts';
import { CurrencyChoice } from './currency.tsx';
import { PlayerLink } from './links.tsx';
import { Await, Card, Fault, Screen, Values } from './parts.tsx';
import { type Period, PeriodForm } from './period.tsx';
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
  const { from, to } = useAddress().query;
  const currency = useContext(Currency);
  const pages = usePages(
    useCallback(
      (cursor) =>
        ask(OPERATOR_ROUTES.statement, { params: { playerId }, query: { from, to, currency, cursor } }),
      [playerId, from, to, currency],
    ),
  );
  const { money } = useFigures();
  const saveCsv = (period: Period): void =>
    run(() =>
      download(OPERATOR_ROUTES.statementCsv, {
        params: { playerId },
        query: { ...period, currency, locale, translate: 'true' },
      }),
    );
  return (
    <Screen
      title={terms.statement}
      lede={<PlayerLink playerId={playerId} />}
      tools={
        <PeriodForm period={{ from, to }} busy={busy} onDownload={saveCsv}>
          <CurrencyChoice />
        </PeriodForm>
      }
    >
      <Fault error={error} />
      <Await loaded={pages}>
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
            <Card title={text.postings} note={text.note}>
              <Postings postings={statement.postings} withRounds />
              <Pager pages={pages} />
            </Card>
          </>
        )}
      </Await>
    </Screen>
  );
}
