export { type Admission, claimForOwners, planAdmissions, type PlannedAdmission } from './admit';
export { changeHeld, changeWaiting } from './change';
export { claimInvitations, giveAccess, toEntitlement } from './claim';
export {
  contactKeysOf,
  findInvitations,
  findOwners,
  findQueuedInvitations,
  findUnderContact,
  findWaiting,
  type Invitation,
  mayBeMailed,
  putOwner,
  removeOwner,
  saveInvitation,
} from './invitations';
export { endOf, type Entitlement, type Grant, grantIdOf, nextStart } from './model';
export { planImports } from './plan-imports';
export * from './seats';
export { batchKeyOf, findHolders, listEntitlements, loadHoldings, saveEntitlement } from './store';
export { prepareSeatWithdrawal } from './withdraw-seat';
