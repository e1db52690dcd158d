export {
  type Asset,
  type MediaBundle,
  type Figure,
  hashInKey,
  type StoredMedia,
  toStoredMedia,
  type OnProgress,
  type FileLocation,
  PLAYLIST,
  type Poster,
} from './model';
export { renderPhoto } from './pictures';
export { publishPosters } from './posters';
export { readDocument, readPicture, readTrack } from './read/assets';
export { figureKey, resolveFigures } from './read/figures';
export { playlistUris, readHls } from './read/hls';
export { readYoutube, writeYoutube } from './read/youtube';
export {
  type CourseSource,
  hashFile,
  hashStream,
  resolveCoursePath,
  readFileWithinLimit,
  sizeOf,
} from './source';
export { findTranscodes } from './transcode/store';
export { currentJob, ensureStarted, transcodeVideos } from './transcode/videos';
export {
  capturedFrame,
  CACHE_FOREVER,
  runWithProgress,
  storeFigure,
  storeFigures,
  storePoster,
  uploadMedia,
  uploadPoster,
} from './upload';
export { openUpload, uploadedSource } from './uploads/source';
export { batchPrefix, getUpload, listFinishedUploads, type Upload, UPLOAD_TTL } from './uploads/store';
