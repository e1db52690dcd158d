export { type Admission, claimForOwners, planAdmissions } from './admit';
export { claimInvitations, toEntitlement } from './claim';
export { contactKeysOf, findInvitations, findOwners, putOwner, removeOwner } from './invitations';
export { endOf, type Entitlement, type Grant, grantIdOf, nextStart } from './model';
export * from './seats';
export { listEntitlements, loadHoldings, saveEntitlement } from './store';
export { prepareSeatWithdrawal } from './withdraw-seat';
