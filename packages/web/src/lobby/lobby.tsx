import type { GameInfo } from '@banca/contracts/catalogue';
import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { type ReactNode, useState } from 'react';
import { call } from '../api/client.ts';
import { randomHex } from '../api/random.ts';
import { useLoad } from '../api/use-load.ts';
import { RoundList } from '../history/round-list.tsx';
import { texts, useFormats, useLocale, useText } from '../i18n/locale.ts';
import { refreshBalance } from '../session/balance.ts';
import { useSession } from '../session/session.ts';
import { Icon } from '../shell/icon.tsx';
import { ErrorNotice, Pending } from '../shell/notice.tsx';
import { TITLES, type TitlePage } from '../titles.ts';
import './lobby.css';

const TEXT = texts({
  en: {
    heading: 'Three games. Every round verifiable.',
    lede: 'The odds are published, the seed is committed before you bet, and you can check any result in this browser.',
    topUp: 'Add play money',
    from: 'from',
    recent: 'Your last rounds',
    all: 'Whole history',
    care: 'For adults only (18+). Gambling can be addictive: play for fun, within limits that you set beforehand.',
  },
  'pt-BR': {
    heading: 'Três jogos. Toda rodada verificável.',
    lede: 'As chances são públicas, a semente é fixada antes da aposta e você confere qualquer resultado neste navegador.',
    topUp: 'Mais saldo fictício',
    from: 'a partir de',
    recent: 'Suas últimas rodadas',
    all: 'Histórico completo',
    care: 'Proibido para menores de 18 anos. Apostar pode causar dependência: jogue por diversão, com limites definidos antes.',
  },
});

async function loadGames(signal: AbortSignal): Promise<GameInfo[]> {
  return (await call(PUBLIC_ROUTES.games, { signal })).games;
}

async function loadRecent(signal: AbortSignal): Promise<Round[]> {
  return (await call(PUBLIC_ROUTES.history, { query: { limit: 5 }, signal })).rounds;
}

function Cover({ info, title }: { info: GameInfo; title: TitlePage }): ReactNode {
  const text = useText(TEXT);
  const { money, percent } = useFormats();
  return (
    <a className={`cover ${info.game}`} href={`#/play/${info.game}`}>
      <div className="cover-art">
        <img src={`/art/covers/${info.game}.svg`} alt="" />
        <h2 className="logo">{title.name}</h2>
      </div>
      <p>{title.tagline[useLocale()]}</p>
      <footer>
        <span className="fine-print">
          RTP {percent(info.rtp)}
          {info.stakesCents.length > 0 && ` · ${text.from} ${money(Math.min(...info.stakesCents))}`}
        </span>
        <span className="cover-play">
          <Icon name="play" />
        </span>
      </footer>
    </a>
  );
}

export function Lobby(): ReactNode {
  const text = useText(TEXT);
  const { visitor } = useSession();
  const games = useLoad(loadGames);
  const recent = useLoad(loadRecent).value ?? [];
  const [topUpError, setTopUpError] = useState<unknown>(null);
  const topUp = (): void => {
    setTopUpError(null);
    call(PUBLIC_ROUTES.topUpVisitor, { idempotencyKey: randomHex() }).then(refreshBalance, setTopUpError);
  };
  return (
    <div className="lobby">
      <div className="page">
        <div className="row apart">
          <div>
            <h1>{text.heading}</h1>
            <p className="lede">{text.lede}</p>
          </div>
          {visitor && (
            <button type="button" className="pill-button" onClick={topUp}>
              <Icon name="plus" /> {text.topUp}
            </button>
          )}
        </div>
        <ErrorNotice error={topUpError} />
        {!games.value && <Pending error={games.error} />}
        <div className="covers">
          {[...TITLES].map(([game, title]) => {
            const info = games.value?.find((each) => each.game === game);
            return info && <Cover key={game} info={info} title={title} />;
          })}
        </div>
        {recent.length > 0 && (
          <section className="panel">
            <div className="row apart">
              <h2>{text.recent}</h2>
              <a href="#/history">{text.all}</a>
            </div>
            <RoundList rounds={recent} />
          </section>
        )}
        <p className="fine-print">{text.care}</p>
      </div>
    </div>
  );
}
