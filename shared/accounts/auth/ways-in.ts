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

/** So that someone who finds a browser logged in cannot give themselves a lasting way in. */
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

/** An address always works, since it can reset the password. The others work only while they are switched on. */
function works(account: AccountWays, way: WayIn, options: LoginOptions) {
  if (way === 'phone') return canText(account, options);
  return hasWay(account, way) && (way === 'email' || options.providers.includes(way));
}

export const canRemove = (account: AccountWays, way: WayIn, options: LoginOptions) =>
  WAYS_IN.some((other) => other !== way && works(account, other, options));

/** Where the code for a change to `way` can go. Never to what is being removed, which may have been lost. */
export const codeChannels = (account: AccountWays, way: WayIn, options: LoginOptions) =>
  CONTACT_KINDS.filter(
    (kind) => kind !== way && works(account, kind, options) && (kind === 'phone' || options.canMail),
  );

/** Such an account gets no mail to warn it of a deletion. */
export const deletionNeedsCode = (account: AccountWays, options: LoginOptions) =>
  !account.email && canText(account, options);
