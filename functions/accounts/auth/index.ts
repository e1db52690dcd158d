export { deletePoolUser, findPoolUser, revokeRefreshTokens, setVerifiedContact } from './pool';
export { replaceContact } from './replace-contact';
export { requireDeletionCode, sendDeletionCode } from './deletion-code';
export { recordContact } from './login-methods/record-change';
export { loadAccount } from './login-methods/account';
export { hasAuthenticator, newSetUpCode } from './set-up-code';
