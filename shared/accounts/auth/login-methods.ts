import { msg, toPhrase } from '../../text/messages';
import { MINUTE } from '../../time';
import { type Provider, PROVIDERS } from './providers';

export const CONTACT_KINDS = ['email', 'phone'] as const;

export type ContactKind = (typeof CONTACT_KINDS)[number];

export const LOGIN_METHODS = [...CONTACT_KINDS, ...PROVIDERS] as const;

export type LoginMethod = (typeof LOGIN_METHODS)[number];

export const LOGIN_METHOD_NAMES: Record<LoginMethod, string> = {
  email: msg('email'),
  phone: msg('mobile number'),
  Google: msg('Google login'),
  Facebook: msg('Facebook login'),
};

/** The values of a message that names a login method as `{contact}`. */
export const namingMethod = (way: LoginMethod) => ({ contact: toPhrase(LOGIN_METHOD_NAMES[way]) });

/** Stops someone who finds a logged-in browser from adding a login method of their own. */
export const RECENT_LOGIN_WINDOW = 10 * MINUTE;

export const LAST_LOGIN_METHOD = msg('This is your only way to log in. Add another one first.');

export interface AccountLoginMethods {
  email?: string;
  phone?: string;
  providers: Provider[];
}

/** What the operator has switched on. */
export interface LoginOptions {
  /** Whether the academy can send mail of its own, through SES. */
  canMail: boolean;
  dialCodes: string[];
  providers: Provider[];
}

export const isContactKind = (way: LoginMethod) => way === 'email' || way === 'phone';

export const hasLoginMethod = (account: AccountLoginMethods, way: LoginMethod) =>
  isContactKind(way) ? !!account[way] : account.providers.includes(way);

const canSendSms = ({ phone }: AccountLoginMethods, { dialCodes }: LoginOptions) =>
  dialCodes.some((prefix) => phone?.startsWith(prefix));

/** E-mail is always usable, since it can reset the password. Other methods are usable only while enabled. */
function isUsable(account: AccountLoginMethods, way: LoginMethod, options: LoginOptions) {
  if (way === 'phone') return canSendSms(account, options);
  return hasLoginMethod(account, way) && (way === 'email' || options.providers.includes(way));
}

export const canRemoveLoginMethod = (account: AccountLoginMethods, way: LoginMethod, options: LoginOptions) =>
  LOGIN_METHODS.some((other) => other !== way && isUsable(account, other, options));

/**
 * Where to send the code that approves a change to `way`. Never the contact being removed, which may be lost.
 */
export const codeChannels = (account: AccountLoginMethods, way: LoginMethod, options: LoginOptions) =>
  CONTACT_KINDS.filter(
    (kind) => kind !== way && isUsable(account, kind, options) && (kind === 'phone' || options.canMail),
  );

/** True for an account that would get no e-mail to warn it of a deletion. */
export const deletionNeedsCode = (account: AccountLoginMethods, options: LoginOptions) =>
  !account.email && canSendSms(account, options);
