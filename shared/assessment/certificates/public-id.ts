/** Crockford's base 32, which has no letters that look like digits. Twenty characters hold 100 bits. */
export const PUBLIC_ID_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const PUBLIC_ID_LENGTH = 20;
export const PUBLIC_ID = /^[0-9A-HJKMNP-TV-Z]{5}(-[0-9A-HJKMNP-TV-Z]{5}){3}$/;

export const VERIFY_PATH = '/verify-certificate';

/** Normalises an id that was typed from paper, or pasted as a link, to its printed form. */
export function readPublicId(typed: string) {
  const [last = ''] = typed.replace(/^.*verify-certificate\//i, '').split(/[/?#]/);
  const plain = last.toUpperCase().replace(/[\s-]/g, '').replace(/[IL]/g, '1').replaceAll('O', '0');
  const id = plain.replace(/.{5}(?=.)/g, '$&-');
  return PUBLIC_ID.test(id) ? id : undefined;
}

export function certificatePaths(publicId: string) {
  const verifyPath = `${VERIFY_PATH}/${publicId}`;
  return { verifyPath, imageUrl: `${verifyPath}/certificate.jpg`, pdfUrl: `${verifyPath}/certificate.pdf` };
}
