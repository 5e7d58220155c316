import { Currency } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useContext } from 'react';
import { useOperator } from './access.ts';
import { pathTo } from './address.ts';

export function roundPath(roundId: string): string {
  return pathTo('round', roundId);
}

/** To a player's account in the surrounding currency, unless another is given. */
export function usePlayerPath(page = 'player'): (playerId: string, currency?: string) => string {
  const surrounding = useContext(Currency);
  const others = useOperator().currencies.slice(1);
  return (playerId, currency = surrounding) =>
    pathTo(page, playerId, { currency: others.find(({ code }) => code === currency)?.code });
}

export function RoundLink({ roundId }: { roundId: string }): ReactNode {
  return (
    <a href={roundPath(roundId)} title={roundId}>
      <code>{roundId.slice(0, 8)}</code>
    </a>
  );
}

/** In `bdi`, so that its direction marks cannot reorder the text around it. Stray spaces are made visible. */
export function PlayerId({ playerId }: { playerId: string }): ReactNode {
  return (
    <bdi translate="no">{playerId.replace(/^\s+|\s+$|\s{2,}/g, (spaces) => '␣'.repeat(spaces.length))}</bdi>
  );
}

export function PlayerLink({ playerId, currency }: { playerId: string; currency?: string }): ReactNode {
  return (
    <a href={usePlayerPath()(playerId, currency)}>
      <PlayerId playerId={playerId} />
    </a>
  );
}
