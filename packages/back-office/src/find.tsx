import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { uuid } from '@banca/contracts/values';
import { codeOf } from '@banca/sdk/ui/api/client';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import type { ReactNode } from 'react';
import { pathTo } from './address.ts';
import { ask } from './api.ts';
import { Field, Form } from './forms.tsx';
import { Card, Fault, Screen } from './parts.tsx';
import { TERMS } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    heading: 'A round or a player',
    note: "A round opens with its money, choices and replay; a player, with their rounds, limits and statement. A player's id is your platform's, in the same letter case.",
    id: 'Round id or player id',
  },
  'pt-BR': {
    heading: 'Uma rodada ou um jogador',
    note: 'A rodada abre com valores, escolhas e reprise; o jogador, com rodadas, limites e extrato. O id do jogador é o da sua plataforma, com as mesmas maiúsculas e minúsculas.',
    id: 'Id da rodada ou do jogador',
  },
});

/** A platform may name its players by UUID too, so only the titles can say whether one is a round's. */
async function pathOf(id: string): Promise<string> {
  const roundId = uuid.safeParse(id.toLowerCase()).data;
  if (!roundId) return pathTo('player', id);
  try {
    await ask(OPERATOR_ROUTES.roundFile, { params: { roundId } });
    return pathTo('round', roundId);
  } catch (error) {
    if (codeOf(error) === 'ROUND_NOT_FOUND') return pathTo('player', id);
    throw error;
  }
}

export function FindScreen(): ReactNode {
  const text = useText(TEXT);
  const { screens } = useText(TERMS);
  const { busy, error, run } = useAction();
  return (
    <Screen title={screens.find}>
      <Card title={text.heading} note={text.note}>
        <Form
          className="form search"
          onSubmit={(field) => run(async () => location.assign(await pathOf(field('id').trim())))}
        >
          <Field label={text.id} name="id" type="search" required autoFocus />
          <button type="submit" className="primary" disabled={busy}>
            {screens.find}
          </button>
        </Form>
        <Fault error={error} />
      </Card>
    </Screen>
  );
}
