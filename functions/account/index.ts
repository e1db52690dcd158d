export { beginErasure, cancelDeletion, endErasure, findDeletions, putDeletion } from './deletion-store';
export {
  type BillingAddress,
  changeProfile,
  createProfile,
  findAddress,
  findGift,
  findNewestProfiles,
  findProfile,
  findProfiles,
  findProfilesByName,
  markGift,
  type Profile,
} from './store';
