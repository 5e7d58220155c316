import type { Round } from '@banca/contracts/round';
import { REPLAY_ROUTES } from '@banca/contracts/routes/replays';
import { Pending } from '@banca/sdk/ui';
import { call, codeOf } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { setLocale, texts, useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { TitleScreen } from '../game/screen.tsx';
import { loadTitlesWithStyles } from '../game/styles.ts';
import { PageBoundary } from '../shell/gate.tsx';

const TEXT = texts({
  en: {
    heading: 'Replay of a round',
    wagered: 'Wagered',
    won: 'Won',
    otherLanguage: 'Mudar para português',
    expired: 'This replay link has expired',
    unknown: 'This is not a replay link that we know',
    askAgain: 'Ask whoever sent it for a new one.',
    noScreen: 'This game has no screen here, so only the round’s amounts are shown.',
  },
  'pt-BR': {
    heading: 'Reprise de uma rodada',
    wagered: 'Apostado',
    won: 'Ganho',
    otherLanguage: 'Switch to English',
    expired: 'Este link de reprise expirou',
    unknown: 'Não reconhecemos este link de reprise',
    askAgain: 'Peça um novo a quem o enviou.',
    noScreen: 'Este jogo não tem tela aqui, então só os valores da rodada aparecem.',
  },
});

const titlesLoaded = loadTitlesWithStyles();

/** For a title that has no screen. A title's own shows these itself. */
function Amounts({ round }: { round: Round }): ReactNode {
  const text = useText(TEXT);
  const { money } = useFormats(round.currency);
  return (
    <div className="centred gate">
      <p>{text.noScreen}</p>
      <code>{round.roundId}</code>
      <p>
        {text.wagered}: {money(round.wageredCents)} · {text.won}: {money(round.winCents)}
      </p>
    </div>
  );
}

function Header(): ReactNode {
  const text = useText(TEXT);
  const locale = useLocale();
  return (
    <header className="header watch-header">
      <img src="/art/banca.svg" alt="Banca" width={32} height={32} />
      <strong>{text.heading}</strong>
      <button
        type="button"
        className="menu-item"
        aria-label={text.otherLanguage}
        onClick={() => setLocale(locale === 'en' ? 'pt-BR' : 'en')}
      >
        {locale === 'en' ? 'PT' : 'EN'}
      </button>
    </header>
  );
}

function NoRound({ error }: { error: unknown }): ReactNode {
  const text = useText(TEXT);
  const code = codeOf(error);
  if (code !== 'LINK_EXPIRED' && code !== 'LINK_NOT_FOUND' && code !== 'INVALID_REQUEST')
    return <Pending error={error} />;
  return (
    <main className="centred gate">
      <img src="/art/banca.svg" alt="Banca" width={88} height={88} />
      <h1>{code === 'LINK_EXPIRED' ? text.expired : text.unknown}</h1>
      <p>{text.askAgain}</p>
    </main>
  );
}

/** The page of a replay link: one round, for someone who has no session. */
export function WatchPage({ token }: { token: string }): ReactNode {
  const { value, error } = useLoad(
    useCallback(
      (signal) => titlesLoaded.then(() => call(REPLAY_ROUTES.openReplayLink, { body: { token }, signal })),
      [token],
    ),
  );
  if (!value) return <NoRound error={error} />;
  const { round, catalogue } = value;
  return (
    <>
      <Header />
      <main>
        <PageBoundary>
          {TITLES.get(round.game)?.ui ? (
            <TitleScreen replay={round} catalogue={catalogue} playerId="" reloadCatalogue={() => undefined} />
          ) : (
            <Amounts round={round} />
          )}
        </PageBoundary>
      </main>
    </>
  );
}
