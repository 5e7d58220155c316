import type { SetAside } from '@banca/contracts/operations';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { useMay } from './access.ts';
import { ask } from './api.ts';
import { Confirmed, Field } from './forms.tsx';
import { Card, Explained, Fault, Note } from './parts.tsx';
import { useFigures } from './text.ts';
import { useAction } from './use-action.ts';

export const SET_ASIDE_TEXT = texts({
  en: {
    heading: 'Set aside',
    note: (failures: number, since: string) =>
      `Its title has failed to play this round ${failures} times since ${since}. Mend the cause and drive it on, or void it.`,
    cause: 'The title stopped with an error.',
    reason: 'Reason, for the log',
    review: 'Review and void',
    void: 'Void round',
    effect: 'All that the round cost goes back to the player, and it can never pay. This cannot be undone.',
  },
  'pt-BR': {
    heading: 'Posta de lado',
    note: (failures: number, since: string) =>
      `O jogo falhou ${failures} vezes nesta rodada desde ${since}. Corrija a causa e retome-a, ou anule-a.`,
    cause: 'O jogo parou com um erro.',
    reason: 'Motivo, para o registro',
    review: 'Rever e anular',
    void: 'Anular rodada',
    effect: 'Tudo o que a rodada custou volta ao jogador, e ela nunca será paga. Não há como desfazer.',
  },
});

interface Props {
  roundId: string;
  setAside: SetAside;
  onVoided: () => void;
}

export function SetAsideCard({ roundId, setAside: { since, cause, failures }, onVoided }: Props): ReactNode {
  const text = useText(SET_ASIDE_TEXT);
  const { time } = useFigures();
  const { busy, error, run } = useAction();
  const [reason, setReason] = useState('');
  const mayVoid = useMay()(OPERATOR_ROUTES.voidRound);
  const request = { params: { roundId }, body: { reason: reason.trim() } };
  return (
    <Card title={text.heading} note={text.note(failures, time(since))}>
      <Note tone="warn">
        <Explained detail={cause}>{text.cause}</Explained>
      </Note>
      {mayVoid && (
        <div className="form search">
          <Field
            label={text.reason}
            value={reason}
            maxLength={200}
            onChange={({ target }) => setReason(target.value)}
          />
          <Confirmed
            label={text.void}
            subject={roundId}
            effect={text.effect}
            disabled={busy || reason.trim() === ''}
            onConfirm={() => run(() => ask(OPERATOR_ROUTES.voidRound, request).then(onVoided))}
          />
        </div>
      )}
      <Fault error={error} />
    </Card>
  );
}
