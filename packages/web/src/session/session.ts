import type { Parsed } from '@banca/contracts/route';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { locale, webUrl } from '@banca/contracts/values';
import { bearerToken, call, Refused, sessionEnded } from '@banca/sdk/ui/api/client';
import { setLocale } from '@banca/sdk/ui/i18n/locale';
import { replaceRoute } from '@banca/sdk/ui/route';
import { isDemo } from '@banca/sdk/ui/session/demo';
import { deviceShelf, tabShelf } from '@banca/sdk/ui/session/storage';
import { createContext, useContext } from 'react';
import { z } from 'zod';

type SessionInfo = Parsed<typeof PUBLIC_ROUTES.currentSession, 'reply'>;

export interface Session extends SessionInfo {
  /** A guest of the sandbox, who plays with play money. */
  visitor: boolean;
}

export interface Entry {
  sandbox: boolean;
  /** Null where there is no launch link, or its session has ended. */
  session: Session | null;
}

const token = z.string().regex(/^[!-~]+$/);

/** Moves a launch link's token from the address bar to this tab's storage. */
function takeLaunchToken(): boolean {
  const [path, query] = location.hash.split('?');
  if (path !== '#/launch') return false;
  tabShelf.write('token', token.safeParse(new URLSearchParams(query).get('token')).data ?? 'unreadable');
  replaceRoute('/');
  return true;
}

/** The way back to the operator, which the tab keeps for when the session is gone. */
export function wayBack(): string | null {
  return tabShelf.read('return-url', webUrl);
}

/** An ended session still tells its language and its way back. */
function adopt(told: Partial<Record<'locale' | 'returnUrl', unknown>>): void {
  const language = locale.safeParse(told.locale).data;
  if (language) setLocale(language);
  tabShelf.write('return-url', webUrl.safeParse(told.returnUrl).data ?? null);
}

async function resume(candidate: string | null, justLaunched = false): Promise<SessionInfo | null> {
  if (candidate === null) return null;
  bearerToken.set(candidate);
  try {
    const info = await call(PUBLIC_ROUTES.currentSession);
    if (justLaunched) adopt(info);
    return info;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (justLaunched && error.refusal.values) adopt(error.refusal.values);
    return null;
  } finally {
    sessionEnded.set(false);
  }
}

async function visit(): Promise<SessionInfo | null> {
  const returning = await resume(deviceShelf.read('visitor', token));
  if (returning) return returning;
  const created = await call(PUBLIC_ROUTES.createVisitor);
  deviceShelf.write('visitor', created.token);
  return resume(created.token);
}

export async function enter(): Promise<Entry> {
  const justLaunched = takeLaunchToken();
  const launchToken = tabShelf.read('token', token);
  const [{ sandbox }, launched] = await Promise.all([
    call(PUBLIC_ROUTES.deployment),
    resume(launchToken, justLaunched),
  ]);
  if (launched) {
    isDemo.set(launched.mode === 'demo');
    if (justLaunched && launched.game) replaceRoute(`/play/${launched.game}`);
    return { sandbox, session: { ...launched, visitor: false } };
  }
  // A player whose session has ended must not turn into a visitor unawares.
  const visitor = sandbox && launchToken === null ? await visit() : null;
  return { sandbox, session: visitor && { ...visitor, visitor: true } };
}

/** Whether this tab came by a launch link, whatever has become of its session. */
export function wasLaunched(): boolean {
  return tabShelf.read('token', token) !== null;
}

export function startOverAsVisitor(): void {
  tabShelf.write('return-url', null);
  tabShelf.write('token', null);
  location.reload();
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('there is no session');
  return session;
}
