export { deletePoolUser, findPoolUser, revokeRefreshTokens, setVerifiedContact } from './pool';
export { replaceContact } from './replace-contact';
export { requireDeletionCode, sendDeletionCode } from './deletion-code';
export { recordContact } from './ways-in/record-change';
export { loadAccount } from './ways-in/account';
export { hasAuthenticator, newSetUpCode } from './set-up-code';
