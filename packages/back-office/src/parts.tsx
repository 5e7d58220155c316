import type { Round } from '@banca/contracts/round';
import { Refused } from '@banca/sdk/ui/api/client';
import type { Loaded } from '@banca/sdk/ui/api/use-load';
import { Currency, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useContext, useEffect } from 'react';
import { pathTo } from './address.ts';
import { TERMS } from './text.ts';

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

export function Screen({
  title,
  lede,
  tools,
  children,
}: {
  title: string;
  lede?: ReactNode;
  tools?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  useEffect(() => {
    document.title = `${title} · Banca`;
  }, [title]);
  return (
    <>
      <header className="screen-head">
        <div>
          <h1>{title}</h1>
          {lede && <p className="soft">{lede}</p>}
        </div>
        {tools}
      </header>
      {children}
    </>
  );
}

export function Card({
  title,
  note,
  tools,
  children,
}: {
  title: string;
  note?: string;
  tools?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          {note && <p className="soft">{note}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** Named values: headline `tiles`, or the `facts` of a card. */
export function Values({
  as,
  of,
}: {
  as: 'tiles' | 'facts';
  of: readonly (readonly [string, ReactNode])[];
}): ReactNode {
  return (
    <dl className={as}>
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value ?? '—'}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function StatusBadge({ round: { status, refusal } }: { round: Round }): ReactNode {
  const terms = useText(TERMS);
  const tones = { pending: 'warn', awaiting_action: 'warn', settled: 'good', refused: 'bad' } as const;
  return (
    <Badge tone={tones[status]}>
      {refusal?.code === 'ROUND_VOIDED' ? terms.voided : terms.statuses[status]}
    </Badge>
  );
}

export function Note({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`note ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Fault({ error, retry }: { error: unknown; retry?: () => void }): ReactNode {
  const terms = useText(TERMS);
  if (!error) return null;
  return (
    <Note tone="bad">
      <p>
        {error instanceof Refused ? (
          <>
            {error.refusal.detail} <code>{error.refusal.code}</code>
          </>
        ) : (
          terms.noAnswer
        )}
      </p>
      {retry && (
        <button type="button" onClick={retry}>
          {terms.retry}
        </button>
      )}
    </Note>
  );
}

export function Incomplete({ unavailable = [] }: { unavailable: readonly string[] | undefined }): ReactNode {
  const terms = useText(TERMS);
  return (
    unavailable.length > 0 && (
      <Note tone="warn">{terms.incomplete(unavailable.map(titleName).join(', '))}</Note>
    )
  );
}

/** Draws what was loaded, or stands in for it. */
export function Await<T>({
  loaded,
  currency,
  children,
}: {
  loaded: Loaded<T>;
  /** Of the amounts in it. */
  currency?: string;
  children: (value: T) => ReactNode;
}): ReactNode {
  const terms = useText(TERMS);
  const surrounding = useContext(Currency);
  if (loaded.error) return <Fault error={loaded.error} retry={loaded.reload} />;
  if (loaded.value === null) return <div className="spinner" role="progressbar" aria-label={terms.loading} />;
  return <Currency value={currency ?? surrounding}>{children(loaded.value)}</Currency>;
}

export function RoundLink({ roundId }: { roundId: string }): ReactNode {
  return (
    <a href={pathTo('round', roundId)} title={roundId}>
      <code>{roundId.slice(0, 8)}</code>
    </a>
  );
}

/** In `bdi`, so that an id's own direction marks cannot reorder the text around it. */
export function PlayerLink({ playerId }: { playerId: string }): ReactNode {
  return (
    <a href={pathTo('player', playerId)}>
      <bdi>{playerId}</bdi>
    </a>
  );
}
