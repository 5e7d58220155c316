import type { Locale } from '@banca/sdk/ui';
import type { CheckWords } from '@banca/sdk/ui/title-ui';

/** The checks that are the platform's. For `action`, the page adds the title's words for the choice as `said`. */
export const CHECK_WORDS: Record<Locale, CheckWords> = {
  en: {
    record: ['The record', '', 'It cannot be played again under the rules of the game.'],
    'record.unreadable': ['The record', '', 'This is not the record of a round, or part of it is missing.'],
    'record.title': ['The record', '', 'It is of a game that this site does not have.'],
    maths: [
      'The odds',
      'The odds in the record are the version that the round names.',
      'The odds in the record are not the version that the round names.',
    ],
    rtp: [
      'Return to player (RTP)',
      ({ rtp }, { percent }) =>
        `Over very many rounds, these odds pay back ${percent(Number(rtp))} of what is wagered.`,
      'These odds break the rules for publishing, so no real round was played under them.',
    ],
    commitment: [
      'The server seed',
      'It matches its fingerprint, so it was not swapped.',
      'It does not match its fingerprint, so it is not the one that was promised.',
    ],
    stake: [
      'The stake',
      ({ stakeCents }, { money }) => `The bet was placed at ${money(Number(stakeCents))}.`,
    ],
    action: [
      'A choice',
      ({ said, by, costCents }, { money }) =>
        `${said}: ${by === 'expiry' ? 'made by the rule when time ran out' : 'chosen by the player'}, ${costCents ? `for ${money(Number(costCents))}` : 'free'}.`,
    ],
    result: [
      'The result',
      'Played again from the seeds, the round comes out the same.',
      'Played again from the seeds, the round comes out differently.',
    ],
    wagered: [
      'Amount charged',
      ({ wageredCents }, { money }) => `This round costs ${money(Number(wageredCents))}.`,
    ],
    win: ['Amount paid', ({ winCents }, { money }) => `This result pays ${money(Number(winCents))}.`],
    basis: [
      'The round before',
      'This bet builds on the round before it, which comes out the same too.',
      'This bet builds on the round before it, which does not come out the same.',
    ],
    'basis.missing': ['The round before', '', 'This bet builds on a round that the record leaves out.'],
    screen: [
      'The screen of the ticket',
      'The seeds build this very screen, and it pays the prize of the ticket.',
      'The round did not pay the prize of the ticket.',
    ],
    ticket: [
      'The ticket',
      ({ ticketId }) => `Ticket ${ticketId} belongs to this round, and its prize is in the prize table.`,
      'It does not belong to this round, or its prize is not in the prize table.',
    ],
    draw: [
      'The draw of the ticket',
      'The seeds pick this ticket among those that were left in its series.',
      'The list of the series’ sales does not show that the seeds picked this ticket.',
    ],
    'draw.waiting': [
      'The draw of the ticket',
      ({ seriesId }) => `Series ${seriesId} is still on sale. Come back once it has closed.`,
    ],
    'draw.demo': [
      'The draw of the ticket',
      'The seeds pick this demo ticket from the whole prize table.',
      'The seeds pick another demo ticket.',
    ],
  },
  'pt-BR': {
    record: ['O registro', '', 'Não dá para refazer a rodada pelas regras do jogo.'],
    'record.unreadable': ['O registro', '', 'Isto não é o registro de uma rodada, ou falta uma parte dele.'],
    'record.title': ['O registro', '', 'Ele é de um jogo que este site não tem.'],
    maths: [
      'As chances',
      'As chances do registro são a versão que a rodada indica.',
      'As chances do registro não são a versão que a rodada indica.',
    ],
    rtp: [
      'Retorno ao jogador (RTP)',
      ({ rtp }, { percent }) =>
        `Em muitíssimas rodadas, estas chances devolvem ${percent(Number(rtp))} do que é apostado.`,
      'Estas chances violam as regras de publicação, então nenhuma rodada real foi jogada com elas.',
    ],
    commitment: [
      'A semente do servidor',
      'Ela bate com a impressão digital, então não foi trocada.',
      'Ela não bate com a impressão digital, então não é a que foi prometida.',
    ],
    stake: ['A aposta', ({ stakeCents }, { money }) => `A aposta feita foi de ${money(Number(stakeCents))}.`],
    action: [
      'Uma escolha',
      ({ said, by, costCents }, { money }) =>
        `${said}: ${by === 'expiry' ? 'feita pela regra quando o tempo acabou' : 'escolha do jogador'}, ${costCents ? `por ${money(Number(costCents))}` : 'grátis'}.`,
    ],
    result: [
      'O resultado',
      'Refeita a partir das sementes, a rodada sai igual.',
      'Refeita a partir das sementes, a rodada sai diferente.',
    ],
    wagered: [
      'Valor cobrado',
      ({ wageredCents }, { money }) => `Esta rodada custa ${money(Number(wageredCents))}.`,
    ],
    win: ['Valor pago', ({ winCents }, { money }) => `Este resultado paga ${money(Number(winCents))}.`],
    basis: [
      'A rodada anterior',
      'Esta aposta parte da rodada anterior, que também sai igual.',
      'Esta aposta parte da rodada anterior, que não sai igual.',
    ],
    'basis.missing': ['A rodada anterior', '', 'Esta aposta parte de uma rodada que falta no registro.'],
    screen: [
      'A tela do bilhete',
      'As sementes montam exatamente esta tela, e ela paga o prêmio do bilhete.',
      'A rodada não pagou o prêmio do bilhete.',
    ],
    ticket: [
      'O bilhete',
      ({ ticketId }) => `O bilhete ${ticketId} é desta rodada, e seu prêmio está na tabela de prêmios.`,
      'Ele não é desta rodada, ou seu prêmio não está na tabela de prêmios.',
    ],
    draw: [
      'O sorteio do bilhete',
      'As sementes escolhem este bilhete entre os que restavam na série.',
      'A lista de vendas da série não mostra que as sementes escolheram este bilhete.',
    ],
    'draw.waiting': [
      'O sorteio do bilhete',
      ({ seriesId }) => `A série ${seriesId} ainda está à venda. Volte quando ela terminar.`,
    ],
    'draw.demo': [
      'O sorteio do bilhete',
      'As sementes escolhem este bilhete de demonstração na tabela inteira.',
      'As sementes escolhem outro bilhete de demonstração.',
    ],
  },
};
