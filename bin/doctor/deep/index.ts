import { ERASURE, FORMER_ADDRESS, REFRESH, RELEASE, SIGN_UP } from './account';
import { COMPRESSION, FORM_UPLOAD } from './delivery';
import { TEST_ORDER } from './order';
import { REMOVE_DRAFTS, SIGNED_MEDIA, TRANSCODE } from './studio';
import { MAIL, STREAM } from './tasks';

/** In dependency order. The last two clean up what the others created. */
export const DEEP_CHECKS = [
  SIGN_UP,
  REFRESH,
  RELEASE,
  STREAM,
  MAIL,
  FORM_UPLOAD,
  TRANSCODE,
  SIGNED_MEDIA,
  COMPRESSION,
  TEST_ORDER,
  FORMER_ADDRESS,
  REMOVE_DRAFTS,
  ERASURE,
];
