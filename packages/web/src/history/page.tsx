import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { Pending } from '@banca/sdk/ui';
import { call } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useState } from 'react';
import { MissingTitles } from './missing.tsx';
import { RoundList } from './round-list.tsx';
import { HISTORY_TEXT } from './text.ts';

/** One page of rounds and, on request, the pages after it. */
function Rounds({ game, cursor }: { game: string | undefined; cursor?: string }): ReactNode {
  const text = useText(HISTORY_TEXT);
  const [continued, setContinued] = useState(false);
  const { value, error } = useLoad(
    useCallback((signal) => call(PUBLIC_ROUTES.history, { query: { game, cursor }, signal }), [game, cursor]),
  );
  if (!value) return <Pending error={error} />;
  return (
    <>
      <MissingTitles games={value.unavailable} />
      {value.rounds.length === 0 && !cursor && !value.unavailable?.length && (
        <p className="fine-print">{text.empty}</p>
      )}
      <RoundList rounds={value.rounds} />
      {value.nextCursor && continued && <Rounds game={game} cursor={value.nextCursor} />}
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
  const [game, setGame] = useState<string>();
  return (
    <div className="page">
      <div>
        <h1>{text.heading}</h1>
        <p className="lede">{text.lede}</p>
      </div>
      <div className="row">
        {[undefined, ...TITLES.keys()].map((id) => (
          <button
            key={id ?? ''}
            type="button"
            className="pill-button"
            aria-pressed={id === game}
            onClick={() => setGame(id)}
          >
            {id ? TITLES.get(id)?.name : text.allGames}
          </button>
        ))}
      </div>
      <section className="panel history">
        <Rounds key={game} game={game} />
      </section>
    </div>
  );
}
