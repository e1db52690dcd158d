export {
  beginErasure,
  cancelDeletion,
  endErasure,
  findDeletion,
  findDeletions,
  putDeletion,
} from './deletion-store';
export {
  type BillingAddress,
  changeProfile,
  changeLoginMethods,
  createProfile,
  findAddress,
  findGift,
  findNewestProfiles,
  findProfile,
  findProfiles,
  findProfilesByName,
  indexedName,
  markGift,
  type Profile,
  providersOf,
} from './store';
