import { type GameInfo, playedMaths } from '@banca/contracts/catalogue';
import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useState } from 'react';
import { useOperator } from './access.ts';
import { ask } from './api.ts';
import { Card, Fault } from './parts.tsx';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: { replay: 'Replay', watch: 'Watch the replay' },
  'pt-BR': { replay: 'Reprise', watch: 'Ver a reprise' },
});

export function Replay({ round }: { round: Round }): ReactNode {
  const text = useText(TEXT);
  const locale = useLocale();
  const operator = useOperator();
  const { busy, error, run } = useAction();
  const [catalogue, setCatalogue] = useState<GameInfo | null>(null);
  const { game, currency } = round;
  const watch = (): void =>
    run(() =>
      ask(PUBLIC_ROUTES.game, {
        params: { game },
        query: { currency, ...playedMaths(round) },
      }).then(setCatalogue),
    );
  return (
    <Card title={text.replay}>
      <Fault error={error} />
      {catalogue ? (
        <iframe
          key={locale}
          className="replay"
          title={text.replay}
          src={`/replay?operator=${operator.id}`}
          onLoad={({ currentTarget }) =>
            currentTarget.contentWindow?.postMessage({ replay: round, catalogue }, location.origin)
          }
        />
      ) : (
        <div className="poster">
          <img src={TITLES.get(round.game)?.files.scene ?? '/art/scenes/pavement.svg'} alt="" />
          <button type="button" className="primary" disabled={busy} onClick={watch}>
            {text.watch}
          </button>
        </div>
      )}
    </Card>
  );
}
