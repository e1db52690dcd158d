const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]'])/;

/** A text in parts, each of which is a web address or is not. */
export const splitAddresses = (text: string) =>
  text.split(WEB_ADDRESS).map((part, at) => ({ part, isAddress: at % 2 === 1 }));
