import { decimalText } from '@banca/contracts/currencies';
import type { FeedEvent } from '@banca/contracts/feed';
import { asText, decimal, type Locale, type Sheet, sheetOf } from './csv.ts';

type Row = Partial<Pick<Extract<FeedEvent, { type: 'round.settled' }>, 'round'>> &
  Partial<Pick<Extract<FeedEvent, { type: 'transfer' }>, 'transfer'>> &
  FeedEvent;

function moneyOf(event: FeedEvent): { currency: string; balanceCents: number | null } {
  return event.type === 'transfer' ? event.transfer : event.round;
}

/** Rounds and transfers in one sheet. Each kind of amount has a column, so that a column's sum means something. */
export function eventSheet(locale: Locale, timeZone: string): Sheet<FeedEvent> {
  const localDate = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });
  const money = (pick: (row: Row) => number | null | undefined) => (row: Row) => {
    const cents = pick(row);
    return typeof cents === 'number' ? decimal(locale, decimalText(cents, moneyOf(row).currency)) : null;
  };
  return sheetOf<Row>(locale, {
    id: ({ id }) => id,
    type: ({ type }) => type,
    time: ({ time }) => time,
    date: ({ time }) => localDate.format(new Date(time)),
    player_id: ({ playerId }) => asText(playerId),
    request_id: ({ requestId }) => requestId && asText(requestId),
    currency: (row) => moneyOf(row).currency,
    game: ({ round }) => round?.game ?? null,
    math_version: ({ round }) => round?.mathVersion ?? null,
    stake: money(({ round }) => round?.stakeCents),
    wagered: money(({ round }) => round?.wageredCents),
    win: money(({ round }) => round?.winCents),
    deposit: money(({ transfer }) => (transfer?.kind === 'deposit' ? transfer.amountCents : null)),
    withdrawal: money(({ transfer }) => (transfer?.kind === 'withdrawal' ? transfer.amountCents : null)),
    balance: money((row) => moneyOf(row).balanceCents),
    grant_id: ({ round }) => round?.grantId ?? null,
  });
}
