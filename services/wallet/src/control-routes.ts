import type { ServiceCaller } from '@banca/runtime/http/service-router';
import type { Controls, Switches } from '@banca/contracts/controls';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { accountOf } from '@banca/contracts/account-id';
import type { Operators } from '@banca/runtime/operators';
import { ofOperator } from '@banca/runtime/db/scopes';
import { controlsInForce, homeAccountId, saveControls } from './player-controls.ts';
import type { Context } from '@banca/runtime/context';
import { rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import type { ServiceRouter } from '@banca/runtime/shell';
import { and, eq } from 'drizzle-orm';
import { countSpending } from './count-spending.ts';
import { countPlayingTime } from './count-playing-time.ts';
import { usageOf } from './limit-usage.ts';
import { changeLimits, isExcluded, ownChangeRefusal, staleChangeRefusal } from './limits.ts';
import { clockIdOf, hasTimeLimit } from './play-clock.ts';
import { openBook } from './routes.ts';
import { ALL_PLAY, type PlayClock, playClocks, switches, switchScope } from './schema.ts';

async function readSwitches({ orm }: Reader, operator: string): Promise<Switches> {
  const off = (
    await orm
      .select()
      .from(switches)
      .where(and(eq(switches.enabled, false), ofOperator(switches.scope, operator)))
      .orderBy(switches.scope)
  ).map((row) => row.scope.slice(switchScope(operator, '').length));
  return { enabled: !off.includes(ALL_PLAY), disabledGames: off.filter((scope) => scope !== ALL_PLAY) };
}

async function readClock(reader: Reader, playerId: string): Promise<PlayClock | undefined> {
  const { clocks } = await reader.load({
    clocks: rowsWhere(playClocks, playClocks.playerId, [clockIdOf(playerId)]),
  });
  return clocks[0];
}

function present(controls: Controls, now: string): Controls {
  return { ...controls, excluded: isExcluded(controls.limits, now) };
}

export function controlRoutes({ db, now }: Context, route: ServiceRouter, operators: Operators): void {
  async function changeControls(
    who: Actor,
    action: string,
    playerId: string,
    change: (before: Controls) => Controls,
  ): Promise<Controls> {
    const { settings } = await operators.terms(accountOf(playerId));
    return db.transact([playerId, homeAccountId(playerId)], async (tx) => {
      const book = await openBook(tx, who.at, playerId);
      const player = book.player(playerId);
      const before = controlsInForce(book, playerId);
      const controls = change(before);
      saveControls(book, playerId, controls);
      await countSpending(tx, book, player, settings.timeZone);
      const isNewlyTimed = hasTimeLimit(controls.limits) && !hasTimeLimit(before.limits);
      const clocks = isNewlyTimed ? await countPlayingTime(tx, playerId, settings, who.at) : [];
      await tx.write([
        ...book.changes(),
        saveRows(playClocks, clocks),
        logAction(who, action, playerId, before, controls),
      ]);
      return present(controls, who.at);
    });
  }

  async function setSwitch(who: ServiceCaller, scope: string, enabled: boolean): Promise<Switches> {
    const { operator } = await operators.terms(who);
    return db.transact([ALL_PLAY], async (tx) => {
      const before = await readSwitches(tx, operator);
      const wasEnabled = scope === ALL_PLAY ? before.enabled : !before.disabledGames.includes(scope);
      const action = scope === ALL_PLAY ? 'play.switch' : 'game.switch';
      await tx.write([
        saveRows(switches, [{ scope: switchScope(operator, scope), enabled }]),
        logAction(who, action, scope, { enabled: wasEnabled }, { enabled }),
      ]);
      return readSwitches(tx, operator);
    });
  }

  route(WALLET_ROUTES.controls, async ({ params: { playerId } }) => {
    const book = await db.read((reader) => openBook(reader, now(), playerId));
    return present(controlsInForce(book, playerId), book.now);
  });
  route(WALLET_ROUTES.limitUsage, async ({ params: { playerId } }) => {
    const { timeZone } = (await operators.terms(accountOf(playerId))).settings;
    return db.read(async (reader) => {
      const book = await openBook(reader, now(), playerId);
      const player = book.player(playerId);
      await countSpending(reader, book, player, timeZone);
      const { limits } = controlsInForce(book, playerId);
      return usageOf(limits, player, await readClock(reader, playerId), book.now, timeZone);
    });
  });
  route(WALLET_ROUTES.setLimits, ({ who, params, body }) =>
    changeControls(who, 'player.limits', params.playerId, (before) => {
      const refusal = staleChangeRefusal(body, before);
      if (refusal) throw new Refused(refusal);
      return changeLimits(before, body, who.at);
    }),
  );
  route(WALLET_ROUTES.tightenLimits, ({ who, params, body }) =>
    changeControls(who, 'player.limits', params.playerId, (before) => {
      const refusal = staleChangeRefusal(body, before) ?? ownChangeRefusal(body, before, who.at);
      if (refusal) throw new Refused(refusal);
      return changeLimits(before, body, who.at);
    }),
  );
  route(WALLET_ROUTES.switchPlayer, ({ who, params, body }) =>
    changeControls(who, 'player.switch', params.playerId, (before) => ({ ...before, ...body })),
  );
  route(WALLET_ROUTES.switches, ({ who }) => db.read((reader) => readSwitches(reader, who.operator)));
  route(WALLET_ROUTES.switchAll, ({ who, body }) => setSwitch(who, ALL_PLAY, body.enabled));
  route(WALLET_ROUTES.switchGame, ({ who, params, body }) => setSwitch(who, params.game, body.enabled));
}
