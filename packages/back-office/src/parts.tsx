import type { Refusal } from '@banca/contracts/codes';
import type { Round } from '@banca/contracts/round';
import { Refused } from '@banca/sdk/ui/api/client';
import type { Loaded } from '@banca/sdk/ui/api/use-load';
import { Currency, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useContext, useEffect } from 'react';
import { refusalText } from './refusals.ts';
import { TERMS, useFigures } from './text.ts';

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

export function StatusBadge({ round: { status, refusal, paidAt, grantId } }: { round: Round }): ReactNode {
  const terms = useText(TERMS);
  const tones = { pending: 'warn', awaiting_action: 'warn', settled: 'good', refused: 'bad' } as const;
  return (
    <span className="badges">
      <Badge tone={tones[status]}>
        {refusal?.code === 'ROUND_VOIDED' ? terms.voided : terms.statuses[status]}
      </Badge>
      {grantId && <Badge tone="plain">{terms.free}</Badge>}
      {status === 'settled' && paidAt === null && <Badge tone="warn">{terms.unpaid}</Badge>}
    </span>
  );
}

export function Note({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`note ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

/** A sentence in the reader's language. The server's own words are English, so they are kept for whoever asks. */
export function Explained({ detail, children }: { detail?: string; children: ReactNode }): ReactNode {
  const terms = useText(TERMS);
  return (
    <div className="refusal">
      <p>{children}</p>
      {detail && (
        <details>
          <summary>{terms.detail}</summary>
          <code lang="en">{detail}</code>
        </details>
      )}
    </div>
  );
}

export function RefusalText({ refusal, game = '' }: { refusal: Refusal; game?: string }): ReactNode {
  const terms = useText(TERMS);
  const locale = useLocale();
  const { code, detail } = refusal;
  const sentence =
    refusalText(refusal, locale, useFigures()) ??
    (locale === 'en' ? detail : (TITLES.get(game)?.ui?.refusals?.[code]?.[locale] ?? terms.refused));
  return (
    <Explained detail={sentence === detail ? undefined : detail}>
      {sentence} <code>{code}</code>
    </Explained>
  );
}

export function Fault({ error, retry }: { error: unknown; retry?: () => void }): ReactNode {
  const terms = useText(TERMS);
  if (!error) return null;
  return (
    <Note tone="bad">
      {error instanceof Refused ? <RefusalText refusal={error.refusal} /> : <p>{terms.noAnswer}</p>}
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

/** An amount that brings its own currency. */
export function Money({ amountCents, currency }: { amountCents: number; currency: string }): ReactNode {
  return useFigures(currency).money(amountCents);
}
