import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { Notice, Pending } from '@banca/sdk/ui';
import { call } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { type MouseEvent, type ReactNode, useCallback, useEffect, useState } from 'react';
import { useSession } from '../session/session.ts';
import { Filters } from './filters.tsx';
import { MissingTitles } from './missing.tsx';
import { type Filter, keepPlace, keptPlace, type Place } from './place.ts';
import { RoundList } from './round-list.tsx';
import { HISTORY_TEXT } from './text.ts';

interface Props {
  filter: Filter;
  /** Where to return to. */
  place: Place | null;
  depth?: number;
  cursor?: string;
}

/** One page of rounds and, on request, the pages after it. */
function Rounds({ filter, place, depth = 0, cursor }: Props): ReactNode {
  const text = useText(HISTORY_TEXT);
  const { playerId } = useSession();
  const [continued, setContinued] = useState(depth < (place?.depth ?? 0));
  const { game, from, to } = filter;
  const { value, error } = useLoad(
    useCallback(
      (signal) => call(PUBLIC_ROUTES.history, { query: { game, from, to, cursor }, signal }),
      [game, from, to, cursor],
    ),
  );
  useEffect(() => {
    if (!place || !value?.rounds.some(({ roundId }) => roundId === place.roundId)) return;
    const link = document.querySelector<HTMLElement>(`[data-round="${place.roundId}"] a`);
    link?.scrollIntoView({ block: 'center' });
    link?.focus({ preventScroll: true });
  }, [value, place]);
  const notePlace = ({ target }: MouseEvent): void => {
    const row = target instanceof Element ? target.closest('a')?.closest<HTMLElement>('[data-round]') : null;
    if (row?.dataset.round) keepPlace({ playerId, filter, depth, roundId: row.dataset.round });
  };

  if (!value) return <Pending error={error} />;
  return (
    <>
      <MissingTitles games={value.unavailable} />
      {value.rounds.length === 0 && !cursor && !value.unavailable?.length && (
        <p className="fine-print">{(from ?? to) ? text.noneThen : text.empty}</p>
      )}
      <div onClickCapture={notePlace}>
        <RoundList rounds={value.rounds} />
      </div>
      {value.nextCursor && continued && (
        <Rounds filter={filter} place={place} depth={depth + 1} cursor={value.nextCursor} />
      )}
      {value.nextCursor && !continued && (
        <button type="button" className="pill-button older" onClick={() => setContinued(true)}>
          {text.more}
        </button>
      )}
    </>
  );
}

export function HistoryPage(): ReactNode {
  const text = useText(HISTORY_TEXT);
  const { playerId } = useSession();
  const [place, setPlace] = useState(() => keptPlace(playerId));
  const [filter, setFilter] = useState<Filter>(place?.filter ?? {});
  const { game, from, to } = filter;
  const change = (next: Filter): void => {
    keepPlace(null);
    setPlace(null);
    setFilter(next);
  };
  return (
    <div className="page">
      <div>
        <h1>{text.heading}</h1>
        <p className="lede">{text.lede}</p>
      </div>
      <Filters filter={filter} onChange={change} />
      {from && to && from > to ? (
        <Notice>{text.backwards}</Notice>
      ) : (
        <section className="panel history">
          <Rounds key={`${game} ${from} ${to}`} filter={filter} place={place} />
        </section>
      )}
    </div>
  );
}
