import { serve } from '../platform/http/serve';
import { findSimilar, listAnswers, openPhotos } from '../teaching/doubts/answers/read-answers';
import {
  ask,
  deleteMine,
  followUp,
  getMine,
  getOffer,
  listMine,
  markSolved,
} from '../teaching/doubts/my-doubts';

export const handler = serve([
  ask,
  deleteMine,
  findSimilar,
  followUp,
  getMine,
  getOffer,
  listAnswers,
  listMine,
  markSolved,
  openPhotos,
]);
