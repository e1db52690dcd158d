import { buffer } from 'node:stream/consumers';
import { putBank } from '../../assessment/questions';
import { putFile } from '../../platform/files';
import { transact } from '../../platform/table';
import {
  type CourseSource,
  drawPhoto,
  FOREVER,
  inTurns,
  type OnProgress,
  storeFigure,
  uploadPoster,
} from '../media';
import { photoKey, type Plan } from './plan';

export function uploadPictures(source: CourseSource, { newPosters, faculty }: Plan, onProgress?: OnProgress) {
  const posters = newPosters.map((poster) => () => uploadPoster(source, poster));
  const photos = faculty
    .flatMap(({ photo }) => photo ?? [])
    .map((photo) => async () => {
      const drawn = await drawPhoto(await buffer(source.open(photo.path)));
      await putFile(photoKey(photo), drawn, { contentType: 'image/jpeg', cacheControl: FOREVER });
    });
  return inTurns('Drawing pictures', [...posters, ...photos], onProgress);
}

export function uploadBanks(source: CourseSource, newBanks: Plan['newBanks'], onProgress?: OnProgress) {
  const parts = newBanks.flatMap(putBank).map((part) => () => transact([part]));
  const figures = newBanks.flatMap((bank) => bank.figures).map((figure) => () => storeFigure(source, figure));
  return inTurns('Storing questions', [...parts, ...figures], onProgress);
}
