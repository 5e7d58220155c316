import { useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import type { Filter } from './place.ts';
import { HISTORY_TEXT } from './text.ts';

export function Filters({
  filter,
  onChange,
}: {
  filter: Filter;
  onChange: (next: Filter) => void;
}): ReactNode {
  const text = useText(HISTORY_TEXT);
  const { timeZone } = useSession().operator;
  const elsewhere = timeZone !== Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <div className="row apart history-filters">
      <div className="row">
        {[undefined, ...TITLES.keys()].map((game) => (
          <button
            key={game ?? ''}
            type="button"
            className="pill-button"
            aria-pressed={game === filter.game}
            onClick={() => onChange({ ...filter, game })}
          >
            {game ? TITLES.get(game)?.name : text.allGames}
          </button>
        ))}
      </div>
      <div className="history-dates">
        {(['from', 'to'] as const).map((end) => (
          <label key={end}>
            <span className="fine-print">{text[end]}</span>
            <input
              type="date"
              min="2000-01-01"
              max="9999-12-31"
              defaultValue={filter[end]}
              // A year that is half typed is out of range, and filters nothing.
              onChange={({ target }) =>
                onChange({ ...filter, [end]: (target.validity.valid && target.value) || undefined })
              }
            />
          </label>
        ))}
        {elsewhere && (filter.from ?? filter.to) && (
          <p className="fine-print">
            {text.zone} <span translate="no">{timeZone.replaceAll('_', ' ')}</span>
          </p>
        )}
      </div>
    </div>
  );
}
