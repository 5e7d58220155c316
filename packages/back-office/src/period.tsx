import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { changeQuery } from './address.ts';
import { Field, Form } from './forms.tsx';
import { Note } from './parts.tsx';
import { TERMS, useFigures } from './text.ts';

const TEXT = texts({
  en: {
    backwards: 'The first day is after the last.',
    years: 'Write dates in the years 2000 to 2999.',
    future: 'The first day has not come yet.',
    tooLong: (most: number, days: number) => `A report covers at most ${most} days, not ${days}.`,
  },
  'pt-BR': {
    backwards: 'O primeiro dia vem depois do último.',
    years: 'Escreva datas entre os anos 2000 e 2999.',
    future: 'O primeiro dia ainda não chegou.',
    tooLong: (most: number, days: number) => `Um relatório cobre no máximo ${most} dias, e não ${days}.`,
  },
});

export interface Period {
  from?: string;
  to?: string;
}

interface Props {
  period: Period;
  /** For a report, which also cannot start in the future. */
  mostDays?: number;
  /** Further filters, which come first. */
  children?: ReactNode;
  /** Gives the form a second button, which downloads the days in the fields and shows them too. */
  onDownload?: (period: Period) => void;
  busy?: boolean;
}

/** Puts a period in the address. */
export function PeriodForm({ period, mostDays, children, onDownload, busy }: Props): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const today = useFigures().daysAgo(0);
  const [tried, setTried] = useState<Period>({});

  function faultOf({ from, to }: Period): string | null {
    if ([from, to].some((date) => date && !/^2\d{3}-/.test(date))) return text.years;
    if (from && to && from > to) return text.backwards;
    if (!from || !mostDays) return null;
    if (from > today) return text.future;
    const days = (Date.parse(to && to < today ? to : today) - Date.parse(from)) / 86_400_000 + 1;
    return days > mostDays ? text.tooLong(mostDays, days) : null;
  }

  const fault = faultOf(tried);
  return (
    <Form
      className="form filters"
      onSubmit={(field) => {
        const typed = { from: field('from'), to: field('to') };
        setTried(typed);
        if (faultOf(typed)) return;
        changeQuery(typed);
        if (field('download')) onDownload?.(typed);
      }}
    >
      {children}
      <Field
        key={`from ${period.from}`}
        label={terms.from}
        name="from"
        type="date"
        defaultValue={period.from}
      />
      <Field key={`to ${period.to}`} label={terms.to} name="to" type="date" defaultValue={period.to} />
      <button type="submit">{terms.show}</button>
      {onDownload && (
        <button type="submit" name="download" value="csv" disabled={busy}>
          {terms.csv}
        </button>
      )}
      {fault && <Note tone="bad">{fault}</Note>}
    </Form>
  );
}
