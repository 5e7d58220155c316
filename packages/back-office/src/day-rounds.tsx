import { SEARCH_ROUTES } from '@banca/contracts/routes/search';
import { Currency, texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useContext } from 'react';
import { changeQuery, useAddress } from './address.ts';
import { ask } from './api.ts';
import { CurrencyChoice } from './currency.tsx';
import { Field, Form } from './forms.tsx';
import { PlayerLink, RoundLink } from './links.tsx';
import { Await, Card } from './parts.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { TitleChoice } from './title-choice.tsx';
import { usePages } from './use-pages.ts';

const TEXT = texts({
  en: { heading: "A day's rounds", note: "Every player's, by when they settled.", day: 'Day' },
  'pt-BR': {
    heading: 'As rodadas de um dia',
    note: 'De todos os jogadores, pela hora da liquidação.',
    day: 'Dia',
  },
});

function List({ date, game }: { date: string; game?: string }): ReactNode {
  const terms = useText(TERMS);
  const currency = useContext(Currency);
  const { money, time } = useFigures();
  const pages = usePages(
    useCallback(
      (cursor) => ask(SEARCH_ROUTES.settledRounds, { query: { date, game, currency, cursor } }),
      [date, game, currency],
    ),
  );
  return (
    <>
      <Await loaded={pages}>
        {({ rounds }) => (
          <Table
            rows={rounds}
            empty={terms.noMatch}
            columns={[
              [terms.when, ({ settledAt }) => time(settledAt)],
              [terms.round, ({ roundId }) => <RoundLink roundId={roundId} />],
              [terms.title, (round) => titleName(round.game)],
              [terms.player, ({ playerId }) => <PlayerLink playerId={playerId} />, 'wide'],
              [terms.wagered, ({ wageredCents }) => money(wageredCents), 'number'],
              [terms.won, ({ winCents }) => money(winCents), 'number'],
            ]}
          />
        )}
      </Await>
      <Pager pages={pages} />
    </>
  );
}

export function DayRounds(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { date, game } = useAddress().query;
  const today = useFigures().daysAgo(0);
  return (
    <Card title={text.heading} note={text.note}>
      <Form onSubmit={(field) => changeQuery({ date: field('date') })}>
        <CurrencyChoice />
        <TitleChoice />
        <Field
          label={text.day}
          name="date"
          type="date"
          min="2000-01-01"
          max={today}
          defaultValue={date ?? today}
          required
        />
        <button type="submit">{terms.show}</button>
      </Form>
      {date && <List date={date} game={game} />}
    </Card>
  );
}
