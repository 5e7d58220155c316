import { REPLAY_ROUTES } from '@banca/contracts/routes/replays';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { ask } from './api.ts';
import { Copyable } from './copyable.tsx';
import { Choice, Form } from './forms.tsx';
import { Card, Fault, Note } from './parts.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    heading: 'Replay link',
    note: 'Anyone who has the link can watch this round, and sees nothing else of the player.',
    lasts: 'Works for',
    make: 'Make a link',
    until: (time: string) => `It works until ${time}.`,
  },
  'pt-BR': {
    heading: 'Link da reprise',
    note: 'Quem tiver o link pode assistir a esta rodada, e não vê mais nada do jogador.',
    lasts: 'Vale por',
    make: 'Criar link',
    until: (time: string) => `Vale até ${time}.`,
  },
});

export function ReplayLink({ roundId }: { roundId: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const { busy, error, run } = useAction();
  const [link, setLink] = useState<{ url: string; expiresAt: string }>();
  function make(field: (name: string) => string): void {
    const body = { expiresInSeconds: Number(field('days')) * 86_400 };
    run(() => ask(REPLAY_ROUTES.createReplayLink, { params: { roundId }, body }).then(setLink));
  }
  return (
    <Card
      title={text.heading}
      note={text.note}
      tools={
        <Form onSubmit={make}>
          <Choice
            label={text.lasts}
            name="days"
            options={[1, 7, 30, 90].map((days) => [days, terms.days(days)])}
          />
          <button type="submit" disabled={busy}>
            {text.make}
          </button>
        </Form>
      }
    >
      <Fault error={error} />
      {link && (
        <Note tone="good">
          <p>{text.until(time(link.expiresAt))}</p>
          <Copyable value={link.url} />
        </Note>
      )}
    </Card>
  );
}
