import type { ContactKind, LoginOptions, LoginMethod } from '#shared/accounts/auth/login-methods';
import { api } from '@/lib/api';
import { config } from '@/lib/config';
import { refetchTopic } from '@/lib/invalidations';

export function loginOptions(): LoginOptions {
  const { mailsLinks, dialCodes = [], social } = config.auth;
  return { canMail: mailsLinks, dialCodes, providers: social?.providers ?? [] };
}

export const sendContactCode = (kind: ContactKind, contact: string) =>
  kind === 'email'
    ? api.waysIn.sendEmailCode({ email: contact })
    : api.waysIn.sendPhoneCode({ phone: contact });

export async function setContact(kind: ContactKind, contact: string, code: string) {
  await (kind === 'email' ? api.waysIn.addEmail : api.waysIn.addPhone)({ code }).catch(
    async (error: unknown) => {
      // The change may have been made, and only its response lost.
      const me = await api.auth.getMe().catch(() => undefined);
      if (me?.[kind] !== contact) throw error;
    },
  );
  await refetchTopic('me');
}

export const removeLoginMethod = (way: LoginMethod, code?: string) =>
  api.waysIn.removeWayIn({ way, code }).then(() => refetchTopic('me'));
