export * from './entries';
export * from './published';
export * from './rankings';
export * from './roster';
export * from './state';
