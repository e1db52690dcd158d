import { hashContact } from './store';

const DOMAIN = '@users.invalid';

/** Cognito needs a contact for every user, so one without gets this undeliverable address. */
export const placeholderAddress = (seed: string) => hashContact(seed).slice(0, 32) + DOMAIN;

export const isPlaceholder = (email: string) => email.endsWith(DOMAIN);
