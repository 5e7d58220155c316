import { MAX_SCALE } from '@banca/contracts/operator';
import { texts } from '@banca/sdk/ui/i18n/locale';
import type { FieldName, Setting } from './settings.ts';

interface SettingsText {
  groups: Record<Setting['group'], string>;
  /** The hint says what the field takes, so it also explains a value that is refused. */
  fields: Record<FieldName, readonly [label: string, hint: string]>;
  options: Record<string, string>;
}

const DIALECTS = { softswiss: 'SOFTSWISS', caleta: 'Caleta', hub88: 'Hub88' };

export const SETTINGS_TEXT = texts<SettingsText>({
  en: {
    groups: {
      identity: 'Name and currencies',
      play: 'Odds',
      protection: 'Player protection',
      sites: 'Sites and traffic',
      wallet: 'Wallet',
    },
    fields: {
      id: ['Id', 'Up to 64 lower-case letters, digits or hyphens, not yet in use. It never changes.'],
      name: ['Name', 'What players see, in up to 128 characters.'],
      timeZone: ['Time zone', 'Where days are cut, such as America/Sao_Paulo.'],
      currencies: [
        'Currencies',
        `Each ISO 4217 code once, the default first. The scale, 1 to ${MAX_SCALE}, multiplies every stake and prize.`,
      ],
      rtp: ['RTP', 'The maths that the titles start with.'],
      maxWinCents: [
        'Largest win',
        'In each currency’s minor units, digits only. Maths that can pay more is refused. Empty is no limit.',
      ],
      draw: ['Draw', 'A series sells a fixed set of tickets.'],
      seriesSize: ['Tickets in a series', 'From 1 to 100000000, digits only.'],
      seriesPerStake: [
        'Series on sale for each stake',
        'From 1 to 48. Only heavy traffic needs more than one.',
      ],
      'rules.realityCheckSeconds': ['Reality check', 'Seconds between checks, 1 to 86400. Empty is none.'],
      'rules.minRoundMs': ['Least time for a round', 'Milliseconds, up to 60000. Empty is none.'],
      'rules.sessionClock': ['Session clock', 'Shows the time played and the net result.'],
      'rules.helpUrl': ['Help link', 'A full https address where players find help with gambling.'],
      origins: ['Sites that embed the games', 'One a line, with no path, such as https://casino.example.'],
      imageOrigins: [
        'Sites of pictures',
        'Up to 20 more that the games may load pictures from, with no path.',
      ],
      rateLimitPerSecond: ['Requests a second', 'To one gateway, 1 to 1000000. Empty is no limit.'],
      'wallet.kind': ["Who keeps players' money", 'It cannot change while money is held or owed.'],
      'wallet.url': ["Wallet's address", 'A full https address that Banca is allowed to call.'],
      'wallet.timeoutMs': ['Time limit of a call', 'Milliseconds, 1 to 60000. Empty is the default.'],
      'wallet.secret': [
        'Shared secret',
        'Needed at first, and never shown again. Empty keeps the one in use.',
      ],
      'wallet.publicKey': [
        "Operator's public key",
        'RSA, of 2048 bits or more, as PEM. Never a private key.',
      ],
    },
    options: {
      independent: 'Independent rounds',
      series: 'Finite series',
      true: 'Shown',
      false: 'Hidden',
      ledger: "Banca's ledger",
      ...DIALECTS,
    },
  },
  'pt-BR': {
    groups: {
      identity: 'Nome e moedas',
      play: 'Probabilidades',
      protection: 'Proteção ao jogador',
      sites: 'Sites e tráfego',
      wallet: 'Carteira',
    },
    fields: {
      id: ['Id', 'Até 64 letras minúsculas, dígitos ou hifens, ainda sem uso. Nunca muda.'],
      name: ['Nome', 'O que os jogadores veem, em até 128 caracteres.'],
      timeZone: ['Fuso horário', 'Onde o dia vira, como America/Sao_Paulo.'],
      currencies: [
        'Moedas',
        `Cada código ISO 4217 uma vez, o padrão primeiro. A escala, de 1 a ${MAX_SCALE}, multiplica apostas e prêmios.`,
      ],
      rtp: ['RTP', 'A matemática com que os jogos começam.'],
      maxWinCents: [
        'Prêmio máximo',
        'Na menor unidade de cada moeda, só dígitos. Matemática que pague mais é recusada. Vazio é sem limite.',
      ],
      draw: ['Sorteio', 'Uma série vende um conjunto fixo de bilhetes.'],
      seriesSize: ['Bilhetes por série', 'De 1 a 100000000, só dígitos.'],
      seriesPerStake: [
        'Séries à venda por valor de aposta',
        'De 1 a 48. Só tráfego intenso precisa de mais de uma.',
      ],
      'rules.realityCheckSeconds': [
        'Lembrete de tempo',
        'Segundos entre lembretes, de 1 a 86400. Vazio é nenhum.',
      ],
      'rules.minRoundMs': ['Duração mínima da rodada', 'Milissegundos, até 60000. Vazio é nenhuma.'],
      'rules.sessionClock': ['Relógio da sessão', 'Mostra o tempo jogado e o resultado líquido.'],
      'rules.helpUrl': ['Link de ajuda', 'Um endereço https completo, com ajuda sobre jogo responsável.'],
      origins: ['Sites que incorporam os jogos', 'Um por linha, sem caminho, como https://casino.example.'],
      imageOrigins: [
        'Sites de imagens',
        'Até 20 outros dos quais os jogos podem carregar imagens, sem caminho.',
      ],
      rateLimitPerSecond: ['Pedidos por segundo', 'Por gateway, de 1 a 1000000. Vazio é sem limite.'],
      'wallet.kind': ['Quem guarda o dinheiro', 'Não muda enquanto houver dinheiro guardado ou devido.'],
      'wallet.url': ['Endereço da carteira', 'Um endereço https completo que a Banca possa chamar.'],
      'wallet.timeoutMs': ['Prazo de cada chamada', 'Milissegundos, de 1 a 60000. Vazio é o padrão.'],
      'wallet.secret': [
        'Segredo compartilhado',
        'Exigido no início e nunca mais exibido. Vazio mantém o atual.',
      ],
      'wallet.publicKey': [
        'Chave pública do operador',
        'RSA, de 2048 bits ou mais, em PEM. Nunca a chave privada.',
      ],
    },
    options: {
      independent: 'Rodadas independentes',
      series: 'Séries finitas',
      true: 'Visível',
      false: 'Oculto',
      ledger: 'Livro-razão da Banca',
      ...DIALECTS,
    },
  },
});

export function optionText(option: unknown, { options }: SettingsText): string {
  if (typeof option === 'number') return `${Math.round(option * 100)}%`;
  return options[String(option)] ?? String(option);
}
