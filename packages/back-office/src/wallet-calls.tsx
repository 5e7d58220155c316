import { OUTSIDE_WALLET_ROUTES as ROUTES } from '@banca/contracts/routes/outside-wallet';
import {
  HELD_AFTER_RESTORE,
  type TransactionStatus,
  type WalletCall,
  type WalletTransaction,
} from '@banca/contracts/wallet-transaction';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useCallback, useState } from 'react';
import { useMay, useOperator } from './access.ts';
import { ask } from './api.ts';
import { Confirmed, Field } from './forms.tsx';
import { Await, Badge, Card, Explained, Fault, Money, Note, type Tone } from './parts.tsx';
import { useFigures } from './text.ts';
import { useAction } from './use-action.ts';
import { WALLET_TEXT } from './wallet-text.ts';

const TONES: Record<TransactionStatus, Tone> = {
  pending: 'warn',
  confirmed: 'good',
  refused: 'bad',
  unknown: 'warn',
  paid_by_hand: 'plain',
};

export function TransactionBadge({ status }: { status: TransactionStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useText(WALLET_TEXT).statuses[status]}</Badge>;
}

/** Why a transaction is not confirmed. Without its `calls`, any attempt is taken to have left. */
export function TransactionCause({
  status,
  detail,
  calls,
}: WalletTransaction & { calls?: readonly WalletCall[] }): ReactNode {
  const { causes } = useText(WALLET_TEXT);
  if (!detail) return null;
  if (status === 'paid_by_hand') return <bdi translate="no">{detail}</bdi>;
  if (detail === HELD_AFTER_RESTORE) return <Explained>{causes.held}</Explained>;
  const isRefused = calls ? calls.at(-1)?.outcome === 'refused' : status === 'refused';
  if (!isRefused) return <Explained detail={detail}>{causes.unclear}</Explained>;
  return (
    <Explained>
      {causes.refused} <code>{detail}</code>
    </Explained>
  );
}

/** The buttons of each transaction that is owed, and what came of the last one pressed. */
export function useOwedActions(reload: () => void): {
  outcome: ReactNode;
  buttonsFor: (transaction: WalletTransaction) => ReactNode;
} {
  const text = useText(WALLET_TEXT);
  const may = useMay();
  const { busy, error, run } = useAction();
  const [done, setDone] = useState<'retried' | 'paid'>();
  const change = (outcome: typeof done, request: () => Promise<unknown>): void =>
    run(async () => {
      setDone(undefined);
      await request().finally(reload);
      setDone(outcome);
    });

  function buttonsFor({ transactionId, roundId, kind, status }: WalletTransaction): ReactNode {
    const params = { transactionId };
    const isOwed = ['credit', 'rollback'].includes(kind) && ['pending', 'refused'].includes(status);
    return (
      isOwed && (
        <div className="buttons">
          {may(ROUTES.retryTransaction) && (
            <button
              type="button"
              disabled={busy}
              onClick={() => change('retried', () => ask(ROUTES.retryTransaction, { params }))}
            >
              {text.retry}
            </button>
          )}
          {may(ROUTES.markPaid) && (
            <Confirmed
              key={transactionId}
              label={text.markPaid}
              subject={roundId}
              effect={text.paidEffect}
              disabled={busy}
              onConfirm={(field) =>
                change('paid', () => ask(ROUTES.markPaid, { params, body: { note: field('note').trim() } }))
              }
            >
              <Field label={text.paidNote} name="note" maxLength={200} pattern=".*\S.*" required />
            </Confirmed>
          )}
        </div>
      )
    );
  }

  return { outcome: done ? <Note tone="good">{text[done]}</Note> : <Fault error={error} />, buttonsFor };
}

function Call({ call }: { call: WalletCall }): ReactNode {
  const text = useText(WALLET_TEXT);
  const { time, count } = useFigures();
  return (
    <details>
      <summary>
        {time(call.at)} · {call.httpStatus ?? text.noReply} · {count(call.durationMs)} ms ·{' '}
        {text.statuses[call.outcome]}
      </summary>
      <p className="soft">
        {text.request}: <code>{call.url}</code>
      </p>
      <pre tabIndex={0}>{call.request}</pre>
      <p className="soft">
        {text.reply}: <code lang="en">{call.detail}</code>
      </p>
      <pre tabIndex={0}>{call.reply || '—'}</pre>
    </details>
  );
}

/** Also for an operator that has since gone back to the ledger, if the round made any call. */
export function WalletCalls({ roundId, onChange }: { roundId: string; onChange: () => void }): ReactNode {
  const text = useText(WALLET_TEXT);
  const { time } = useFigures();
  const { wallet } = useOperator();
  const loaded = useLoad(useCallback(() => ask(ROUTES.walletCalls, { params: { roundId } }), [roundId]));
  const { outcome, buttonsFor } = useOwedActions(() => {
    loaded.reload();
    onChange();
  });
  if (wallet.kind === 'ledger' && !loaded.value?.transactions.length) return null;
  return (
    <Card title={text.calls}>
      {outcome}
      <Await loaded={loaded}>
        {({ transactions }) =>
          transactions.length === 0 ? (
            <p className="empty">{text.noCalls}</p>
          ) : (
            transactions.map((transaction) => {
              const { transactionId, kind, status, nextCallAt, attempts, calls } = transaction;
              return (
                <div key={transactionId} className="transaction" role="group" aria-label={text.kinds[kind]}>
                  <header>
                    <strong>
                      {text.kinds[kind]} <Money {...transaction} />
                    </strong>
                    <TransactionBadge status={status} />
                    <code className="soft">{transactionId}</code>
                    {buttonsFor(transaction)}
                  </header>
                  <TransactionCause {...transaction} />
                  {nextCallAt && <p className="soft">{text.next(time(nextCallAt))}</p>}
                  {calls.map((call, index) => (
                    <Call key={index} call={call} />
                  ))}
                  {attempts > calls.length + 1 && <p className="soft">{text.gap(attempts - calls.length)}</p>}
                </div>
              );
            })
          )
        }
      </Await>
    </Card>
  );
}
