import { nameOf, POSTING_LABELS } from '@banca/contracts/labels';
import type { StatementPosting } from '@banca/contracts/statement';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { RoundLink } from './links.tsx';
import { type Column, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';

const TEXT = texts({
  en: {
    posting: 'Posting',
    amount: 'Amount',
    none: 'Nothing was posted.',
  },
  'pt-BR': {
    posting: 'Lançamento',
    amount: 'Valor',
    none: 'Nada foi lançado.',
  },
});

export function Postings({
  postings,
  withRounds,
}: {
  postings: readonly StatementPosting[];
  withRounds?: true;
}): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const kinds = useText(POSTING_LABELS);
  const { money, time } = useFigures();
  const ofRound: Column<StatementPosting>[] = [
    [terms.title, ({ game }) => game && titleName(game)],
    [terms.round, ({ roundId }) => roundId && <RoundLink roundId={roundId} />],
  ];
  return (
    <Table
      rows={postings}
      empty={text.none}
      columns={[
        [terms.when, ({ at }) => time(at)],
        [text.posting, ({ kind }) => nameOf(kinds, kind)],
        ...(withRounds ? ofRound : []),
        [
          text.amount,
          ({ amountCents }) =>
            amountCents > 0 ? <span className="credit">+{money(amountCents)}</span> : money(amountCents),
          'number',
        ],
        [terms.balance, ({ postedCents }) => money(postedCents), 'number'],
      ]}
    />
  );
}
