export const MAX_SELECTED = 500;
