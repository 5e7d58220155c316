import type { StatementPosting } from '@banca/contracts/statement';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { nameOf } from './figures.ts';
import { RoundLink } from './parts.tsx';
import { type Column, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';

const TEXT = texts({
  en: {
    posting: 'Posting',
    amount: 'Amount',
    none: 'Nothing was posted.',
    kinds: { deposit: 'Deposit', withdrawal: 'Withdrawal', stake: 'Stake', purchase: 'Purchase', win: 'Win' },
  },
  'pt-BR': {
    posting: 'Lançamento',
    amount: 'Valor',
    none: 'Nada foi lançado.',
    kinds: { deposit: 'Depósito', withdrawal: 'Saque', stake: 'Aposta', purchase: 'Compra', win: 'Prêmio' },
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
        [text.posting, ({ kind }) => nameOf(text.kinds, kind)],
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
