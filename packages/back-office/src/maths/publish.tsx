import { MAX_FILE_BYTES } from '@banca/contracts/route';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { Refused } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useState } from 'react';
import { ask } from '../api.ts';
import { Choice, Field } from '../forms.tsx';
import { Card, Screen } from '../parts.tsx';
import { type Publication, publishingOf, publishingRoute } from './publishing.ts';
import { FileFault } from './file-fault.tsx';
import { Outcome } from './outcome.tsx';
import { TERMS } from '../text.ts';
import { useAction } from '../use-action.ts';

const TEXT = texts({
  en: {
    file: 'File',
    note: 'A workbook, CSV as a spreadsheet saves it, or JSON. A dry run comes first, and changes nothing.',
    kind: 'What to publish',
    stake: 'For the stake',
    everyStake: 'Every stake',
    choose: 'Workbook, CSV or JSON file',
    dryRun: 'Dry run',
  },
  'pt-BR': {
    file: 'Arquivo',
    note: 'Uma planilha .xlsx, CSV como a planilha o salva, ou JSON. Primeiro vem uma simulação, que não altera nada.',
    kind: 'O que publicar',
    stake: 'Para a aposta',
    everyStake: 'Todas as apostas',
    choose: 'Arquivo .xlsx, CSV ou JSON',
    dryRun: 'Simular',
  },
});

/** Publishing sends the very bytes that the dry run checked, whatever has become of the file since. */
interface Checked {
  bytes: ArrayBuffer;
  reply: Publication;
}

export function PublishScreen(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const locale = useLocale();
  const { busy, error, run } = useAction();
  const [form, setForm] = useState<{ game: string; stakeCents: string; file?: File }>({
    game: [...TITLES.keys()][0] ?? '',
    stakeCents: '',
  });
  const [checked, setChecked] = useState<Checked | null>(null);
  const { game, stakeCents, file } = form;
  const publishing = publishingOf(game);
  const info = useLoad(useCallback(() => ask(PUBLIC_ROUTES.game, { params: { game } }), [game])).value;
  const formats = useFormats(info?.currency);

  function edit(change: Partial<typeof form>): void {
    setForm({ ...form, ...change });
    setChecked(null);
  }

  async function send(bytes: ArrayBuffer, dryRun: string): Promise<void> {
    const reply = await ask(publishingRoute(game), { file: bytes, query: { dryRun, stakeCents } });
    setChecked({ bytes, reply });
  }

  async function check(chosen: File): Promise<void> {
    setChecked(null);
    if (chosen.size > MAX_FILE_BYTES)
      throw new Refused({
        code: 'INVALID_FILE',
        detail: `a file has at most ${MAX_FILE_BYTES} bytes`,
        values: { fault: 'FILE_TOO_LARGE', bytes: MAX_FILE_BYTES },
      });
    const bytes = await chosen.arrayBuffer().catch(() => {
      throw new Refused({
        code: 'INVALID_FILE',
        detail: 'the file has changed since it was chosen; choose it again',
        values: { fault: 'FILE_CHANGED' },
      });
    });
    await send(bytes, 'true');
  }

  return (
    <Screen title={terms.screens.publish}>
      <Card title={text.file} note={text.note}>
        <fieldset className="form" disabled={busy}>
          <Choice
            label={text.kind}
            value={game}
            options={[...TITLES.keys()].map((id) => [id, publishingOf(id).label[locale]])}
            onChange={({ target }) => edit({ game: target.value, stakeCents: '' })}
          />
          {publishing.perStake && (
            <Choice
              label={text.stake}
              value={stakeCents}
              options={[
                ['', text.everyStake],
                ...(info?.stakesCents ?? []).map((cents) => [cents, formats.money(cents)] as const),
              ]}
              onChange={({ target }) => edit({ stakeCents: target.value })}
            />
          )}
          <Field
            label={text.choose}
            type="file"
            accept=".xlsx,.csv,.json,.tsv,.txt"
            // Otherwise a file that was mended and chosen again would not count as a change.
            onClick={({ currentTarget }) => {
              currentTarget.value = '';
              edit({ file: undefined });
            }}
            onChange={({ target }) => edit({ file: target.files?.[0] })}
          />
          <button type="button" disabled={!file} onClick={() => file && run(() => check(file))}>
            {text.dryRun}
          </button>
        </fieldset>
        <FileFault game={game} error={error} />
      </Card>
      {checked && (
        <Outcome
          game={game}
          reply={checked.reply}
          busy={busy}
          onPublish={() => run(() => send(checked.bytes, 'false'))}
        />
      )}
    </Screen>
  );
}
