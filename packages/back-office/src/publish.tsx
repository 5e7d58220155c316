import { MAX_FILE_BYTES } from '@banca/contracts/route';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import type { Sheet } from '@banca/sdk/ui';
import { Refused } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useState } from 'react';
import { ask } from './api.ts';
import { Choice, Field } from './forms.tsx';
import { Card, Fault, Note, Screen, Values } from './parts.tsx';
import { type Publication, publishingOf, publishingRoute } from './publishing.ts';
import { Table } from './table.tsx';
import { TERMS } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    file: 'File',
    note: 'JSON, or CSV as a spreadsheet saves it. A dry run comes first, and changes nothing.',
    kind: 'What to publish',
    stake: 'For the stake',
    everyStake: 'Every stake',
    choose: 'CSV or JSON file',
    dryRun: 'Dry run',
    publish: 'Publish',
    unpublished: 'Nothing is published yet. Check that this is what the file should say.',
  },
  'pt-BR': {
    file: 'Arquivo',
    note: 'JSON, ou CSV como a planilha o salva. Primeiro vem uma simulação, que não altera nada.',
    kind: 'O que publicar',
    stake: 'Para a aposta',
    everyStake: 'Todas as apostas',
    choose: 'Arquivo CSV ou JSON',
    dryRun: 'Simular',
    publish: 'Publicar',
    unpublished: 'Nada foi publicado ainda. Confira se é isto que o arquivo deveria dizer.',
  },
});

/** Publishing sends the very bytes that the dry run checked, whatever has become of the file since. */
interface Checked {
  bytes: ArrayBuffer;
  reply: Publication;
}

function SheetCard({
  sheet: { name, facts, columns, rows },
  children,
}: {
  sheet: Sheet;
  children: ReactNode;
}): ReactNode {
  return (
    <Card title={name}>
      {children}
      <Values as="facts" of={facts} />
      {rows.length > 0 && (
        <Table<Sheet['rows'][number]>
          rows={rows}
          columns={columns.map(([heading, kind], column) => [heading, (row) => row[column], kind])}
        />
      )}
    </Card>
  );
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
      throw new Refused({ code: 'PAYLOAD_TOO_LARGE', detail: `a file has at most ${MAX_FILE_BYTES} bytes` });
    const bytes = await chosen.arrayBuffer().catch(() => {
      throw new Refused({
        code: 'INVALID_FILE',
        detail: 'the file has changed since it was chosen; choose it again',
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
            accept=".csv,.json,.tsv,.txt"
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
        <Fault error={error} />
      </Card>
      {checked && (
        <SheetCard sheet={publishing.describe(checked.reply, locale, formats)}>
          {checked.reply.published ? (
            <Note tone="good">{publishing.published[locale]}</Note>
          ) : (
            <Note tone="plain">
              <p>{text.unpublished}</p>
              <button
                type="button"
                className="primary"
                disabled={busy}
                onClick={() => run(() => send(checked.bytes, 'false'))}
              >
                {text.publish}
              </button>
            </Note>
          )}
        </SheetCard>
      )}
    </Screen>
  );
}
