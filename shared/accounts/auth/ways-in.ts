import { MINUTE } from '../../time';
import { type Provider, PROVIDERS } from './providers';

export const CONTACT_KINDS = ['email', 'phone'] as const;

export type ContactKind = (typeof CONTACT_KINDS)[number];

export const WAYS_IN = [...CONTACT_KINDS, ...PROVIDERS] as const;

export type WayIn = (typeof WAYS_IN)[number];

export const WAY_NAMES: Record<WayIn, string> = {
  email: 'email',
  phone: 'mobile number',
  Google: 'Google login',
  Facebook: 'Facebook login',
};

/** Stops someone who finds a logged-in browser from adding a login method of their own. */
export const FRESH_LOGIN = 10 * MINUTE;

export const LAST_WAY_IN = 'This is your only way to log in. Add another one first.';

export interface AccountWays {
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

export const isContactKind = (way: WayIn) => way === 'email' || way === 'phone';

export const hasWay = (account: AccountWays, way: WayIn) =>
  isContactKind(way) ? !!account[way] : account.providers.includes(way);

const canText = ({ phone }: AccountWays, { dialCodes }: LoginOptions) =>
  dialCodes.some((prefix) => phone?.startsWith(prefix));

/** E-mail is always usable, since it can reset the password. Other methods are usable only while enabled. */
function works(account: AccountWays, way: WayIn, options: LoginOptions) {
  if (way === 'phone') return canText(account, options);
  return hasWay(account, way) && (way === 'email' || options.providers.includes(way));
}

export const canRemove = (account: AccountWays, way: WayIn, options: LoginOptions) =>
  WAYS_IN.some((other) => other !== way && works(account, other, options));

/**
 * Where to send the code that approves a change to `way`. Never the contact being removed, which may be lost.
 */
export const codeChannels = (account: AccountWays, way: WayIn, options: LoginOptions) =>
  CONTACT_KINDS.filter(
    (kind) => kind !== way && works(account, kind, options) && (kind === 'phone' || options.canMail),
  );

/** True for an account that would get no e-mail to warn it of a deletion. */
export const deletionNeedsCode = (account: AccountWays, options: LoginOptions) =>
  !account.email && canText(account, options);
