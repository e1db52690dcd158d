export const BUNDLE_ID = /^bundle[a-z0-9]{1,20}$/;
