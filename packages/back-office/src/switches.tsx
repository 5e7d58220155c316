import type { Switches } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { ask } from './api.ts';
import { Switch } from './forms.tsx';
import { Await, Card, Fault, Note, Screen } from './parts.tsx';
import { TERMS } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    lede: "A player's own switch is on their page.",
    everything: 'Everything',
    allPlay: 'All play',
    titles: 'Titles',
    allOff: 'All play is off, so no title takes a bet, whatever its own switch says.',
  },
  'pt-BR': {
    lede: 'Para desligar um jogador, abra a página dele.',
    everything: 'Tudo',
    allPlay: 'Todos os jogos',
    titles: 'Jogos',
    allOff: 'Tudo está desligado: nenhum jogo aceita apostas, mesmo que apareça ligado.',
  },
});

const loadSwitches = (): Promise<Switches> => ask(OPERATOR_ROUTES.switches);

export function SwitchesScreen(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const loaded = useLoad(loadSwitches);
  const { busy, error, run } = useAction();
  const change = (enabled: boolean, game?: string): void =>
    run(() =>
      (game
        ? ask(OPERATOR_ROUTES.switchGame, { params: { game }, body: { enabled } })
        : ask(OPERATOR_ROUTES.switchAll, { body: { enabled } })
      ).finally(loaded.reload),
    );
  return (
    <Screen title={terms.screens.switches} lede={text.lede}>
      <Fault error={error} />
      <Await loaded={loaded}>
        {({ enabled, disabledGames }) => (
          <>
            <Card title={text.everything}>
              <Switch name={text.allPlay} enabled={enabled} busy={busy} onChange={change} />
            </Card>
            <Card title={text.titles}>
              {!enabled && <Note tone="warn">{text.allOff}</Note>}
              {[...TITLES.keys()].map((game) => (
                <Switch
                  key={game}
                  name={titleName(game)}
                  enabled={!disabledGames.includes(game)}
                  busy={busy}
                  onChange={(wanted) => change(wanted, game)}
                />
              ))}
            </Card>
          </>
        )}
      </Await>
    </Screen>
  );
}
