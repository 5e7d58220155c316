import { FOR_EVER } from '@banca/contracts/controls';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { serverTime } from './api.ts';
import type { ControlsProps } from './controls.tsx';
import { Choice, Confirmed, Switch } from './forms.tsx';
import { Card, Fault, Note } from './parts.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    access: 'Access',
    play: 'Play',
    blocked: 'Self-excluded',
    excluded: (time: string) => `Self-excluded until ${time}.`,
    excludedForEver: 'Self-excluded permanently.',
    excludeFor: 'Self-exclusion for',
    permanent: 'Permanent',
    exclude: 'Exclude',
    excludeEffect: (days: string) =>
      `The player cannot bet for ${days} from now. Shortening or ending an exclusion takes 24 hours.`,
    permanentEffect:
      'The player cannot bet again, with no end date. Shortening or ending an exclusion takes 24 hours.',
    shorten: 'Shorten exclusion',
    shortenEffect: (end: string) => `This shortens that, to end on ${end}. It takes effect in 24 hours.`,
    end: 'End exclusion',
    endEffect: 'The exclusion ends 24 hours from now, unless it runs out sooner.',
  },
  'pt-BR': {
    access: 'Acesso',
    play: 'Apostas',
    blocked: 'Autoexcluído',
    excluded: (time: string) => `Autoexcluído até ${time}.`,
    excludedForEver: 'Autoexcluído permanentemente.',
    excludeFor: 'Autoexclusão por',
    permanent: 'Permanente',
    exclude: 'Autoexcluir',
    excludeEffect: (days: string) =>
      `O jogador não poderá apostar por ${days} a partir de agora. Encurtar ou encerrar leva 24 horas.`,
    permanentEffect:
      'O jogador não poderá mais apostar, sem data para terminar. Encurtar ou encerrar leva 24 horas.',
    shorten: 'Encurtar autoexclusão',
    shortenEffect: (end: string) => `Isto a encurta, para terminar em ${end}. Passa a valer em 24 horas.`,
    end: 'Encerrar autoexclusão',
    endEffect: 'A autoexclusão termina daqui a 24 horas, se não vencer antes.',
  },
});

const EXCLUSION_DAYS = [1, 7, 30, 90, 180, 365, 1825, Infinity];
const DAY_MS = 86_400_000;
/** The gateway's time is known only roughly, and the same length chosen twice is no shortening. */
const CLOCK_ERROR_MS = 60_000;

export function Access({ playerId, controls, mayChange, setLimits, setEnabled }: ControlsProps): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const { busy, error, run } = useAction();
  const [days, setDays] = useState(30);
  const { excludedUntil } = controls.limits;
  const until = excludedUntil && Date.parse(excludedUntil) > serverTime() ? excludedUntil : null;
  const standing = until && (until === FOR_EVER ? text.excludedForEver : text.excluded(time(until)));
  const shortens = until !== null && serverTime() + days * DAY_MS < Date.parse(until) - CLOCK_ERROR_MS;
  function newEnd(): string {
    const end = days === Infinity ? FOR_EVER : new Date(serverTime() + days * DAY_MS).toISOString();
    return !shortens && until && until > end ? until : end;
  }
  const effect = days === Infinity ? text.permanentEffect : text.excludeEffect(terms.days(days));
  const exclude = (end: string | null): void =>
    run(() => setLimits({ excludedUntil: end, expected: { excludedUntil } }));
  return (
    <Card title={text.access}>
      <Switch
        name={text.play}
        enabled={controls.enabled}
        blocked={until ? text.blocked : undefined}
        busy={busy}
        onChange={mayChange ? (enabled) => run(() => setEnabled(enabled)) : undefined}
      />
      {standing && (
        <Note tone="warn">
          <p>{standing}</p>
          {mayChange && (
            <Confirmed
              label={text.end}
              subject={playerId}
              effect={text.endEffect}
              disabled={busy}
              onConfirm={() => exclude(null)}
            />
          )}
        </Note>
      )}
      {mayChange && (
        <div className="form">
          <Choice
            label={text.excludeFor}
            value={days}
            options={EXCLUSION_DAYS.map((count) => [
              count,
              count === Infinity ? text.permanent : terms.days(count),
            ])}
            onChange={({ target }) => setDays(Number(target.value))}
          />
          <Confirmed
            label={shortens ? text.shorten : text.exclude}
            subject={playerId}
            effect={shortens ? `${standing} ${text.shortenEffect(time(newEnd()))}` : effect}
            disabled={busy}
            onConfirm={() => exclude(newEnd())}
          />
        </div>
      )}
      <Fault error={error} />
    </Card>
  );
}
