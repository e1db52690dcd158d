const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]'])/;

/** Splits a text into URLs and the text between them. */
export const splitAddresses = (text: string) =>
  text.split(WEB_ADDRESS).map((part, at) => ({ part, isAddress: at % 2 === 1 }));
