import { fingerprint } from './store';

const DOMAIN = '@users.invalid';

/** The pool knows a user only by a contact. This address, which gets no mail, stands in where they have none. */
export const placeholderAddress = (seed: string) => fingerprint(seed).slice(0, 32) + DOMAIN;

export const isPlaceholder = (email: string) => email.endsWith(DOMAIN);
