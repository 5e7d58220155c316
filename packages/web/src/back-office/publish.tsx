import type { Parsed } from '@banca/contracts/route';
import { MAX_FILE_BYTES, OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { type ReactNode, useState } from 'react';
import { Refused } from '../api/client.ts';
import { useLoad } from '../api/use-load.ts';
import { texts, useText } from '../i18n/locale.ts';
import { ask } from './api.ts';
import { Choice, Field } from './forms.tsx';
import { Card, Fault, Note, Screen, Values } from './parts.tsx';
import { Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    file: 'File',
    note: 'JSON, or CSV as a spreadsheet saves it. A dry run comes first, and changes nothing.',
    kind: 'What to publish',
    flip: 'A FLIP case',
    besouro: 'A Besouro Turbo prize table',
    stake: 'For the stake',
    everyStake: 'Every stake',
    choose: 'CSV or JSON file',
    dryRun: 'Dry run',
    publish: 'Publish',
    unpublished: 'Nothing is published yet. Check that this is what the file should say.',
    casePublished: 'Published. New bets on this case use it.',
    tablePublished: 'Published. Each stake opens its next series from it, once the present one sells out.',
    rtp: 'Exact RTP',
    rtpAll: 'Exact RTP, with every Z-Ball',
    rtpNone: 'Exact RTP, with none',
    price: 'Price',
    stakes: 'Stakes',
    item: 'Item',
    rarity: 'Rarity',
    rare: 'Starts a FLIP',
    yes: 'Yes',
    value: 'Value',
    rolls: 'Rolls',
    multiple: 'Cards pay',
    zBall: 'Z-Ball',
    tickets: 'Tickets',
  },
  'pt-BR': {
    file: 'Arquivo',
    note: 'JSON, ou CSV como a planilha o salva. Primeiro vem uma simulação, que não altera nada.',
    kind: 'O que publicar',
    flip: 'Uma caixa do FLIP',
    besouro: 'Uma tabela do Besouro Turbo',
    stake: 'Para a aposta',
    everyStake: 'Todas as apostas',
    choose: 'Arquivo CSV ou JSON',
    dryRun: 'Simular',
    publish: 'Publicar',
    unpublished: 'Nada foi publicado ainda. Confira se é isto que o arquivo deveria dizer.',
    casePublished: 'Publicada. As novas apostas nesta caixa já a usam.',
    tablePublished: 'Publicada. Cada aposta abre a próxima série com ela, quando a atual se esgotar.',
    rtp: 'RTP exato',
    rtpAll: 'RTP exato, com toda Bola Z',
    rtpNone: 'RTP exato, sem nenhuma',
    price: 'Preço',
    stakes: 'Apostas',
    item: 'Item',
    rarity: 'Raridade',
    rare: 'Inicia um FLIP',
    yes: 'Sim',
    value: 'Valor',
    rolls: 'Sorteios',
    multiple: 'As cartelas pagam',
    zBall: 'Bola Z',
    tickets: 'Bilhetes',
  },
});

type CaseReply = Parsed<typeof OPERATOR_ROUTES.publishCase, 'reply'>;
type TableReply = Parsed<typeof OPERATOR_ROUTES.publishPrizeTable, 'reply'>;

/** Publishing sends the very bytes that the dry run checked, whatever has become of the file since. */
interface Checked {
  bytes: ArrayBuffer;
  reply: CaseReply | TableReply;
}

async function loadStakes(): Promise<number[]> {
  return (await ask(PUBLIC_ROUTES.game, { params: { game: 'besouro-turbo' } })).stakesCents;
}

function CaseShown({ reply: { file, rtp, mathVersion } }: { reply: CaseReply }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money, count, exactPercent } = useFigures();
  return (
    <>
      <Values
        as="facts"
        of={[
          [text.rtp, <strong key="rtp">{exactPercent(rtp)}</strong>],
          [text.price, money(file.priceCents)],
          [terms.version, <code key="version">{mathVersion}</code>],
        ]}
      />
      <Table
        rows={file.items}
        columns={[
          [text.item, ({ name }) => name, 'wide'],
          [text.rarity, ({ rarity }) => rarity],
          [text.rare, ({ isRare }) => (isRare ? text.yes : null)],
          [text.value, ({ valueCents }) => money(valueCents), 'number'],
          [text.rolls, (item) => `${count(item.hashRangeStart)}–${count(item.hashRangeEnd)}`, 'number'],
        ]}
      />
    </>
  );
}

function TableShown({ reply }: { reply: TableReply }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money, count, exactPercent } = useFigures();
  return (
    <>
      <Values
        as="facts"
        of={[
          [text.rtpAll, <strong key="all">{exactPercent(reply.rtp)}</strong>],
          [text.rtpNone, <strong key="none">{exactPercent(reply.rtpWithoutZBall)}</strong>],
          [text.tickets, count(reply.tickets)],
          [text.stakes, reply.stakesCents.map(money).join(' · ')],
          [terms.version, <code key="version">{reply.tableVersion}</code>],
        ]}
      />
      <Table
        rows={reply.file.rows}
        columns={[
          [text.multiple, ({ cardsMultiple }) => `${count(cardsMultiple)}×`],
          [text.zBall, ({ zBallPattern }) => zBallPattern],
          [text.tickets, ({ tickets }) => count(tickets), 'number'],
        ]}
      />
    </>
  );
}

export function PublishScreen(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money } = useFigures();
  const stakes = useLoad(loadStakes).value ?? [];
  const { busy, error, run } = useAction();
  const [form, setForm] = useState<{ kind: string; stakeCents: string; file?: File }>({
    kind: 'flip',
    stakeCents: '',
  });
  const [checked, setChecked] = useState<Checked | null>(null);
  const { kind, stakeCents, file } = form;

  function edit(change: Partial<typeof form>): void {
    setForm({ ...form, ...change });
    setChecked(null);
  }

  async function send(bytes: ArrayBuffer, dryRun: string): Promise<void> {
    const reply = await (kind === 'flip'
      ? ask(OPERATOR_ROUTES.publishCase, { file: bytes, query: { dryRun } })
      : ask(OPERATOR_ROUTES.publishPrizeTable, { file: bytes, query: { dryRun, stakeCents } }));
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
            value={kind}
            options={[
              ['flip', text.flip],
              ['besouro-turbo', text.besouro],
            ]}
            onChange={({ target }) => edit({ kind: target.value })}
          />
          {kind !== 'flip' && (
            <Choice
              label={text.stake}
              value={stakeCents}
              options={[['', text.everyStake], ...stakes.map((cents) => [cents, money(cents)] as const)]}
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
        <Card title={checked.reply.file.name}>
          {checked.reply.published ? (
            <Note tone="good">{kind === 'flip' ? text.casePublished : text.tablePublished}</Note>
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
          {'variant' in checked.reply ? (
            <CaseShown reply={checked.reply} />
          ) : (
            <TableShown reply={checked.reply} />
          )}
        </Card>
      )}
    </Screen>
  );
}
