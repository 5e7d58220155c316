import type { GameInfo } from '@banca/contracts/catalogue';
import type { Parsed } from '@banca/contracts/route';
import { type History, PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { Icon, Notice, Pending } from '@banca/sdk/ui';
import { call } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type LoadedTitle, TITLES, titleName } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { Cashier } from '../embedding/cashier.tsx';
import { RoundList } from '../history/round-list.tsx';
import { HelpLink, LimitsLink } from '../protection/parts.tsx';
import './lobby.css';

const TEXT = texts({
  en: {
    heading: 'Every round verifiable.',
    lede: 'The odds are published, the seed is committed before you bet, and you can check any result in this browser.',
    from: 'from',
    down: (titles: string) => `Not available right now: ${titles}.`,
    recent: 'Your last rounds',
    all: 'Whole history',
    care: 'For adults only (18+). Gambling can be addictive: play for fun, within limits that you set beforehand.',
  },
  'pt-BR': {
    heading: 'Toda rodada verificável.',
    lede: 'As chances são públicas, a semente é fixada antes da aposta e você confere qualquer resultado neste navegador.',
    from: 'a partir de',
    down: (titles: string) => `Indisponível no momento: ${titles}.`,
    recent: 'Suas últimas rodadas',
    all: 'Histórico completo',
    care: 'Proibido para menores de 18 anos. Apostar pode causar dependência: jogue por diversão, com limites definidos antes.',
  },
});

function loadGames(signal: AbortSignal): Promise<Parsed<typeof PUBLIC_ROUTES.games, 'reply'>> {
  return call(PUBLIC_ROUTES.games, { signal });
}

function loadRecent(signal: AbortSignal): Promise<History> {
  return call(PUBLIC_ROUTES.history, { query: { limit: 5 }, signal });
}

function Cover({ info, title }: { info: GameInfo; title: LoadedTitle }): ReactNode {
  const text = useText(TEXT);
  const locale = useLocale();
  const formats = useFormats(info.currency);
  const { money, percent } = formats;
  const rtpNote = title.ui?.rtpNote?.(info, locale, formats);
  return (
    <a className={`cover ${info.game}`} href={`#/play/${info.game}`}>
      <div className="cover-art">
        <img src={title.files.cover ?? '/art/banca.svg'} alt="" />
        <h2 className="logo">{title.name}</h2>
      </div>
      <p>{title.ui?.tagline[locale]}</p>
      <footer>
        <span className="fine-print">
          RTP {percent(info.rtp)}
          {rtpNote && ` (${rtpNote})`}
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
  const games = useLoad(loadGames);
  const recent = useLoad(loadRecent).value?.rounds ?? [];
  const down = (games.value?.unavailable ?? []).flatMap((game) =>
    TITLES.get(game)?.ui ? [titleName(game)] : [],
  );
  return (
    <div className="lobby">
      <div className="page">
        <div className="row apart">
          <div>
            <h1>{text.heading}</h1>
            <p className="lede">{text.lede}</p>
          </div>
          <div className="row">
            <Cashier />
            <LimitsLink />
            <HelpLink />
          </div>
        </div>
        {!games.value && <Pending error={games.error} />}
        {down.length > 0 && <Notice>{text.down(down.join(', '))}</Notice>}
        <div className="covers">
          {[...TITLES].map(([game, title]) => {
            const info = games.value?.games.find((each) => each.game === game);
            return info && title.ui && <Cover key={game} info={info} title={title} />;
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
