import { texts } from '@banca/sdk/ui/i18n/locale';

export const SHELL_TEXT = texts({
  en: {
    menu: 'Main menu',
    lobby: 'Lobby',
    history: 'History',
    fairness: 'Fairness',
    balance: 'Balance',
    playMoney: 'Play money',
    mute: 'Mute sound',
    otherLanguage: 'Mudar para português',
    leave: 'Back to the operator’s site',
    reconnecting: 'Waiting for the server. Your round is safe, and nothing is charged twice.',
    noSession: 'Open a game from your operator’s site',
    noSessionDetail:
      'This page needs a launch link, or its session has ended. Any round that was open still ends and is paid.',
    visit: 'Play as a visitor',
    verify: 'Verify a round’s record',
    broken: 'This page could not be shown. Your rounds and your balance are safe on the server.',
    reload: 'Reload',
  },
  'pt-BR': {
    menu: 'Menu principal',
    lobby: 'Salão',
    history: 'Histórico',
    fairness: 'Jogo justo',
    balance: 'Saldo',
    playMoney: 'Saldo fictício',
    mute: 'Desligar o som',
    otherLanguage: 'Switch to English',
    leave: 'Voltar ao site do operador',
    reconnecting: 'Aguardando o servidor. Sua rodada está segura e nada é cobrado duas vezes.',
    noSession: 'Abra um jogo pelo site do seu operador',
    noSessionDetail:
      'Esta página precisa de um link de acesso, ou a sessão terminou. Qualquer rodada aberta termina e é paga mesmo assim.',
    visit: 'Jogar como visitante',
    verify: 'Verificar o registro de uma rodada',
    broken: 'Não foi possível mostrar esta página. Suas rodadas e seu saldo estão seguros no servidor.',
    reload: 'Recarregar',
  },
});
