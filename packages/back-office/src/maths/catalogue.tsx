import type { ListedMaths, MathsList } from '@banca/contracts/maths';
import { MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useState } from 'react';
import { changeQuery, useAddress } from '../address.ts';
import { ask, save } from '../api.ts';
import { Choice, Confirmed } from '../forms.tsx';
import { Await, Badge, Card, Screen } from '../parts.tsx';
import { type Column, Table } from '../table.tsx';
import { TERMS, useFigures } from '../text.ts';
import { useAction } from '../use-action.ts';
import { FileFault } from './file-fault.tsx';
import { Outcome } from './outcome.tsx';
import { type Publication, publishingRoute } from './publishing.ts';
import { Named, Version } from './review.tsx';
import { MATHS_TEXT } from './text.ts';

export const CATALOGUE_NAME = { en: 'Catalogue', 'pt-BR': 'Catálogo' };

const TEXT = texts({
  en: {
    catalogue: CATALOGUE_NAME.en,
    statuses: { on_sale: 'On sale', queued: 'Queued', withdrawn: 'Withdrawn or replaced' },
    queuedNote: 'Each is sold from the next series of its stakes.',
    profile: (rtp: string) => `RTP profile: ${rtp}. What you publish takes its place.`,
    by: 'By',
    shipped: 'Shipped',
    settings: 'A setting',
    actions: 'Actions',
    download: 'Download',
    restore: 'Restore',
    withdraw: 'Withdraw',
    withdrawEffect:
      'New bets on it are refused. Open rounds still finish, and old ones replay and verify as played.',
    lowest: (rtp: string) => `${rtp} with the worst choices`,
    aboveLimit: 'Above the maximum win',
    history: 'History',
    noHistory: 'Nothing has been changed.',
    stake: 'Stake',
    withdrawn: 'Withdrawn',
  },
  'pt-BR': {
    catalogue: CATALOGUE_NAME['pt-BR'],
    statuses: { on_sale: 'À venda', queued: 'Na fila', withdrawn: 'Retiradas ou substituídas' },
    queuedNote: 'Cada uma é vendida a partir da próxima série de suas apostas.',
    profile: (rtp: string) => `Perfil de RTP: ${rtp}. O que você publicar toma o lugar dele.`,
    by: 'Por',
    shipped: 'De fábrica',
    settings: 'Uma configuração',
    actions: 'Ações',
    download: 'Baixar',
    restore: 'Restaurar',
    withdraw: 'Retirar',
    withdrawEffect:
      'Novas apostas nela são recusadas. Rodadas abertas terminam, e as antigas são reprisadas e verificadas como foram jogadas.',
    lowest: (rtp: string) => `${rtp} com as piores escolhas`,
    aboveLimit: 'Acima do prêmio máximo',
    history: 'Histórico',
    noHistory: 'Nada foi alterado.',
    stake: 'Aposta',
    withdrawn: 'Retirada',
  },
});

function Actor({ name }: { name: string | null }): ReactNode {
  const text = useText(TEXT);
  if (name === null) return text.shipped;
  return name === '(settings)' ? text.settings : <Named>{name}</Named>;
}

function Stacked({ top, children }: { top: ReactNode; children: ReactNode }): ReactNode {
  return (
    <span className="stacked">
      <span>{top}</span>
      <span className="soft">{children}</span>
    </span>
  );
}

function Versions({
  list,
  actions,
}: {
  list: MathsList;
  actions: (version: ListedMaths) => ReactNode;
}): ReactNode {
  const [text, words] = [useText(TEXT), useText(MATHS_TEXT)];
  const { money, percent, oneIn, time } = useFigures();
  const columns: Column<ListedMaths>[] = [
    [
      words.name,
      ({ name, mathVersion }) => (
        <Stacked top={<Named>{name}</Named>}>
          <Version of={mathVersion} />
        </Stacked>
      ),
      'wide',
    ],
    [
      words.price,
      ({ priceCents, stakesCents }) =>
        (stakesCents ?? (priceCents === null ? [] : [priceCents])).map(money).join(' · ') || null,
    ],
    [
      words.rtp,
      ({ rtp, lowestRtp }) => (
        <Stacked top={percent(rtp)}>{lowestRtp < rtp && text.lowest(percent(lowestRtp))}</Stacked>
      ),
    ],
    [
      words.topPrize,
      ({ topPrizeCents, topPrizeProbability, maxWinCents }) => (
        <Stacked top={money(topPrizeCents)}>
          {words.oneIn(oneIn(topPrizeProbability))}{' '}
          {maxWinCents > (list.maxWinCents ?? Infinity) && <Badge tone="warn">{text.aboveLimit}</Badge>}
        </Stacked>
      ),
    ],
    [text.by, ({ by, at }) => <Stacked top={<Actor name={by} />}>{at && time(at)}</Stacked>],
    [text.actions, (version) => <span className="row-actions">{actions(version)}</span>],
  ];
  return (['on_sale', 'queued', 'withdrawn'] as const).map((status) => {
    const rows = list.versions.filter((each) => each.status === status);
    return (
      rows.length > 0 && (
        <Card
          key={status}
          title={text.statuses[status]}
          note={
            { on_sale: text.profile(percent(list.rtp)), queued: text.queuedNote, withdrawn: undefined }[
              status
            ]
          }
        >
          <Table rows={rows} columns={columns} />
        </Card>
      )
    );
  });
}

function History({ history }: Pick<MathsList, 'history'>): ReactNode {
  const [text, words, terms] = [useText(TEXT), useText(MATHS_TEXT), useText(TERMS)];
  const { money, time } = useFigures();
  const stake: Column<MathsList['history'][number]> = [
    text.stake,
    ({ stakeCents }) => (stakeCents ? money(stakeCents) : null),
  ];
  return (
    <Card title={text.history}>
      <Table
        rows={history}
        empty={text.noHistory}
        columns={[
          [terms.when, ({ at }) => time(at)],
          [text.by, ({ actor }) => <Actor name={actor} />],
          ...(history.some(({ stakeCents }) => stakeCents) ? [stake] : []),
          [words.before, ({ before }) => before && <Version of={before} />],
          [words.after, ({ after }) => (after ? <Version of={after} /> : text.withdrawn)],
        ]}
      />
    </Card>
  );
}

function TitleCatalogue({ game }: { game: string }): ReactNode {
  const text = useText(TEXT);
  const loaded = useLoad(useCallback(() => ask(MATHS_ROUTES.listMaths, { params: { game } }), [game]));
  const { busy, error, run } = useAction();
  const [restoring, setRestoring] = useState<{ file: ListedMaths['file']; reply: Publication } | null>(null);

  async function restore(file: ListedMaths['file'], dryRun: boolean): Promise<void> {
    const bytes = await new Blob([JSON.stringify(file)]).arrayBuffer();
    setRestoring({
      file,
      reply: await ask(publishingRoute(game), { file: bytes, query: { dryRun: String(dryRun) } }),
    });
    if (!dryRun) loaded.reload();
  }

  function act(task: () => Promise<unknown>): void {
    setRestoring(null);
    scrollTo(0, 0);
    run(task);
  }

  const actions = ({ status, variant, name, mathVersion, file }: ListedMaths): ReactNode => (
    <>
      <button
        type="button"
        onClick={() =>
          save(`${mathVersion}.json`, new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }))
        }
      >
        {text.download}
      </button>
      {status === 'withdrawn' && (
        <button type="button" disabled={busy} onClick={() => act(() => restore(file, true))}>
          {text.restore}
        </button>
      )}
      {status === 'on_sale' && loaded.value?.canWithdraw && (
        <Confirmed
          label={text.withdraw}
          subject={name}
          effect={text.withdrawEffect}
          disabled={busy}
          onConfirm={() =>
            act(() => ask(MATHS_ROUTES.withdrawMaths, { params: { game, variant } }).then(loaded.reload))
          }
        />
      )}
    </>
  );

  return (
    <>
      <FileFault game={game} error={error} />
      {restoring && (
        <Outcome
          game={game}
          reply={restoring.reply}
          busy={busy}
          onPublish={() => run(() => restore(restoring.file, false))}
        />
      )}
      <Await loaded={loaded} currency={loaded.value?.currency}>
        {(list) => (
          <>
            <Versions list={list} actions={actions} />
            <History history={list.history} />
          </>
        )}
      </Await>
    </>
  );
}

export function CatalogueScreen(): ReactNode {
  const games = [...TITLES.keys()];
  const { game = games[0] ?? '' } = useAddress().query;
  return (
    <Screen
      title={useText(TEXT).catalogue}
      tools={
        <Choice
          label={useText(TERMS).title}
          value={game}
          options={games.map((id) => [id, titleName(id)])}
          onChange={({ target }) => changeQuery({ game: target.value })}
        />
      }
    >
      <TitleCatalogue key={game} game={game} />
    </Screen>
  );
}
