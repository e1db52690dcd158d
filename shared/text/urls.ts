const URL_PATTERN = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]'])/;

/** Splits a text into URLs and the text between them. */
export const splitAtUrls = (text: string) =>
  text.split(URL_PATTERN).map((part, at) => ({ part, isAddress: at % 2 === 1 }));
