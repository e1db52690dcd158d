export {
  type Asset,
  type Bundle,
  type Figure,
  hashIn,
  type Media,
  mediaAt,
  type OnProgress,
  type Place,
  PLAYLIST,
  type Poster,
} from './model';
export { drawPhoto } from './pictures';
export { showPosters } from './posters';
export { readDocument, readPicture, readTrack } from './read/assets';
export { figureKey, withFigures } from './read/figures';
export { addressesIn, readHls } from './read/hls';
export { readYoutube, writeYoutube } from './read/youtube';
export { type CourseSource, hashFile, hashStream, insideCourse, readWhole, sizeOf } from './source';
export { findTranscodes } from './transcode/store';
export { currentJob, ensureStarted, transcodeVideos } from './transcode/videos';
export {
  capturedFrame,
  FOREVER,
  inTurns,
  storeFigure,
  storeFigures,
  storePoster,
  uploadMedia,
  uploadPoster,
} from './upload';
export { openUpload, uploadedSource } from './uploads/source';
export { folderOf, getUpload, listFinished, type Upload, UPLOAD_KEPT } from './uploads/store';
