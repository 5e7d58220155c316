import { FOR_EVER } from '@banca/contracts/controls';
import { serverNow } from '@banca/sdk/ui/api/client';
import { useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { Confirmation, type LimitsProps } from './parts.tsx';
import { LIMITS_TEXT } from './text.ts';

type Length = readonly [count: number, unit: 'day' | 'month' | 'year'] | null;

// biome-ignore format: a table
const LENGTHS: Record<'pause' | 'exclusion', Length[]> = {
  pause: [[1, 'day'], [7, 'day'], [30, 'day']],
  exclusion: [[3, 'month'], [6, 'month'], [1, 'year'], [5, 'year'], null],
};

/** No length is for ever. */
function endOf(length: Length): string {
  if (!length) return FOR_EVER;
  const [count, unit] = length;
  const end = new Date(serverNow());
  if (unit === 'day') end.setUTCDate(end.getUTCDate() + count);
  else end.setUTCMonth(end.getUTCMonth() + (unit === 'year' ? 12 : 1) * count);
  return end.toISOString();
}

/** A pause is a short exclusion. Neither can end sooner than one in force. */
export function Breaks({ controls, change }: LimitsProps): ReactNode {
  const text = useText(LIMITS_TEXT);
  const locale = useLocale();
  const { dateTime } = useFormats();
  const [until, setUntil] = useState<string | null>(null);
  const nameOf = (length: Length): string =>
    length
      ? length[0].toLocaleString(locale, { style: 'unit', unit: length[1], unitDisplay: 'long' })
      : text.permanent;
  return (
    <div className="limit-groups">
      {(['pause', 'exclusion'] as const).map((kind) => (
        <section key={kind} className="panel">
          <h2>{text[kind]}</h2>
          <p className="fine-print">{text[`${kind}Note`]}</p>
          <div className="row">
            {LENGTHS[kind].map((length) => (
              <button
                key={String(length)}
                type="button"
                className="pill-button"
                disabled={endOf(length) <= (controls.limits.excludedUntil ?? '')}
                onClick={() => setUntil(endOf(length))}
              >
                {nameOf(length)}
              </button>
            ))}
          </div>
        </section>
      ))}
      {until && (
        <Confirmation
          question={until === FOR_EVER ? text.confirmForEver : text.confirmUntil(dateTime(until))}
          onConfirm={() => void change({ excludedUntil: until }).then(() => scrollTo(0, 0))}
          onClose={() => setUntil(null)}
        />
      )}
    </div>
  );
}
