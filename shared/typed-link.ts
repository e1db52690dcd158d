import { isPhone, toE164 } from './accounts/phone';

/** A web address with or without its scheme. */
function readUrl(typed: string) {
  const hasScheme = /^https?:\/\//i.test(typed);
  if (!hasScheme && !/^([a-z\d-]+\.)+[a-z]{2,}([/?#]|$)/i.test(typed)) return undefined;
  try {
    const url = new URL(hasScheme ? typed : `https://${typed}`);
    return url.hostname.includes('.') && !url.username && !/\s/.test(typed) ? url : undefined;
  } catch {
    return undefined;
  }
}

function readPhone(typed: string) {
  const phone = toE164(typed);
  return isPhone(phone) ? phone : undefined;
}

/** A browser reads a path that starts with two slashes of either kind as an address on another host. */
export const isSitePath = (to: string) => /^\/(?![/\\])\S*$/.test(to);

/** The link for a path on this site, a web address, an e-mail address or a phone number, as people type them. */
export function readLink(typed: string) {
  if (isSitePath(typed)) return typed;
  const email = /^(?:mailto:)?([^\s@:/]+@[^\s@:/.]+\.[^\s@:/]+)$/i.exec(typed)?.[1];
  if (email) return `mailto:${email}`;
  if (/^tel:\+?[\d-]{5,20}$/.test(typed)) return typed;
  const phone = readPhone(typed.replace(/^tel:/i, ''));
  return phone ? `tel:${phone}` : readUrl(typed)?.href;
}

function readUrlAt(hosts: RegExp, typed: string) {
  const url = readUrl(typed);
  if (!url || !hosts.test(url.hostname) || url.pathname === '/') return undefined;
  return `https://${url.hostname}${url.pathname}${url.search}`;
}

/** From a number, or a link to a chat, a group or a channel. */
export function readWhatsAppLink(typed: string) {
  const link = readUrlAt(/^(wa\.me|wa\.link|(\w+\.)?whatsapp\.com)$/, typed);
  const [, number = typed, query = ''] = /^https:\/\/wa\.me\/(\+?\d+)\/?(\?.*)?$/.exec(link ?? '') ?? [];
  if (link && number === typed) return link;
  // WhatsApp needs the country code, and no plus sign. Ten digits alone are an Indian number.
  const phone = readPhone(number) ?? (/^\d{11,}$/.test(number) ? readPhone(`+${number}`) : undefined);
  if (phone) return `https://wa.me/${phone.slice(1)}${query}`;
  return undefined;
}

/** From a username, a number, or a link to a person, a group or a channel. */
export function readTelegramLink(typed: string) {
  const name = /^@?([a-z]\w{3,31})$/i.exec(typed)?.[1] ?? readPhone(typed);
  return name ? `https://t.me/${name}` : readUrlAt(/^(www\.)?(t|telegram)\.me$/, typed);
}
